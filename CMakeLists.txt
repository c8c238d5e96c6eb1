cmake_minimum_required(VERSION 3.25)
include(core/cmake/version.cmake)
project(Lanesmith VERSION ${LANESMITH_VERSION} LANGUAGES CXX)
include(core/cmake/settings.cmake)

option(LANESMITH_TESTS "Build the tests and benchmarks" ON)

set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

# Added before Qt is looked for, so core/ cannot come to depend on it.
add_subdirectory(core)

find_package(Qt6 6.4 REQUIRED COMPONENTS Concurrent Quick QuickControls2 Quick3D)
set(CMAKE_AUTOMOC ON)
# The moc of Qt 6.4 cannot parse the <concepts> of GCC, so it is told that it already has.
set(CMAKE_AUTOMOC_MOC_OPTIONS -D_GLIBCXX_CONCEPTS)
add_subdirectory(app)

if(LANESMITH_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
