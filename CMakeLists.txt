cmake_minimum_required(VERSION 3.25)

# A game that has fetched this repository gets what find_package would give it, and no more.
if(NOT CMAKE_CURRENT_SOURCE_DIR STREQUAL CMAKE_SOURCE_DIR)
    set(LANESMITH_IN_GAME ON)
    add_subdirectory(core)
    return()
endif()

include(core/cmake/version.cmake)
project(Lanesmith VERSION ${LANESMITH_VERSION} LANGUAGES CXX)
include(core/cmake/settings.cmake)

option(LANESMITH_APP "Build the editor and its commands" ON)
option(LANESMITH_TESTS "Build the tests and benchmarks" ON)
option(BUILD_SHARED_LIBS "Build the library for games as a shared one" ON)

set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

# Added before Qt is looked for, so core/ cannot come to depend on it.
add_subdirectory(core)

find_package(Qt6 6.4 REQUIRED COMPONENTS Core)
set(CMAKE_AUTOMOC ON)
# The moc of Qt 6.4 cannot parse the <concepts> of GCC, so it is told that it already has.
set(CMAKE_AUTOMOC_MOC_OPTIONS -D_GLIBCXX_CONCEPTS)

if(LANESMITH_APP)
    find_package(Qt6 REQUIRED COMPONENTS Concurrent Quick QuickControls2 Quick3D)
    add_subdirectory(app)
    include(resources/desktop/package.cmake)
endif()

if(LANESMITH_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
