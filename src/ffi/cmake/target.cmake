# Sets `target` to Rust's name for the processor that the C compiler builds for, or stops.
# The compiler is always asked, since CC or -m32 can change that without CMake knowing.
set(target "${KNIGHT_RUST_TARGET}")

if(NOT target)
    configure_file(cmake/target.c "${here}/target.${extension}" COPYONLY)
    get_directory_property(options COMPILE_OPTIONS)
    string(GENEX_STRIP "${options}" options)
    try_compile(unused "${here}/probe" "${here}/target.${extension}"
        COMPILE_DEFINITIONS ${options} OUTPUT_VARIABLE probe)
    foreach(fact target processor system)
        string(REGEX MATCH "Rust ${fact}: ([a-z0-9_.-]+)" found "${probe}")
        set(${fact} "${CMAKE_MATCH_1}")
    endforeach()
endif()

# Under the system that Cargo runs on, only the processor can differ from Cargo's own.
if(NOT target AND CMAKE_SYSTEM_NAME STREQUAL CMAKE_HOST_SYSTEM_NAME)
    execute_process(COMMAND "${KNIGHT_CARGO}" -vV OUTPUT_VARIABLE version)
    string(REGEX MATCH "host: ([^-]+)(-[^\r\n]+)" found "${version}")
    set(host_processor "${CMAKE_MATCH_1}")
    set(host_system "${CMAKE_MATCH_2}")
    set(known "^(x86_64|i686|aarch64)$")
    if(processor AND system AND host_system MATCHES "${system}" AND host_processor MATCHES "${known}")
        set(target "${processor}${host_system}")
    elseif(NOT processor AND NOT host_processor MATCHES "${known}" AND NOT CMAKE_CROSSCOMPILING)
        set(target "${host_processor}${host_system}")
    endif()
endif()

if(NOT target)
    message(FATAL_ERROR "knight-distance cannot tell the processor from the compiler's flags. "
        "Set KNIGHT_RUST_TARGET to a name from 'rustc --print target-list'.")
elseif(target MATCHES "^avr")
    message(FATAL_ERROR "knight-distance's CMake target cannot build for AVR, for which Rust has no "
        "ready library. Include src/arduino/src/KnightDistance.h, which needs nothing built, or "
        "follow the recipe for AVR in src/guide/c.md.")
endif()
message(STATUS "knight-distance builds for ${target}")
