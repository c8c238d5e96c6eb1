cmake_minimum_required(VERSION 3.25)
project(Lanesmith VERSION 0.1.0 LANGUAGES CXX)

option(LANESMITH_TESTS "Build the tests and benchmarks" ON)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

if(MSVC)
    add_compile_options(/W4 /utf-8)
else()
    add_compile_options(-Wall -Wextra -Wpedantic -Wconversion -Wno-sign-conversion
                        -Wno-missing-field-initializers)
endif()

find_program(CCACHE ccache)
if(CCACHE AND NOT CMAKE_CXX_COMPILER_LAUNCHER)
    # These settings let a second checkout, and precompiled headers, hit the same cache.
    set(CMAKE_CXX_COMPILER_LAUNCHER ${CMAKE_COMMAND} -E env CCACHE_BASEDIR=${PROJECT_SOURCE_DIR}
        CCACHE_SLOPPINESS=pch_defines,time_macros,include_file_mtime,include_file_ctime ${CCACHE})
endif()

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
