# Sets `options` to those of add_compile_options that might change the processor. The others could
# only stop the probe, as `-include` does with a file that is not built yet.
set(options "")
set(choosing "(^|[:;, ])(-m|--?target|[-/]arch|--cpu|--fpu|-E[BL]|-X|--?specs|--config|@)")
set(takes_a_value "^(--?target|-arch|--cpu|--fpu|-X[a-z]+|-mllvm|--?specs|--config)$")

get_directory_property(pieces COMPILE_OPTIONS)
set(option "")
set(previous "")
foreach(piece IN LISTS pieces)
    # A generator expression may hold a list, so pieces are joined until it is closed.
    list(APPEND option "${piece}")
    string(REGEX REPLACE "[^<]" "" opened "${option}")
    string(REGEX REPLACE "[^>]" "" closed "${option}")
    string(REPLACE "<" ">" opened "${opened}")
    if(option MATCHES "[$]<" AND opened STRGREATER closed)
        continue()
    endif()

    # A target's property can be whole options, unless it is only tested or follows an option's name.
    string(REGEX REPLACE "([$]<(BOOL|STREQUAL|EQUAL|IN_LIST):[^$]*|-[A-Za-z][^$;:, ]* ?)[$]<TARGET_" "" bare "${option}")
    string(REGEX MATCH "^@(.*)" file_of_options "${option}")
    set(is_missing FALSE)
    if(file_of_options AND NOT EXISTS "${CMAKE_MATCH_1}")
        set(is_missing TRUE)
    endif()

    if(previous MATCHES "^-(include|imacros|isystem|iquote|I|D)$")
        # It is a file or a macro.
    elseif(is_missing OR bare MATCHES "[$]<TARGET_(PROPERTY|GENEX)"
           OR (option MATCHES "${choosing}" AND option MATCHES "[$]<TARGET_"))
        message(FATAL_ERROR "knight-distance cannot tell whether ${option} changes the processor. ${remedy}")
    elseif(option MATCHES "${choosing}" OR previous MATCHES "${takes_a_value}")
        string(REGEX REPLACE "-(include|imacros)[; ]?(\"[^\"]*\"|[^;> ]+)" "" kept "${option}")
        list(APPEND options "${kept}")
    endif()
    set(previous "${option}")
    set(option "")
endforeach()
