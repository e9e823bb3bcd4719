# Sets `target` to Rust's name for the processor that the C compiler builds for, or stops.
# The compiler is always asked, since CC or -m32 can change that without CMake knowing.
set(remedy "Set KNIGHT_RUST_TARGET to a name from 'rustc --print target-list'.")

# Sets `target` to that name in one configuration, or to nothing.
function(knight_ask_the_compiler configuration)
    set(CMAKE_TRY_COMPILE_CONFIGURATION "${configuration}")
    try_compile(unused "${here}/probe" "${here}/target.${extension}"
        CMAKE_FLAGS "-DCMAKE_PROJECT_INCLUDE=${here}/options.cmake" OUTPUT_VARIABLE errors)
    set(target "")
    if(errors MATCHES "Rust target: ([a-z0-9_.-]+)")
        set(target "${CMAKE_MATCH_1}")
    elseif(CMAKE_SYSTEM_NAME STREQUAL CMAKE_HOST_SYSTEM_NAME AND errors MATCHES "Rust[.]on_([a-z]+)[.]([a-z0-9_]+)")
        # Under the system that Cargo runs on, only the processor can differ from Cargo's own.
        set(system "${CMAKE_MATCH_1}")
        set(processor "${CMAKE_MATCH_2}")
        execute_process(COMMAND "${KNIGHT_CARGO}" -vV OUTPUT_VARIABLE version)
        string(REGEX MATCH "host: ([^-]+)(-[^\r\n]+)" found "${version}")
        set(host_processor "${CMAKE_MATCH_1}")
        set(host_system "${CMAKE_MATCH_2}")
        set(known "^(x86_64|i686|aarch64)$")
        if(processor MATCHES "${known}" AND host_processor MATCHES "${known}" AND host_system MATCHES "${system}")
            set(target "${processor}${host_system}")
        elseif(NOT processor MATCHES "${known}" AND NOT host_processor MATCHES "${known}" AND NOT CMAKE_CROSSCOMPILING)
            set(target "${host_processor}${host_system}")
        endif()
    endif()
    set(target "${target}" PARENT_SCOPE)
endfunction()

set(target "${KNIGHT_RUST_TARGET}")
if(NOT target)
    # The probe is a project with the same options, so that CMake itself works out what they mean.
    include(cmake/options.cmake)
    file(WRITE "${here}/options.cmake" "add_compile_options([==[${options}]==])\n")
    configure_file(cmake/target.c "${here}/target.${extension}" COPYONLY)

    knight_ask_the_compiler("${CMAKE_BUILD_TYPE}")
    get_property(has_several GLOBAL PROPERTY GENERATOR_IS_MULTI_CONFIG)
    if(has_several)
        set(first "${target}")
        foreach(configuration IN LISTS CMAKE_CONFIGURATION_TYPES)
            knight_ask_the_compiler("${configuration}")
            if(NOT target STREQUAL first)
                message(FATAL_ERROR "knight-distance builds for one processor in all configurations. ${remedy}")
            endif()
        endforeach()
    endif()
endif()

if(NOT target)
    message(FATAL_ERROR "knight-distance cannot tell the processor from the compiler's flags. ${remedy}")
elseif(target MATCHES "^avr")
    message(FATAL_ERROR "knight::distance cannot be built for AVR, for which Rust has no ready library. "
        "Add the folder src/arduino and link knight::small, which is the header KnightDistance.h, or "
        "follow the recipe for AVR in src/guide/c.md.")
endif()
message(STATUS "knight-distance builds for ${target}")
