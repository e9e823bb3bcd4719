# The target knight::distance, for a C or C++ project:
#
#     add_subdirectory(vendor/knight-distance/src/ffi)
#     target_link_libraries(app PRIVATE knight::distance)
cmake_minimum_required(VERSION 3.18)

find_program(KNIGHT_CARGO cargo HINTS "$ENV{HOME}/.cargo/bin" REQUIRED NO_CMAKE_FIND_ROOT_PATH)
# A new entry in the cache would replace a variable that the project has set.
if(NOT DEFINED KNIGHT_RUST_TARGET)
    set(KNIGHT_RUST_TARGET "" CACHE STRING "Rust's name for the processor. By default the C compiler is asked.")
endif()
if(NOT CMAKE_INSTALL_INCLUDEDIR)
    set(CMAKE_INSTALL_INCLUDEDIR include)
endif()

get_filename_component(crate "${CMAKE_CURRENT_SOURCE_DIR}/../.." ABSOLUTE)
set(here "${CMAKE_CURRENT_BINARY_DIR}")
if(CMAKE_C_COMPILER_LOADED)
    set(language C)
    set(extension c)
else()
    set(language CXX)
    set(extension cpp)
endif()

include(cmake/target.cmake)

# Cargo builds a crate of one line in the build tree, which depends on this one. That keeps its
# profile and its lock file apart from any workspace around the source.
if(target MATCHES "-none")
    set(optimisation "\"s\"")
else()
    set(optimisation 3)
endif()
configure_file(cmake/Cargo.toml.in "${here}/crate/Cargo.toml" @ONLY)
file(CONFIGURE OUTPUT "${here}/crate/lib.rs" CONTENT "#![no_std]\nuse knight_distance as _;\n")
configure_file("${crate}/Cargo.lock" "${here}/crate/Cargo.lock" COPYONLY)

# This runs on every build, since only Cargo knows what is out of date.
set(object "${here}/knight${CMAKE_${language}_OUTPUT_EXTENSION}")
add_custom_target(knight_distance_object
    COMMAND "${KNIGHT_CARGO}" build --quiet --release --target "${target}"
        --manifest-path "${here}/crate/Cargo.toml" --target-dir "${here}/target"
    COMMAND "${CMAKE_COMMAND}" "-DBUILT=${here}/target/${target}/release" "-DOBJECT=${object}"
        -P "${CMAKE_CURRENT_SOURCE_DIR}/cmake/extract.cmake"
    # Cargo looks for its settings from here upwards, such as where the crates are kept.
    WORKING_DIRECTORY "${crate}"
    BYPRODUCTS "${object}"
    VERBATIM)

add_library(knight_distance STATIC "${object}")
add_library(knight::distance ALIAS knight_distance)
add_dependencies(knight_distance knight_distance_object)
set_target_properties(knight_distance PROPERTIES LINKER_LANGUAGE ${language}
    PUBLIC_HEADER "${CMAKE_CURRENT_SOURCE_DIR}/knight_distance.h")
target_include_directories(knight_distance INTERFACE
    "$<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}>" "$<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>")

# Without these, a program would link every function, whichever it calls. A shared library would
# also export them all, and so keep them.
if(APPLE)
    target_link_options(knight_distance INTERFACE "LINKER:-dead_strip")
elseif(NOT MSVC)
    target_link_options(knight_distance INTERFACE "LINKER:--gc-sections"
        "LINKER:--exclude-libs=$<TARGET_FILE_NAME:$<TARGET_NAME:knight_distance>>")
endif()
# Rust marks its stack as not executable and newlib does not, of which the linker would warn.
if(target MATCHES "^thumb")
    target_link_options(knight_distance INTERFACE "LINKER:-z,noexecstack")
endif()
