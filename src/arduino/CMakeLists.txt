# The target knight::small, which is the header alone and needs nothing built:
#
#     add_subdirectory(vendor/knight-distance/src/arduino)
#     target_link_libraries(app PRIVATE knight::small)
cmake_minimum_required(VERSION 3.18)

if(NOT CMAKE_INSTALL_INCLUDEDIR)
    set(CMAKE_INSTALL_INCLUDEDIR include)
endif()

add_library(knight_small INTERFACE)
add_library(knight::small ALIAS knight_small)
set_target_properties(knight_small PROPERTIES PUBLIC_HEADER "${CMAKE_CURRENT_SOURCE_DIR}/src/KnightDistance.h")
target_include_directories(knight_small INTERFACE
    "$<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/src>" "$<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>")
