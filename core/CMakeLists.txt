# Builds alone, too: cmake -S core -B build-runtime [-DBUILD_SHARED_LIBS=ON]
cmake_minimum_required(VERSION 3.25)
include(cmake/version.cmake)
project(LanesmithCore VERSION ${LANESMITH_VERSION} LANGUAGES CXX)
include(cmake/settings.cmake)

option(BUILD_SHARED_LIBS "Build the library for games as a shared one" OFF)
if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE)
    set(CMAKE_BUILD_TYPE Release)
endif()

find_package(nlohmann_json 3.11 REQUIRED)
find_package(Threads REQUIRED)

file(GLOB playing CONFIGURE_DEPENDS model/*.cpp world/*.cpp format/*.cpp run/*.cpp api/*.cpp)
add_library(lanesmith_playing OBJECT ${playing})
target_include_directories(lanesmith_playing PUBLIC ${LANESMITH_ROOT})
target_link_libraries(lanesmith_playing PUBLIC nlohmann_json::nlohmann_json)

# What is installed for games, as Lanesmith::core: all that playing a pack takes, behind the C API.
add_library(lanesmith_runtime $<TARGET_OBJECTS:lanesmith_playing>)
set_target_properties(lanesmith_runtime PROPERTIES OUTPUT_NAME lanesmith EXPORT_NAME core SOVERSION 1)
if(BUILD_SHARED_LIBS AND WIN32)
    target_compile_definitions(lanesmith_playing PRIVATE LANESMITH_DLL_EXPORTS)
elseif(BUILD_SHARED_LIBS AND NOT APPLE)
    target_link_options(lanesmith_runtime PRIVATE LINKER:--version-script=${PROJECT_SOURCE_DIR}/cmake/exports.map)
endif()
include(cmake/install.cmake)

# What the editor and the tests link: the same, and the tools for designing, with every header in reach.
file(GLOB designing CONFIGURE_DEPENDS edit/*.cpp solve/*.cpp analysis/*.cpp)
add_library(lanesmith_core STATIC EXCLUDE_FROM_ALL ${designing})
add_library(Lanesmith::core ALIAS lanesmith_core)
target_link_libraries(lanesmith_core PUBLIC lanesmith_playing Threads::Threads)

unite_by_folder(lanesmith_playing ${playing})
unite_by_folder(lanesmith_core ${designing})
