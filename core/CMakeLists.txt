# Builds alone, too: cmake -S core -B build-runtime [-DBUILD_SHARED_LIBS=ON]
cmake_minimum_required(VERSION 3.25)
include(cmake/version.cmake)
project(LanesmithCore LANGUAGES CXX) # A version here would become that of a game which states none.
include(cmake/settings.cmake)
include(cmake/layers.cmake)

if(PROJECT_IS_TOP_LEVEL)
    option(BUILD_SHARED_LIBS "Build the library for games as a shared one" OFF)
    if(NOT CMAKE_BUILD_TYPE)
        set(CMAKE_BUILD_TYPE Release)
    endif()
endif()

include(cmake/json.cmake)
find_package(Threads REQUIRED)

add_layer(core/model)
add_layer(core/world    USES core/model)
add_layer(core/format   USES core/world)
add_layer(core/solve    USES core/world)
add_layer(core/run      USES core/format) # Never solve, so that a better solver changes no stored run.
add_layer(core/advice   USES core/run core/solve)
add_layer(core/api      USES core/advice)
add_layer(core/edit     USES core/run)
add_layer(core/proof    USES core/solve)
add_layer(core/analysis USES core/advice core/edit core/proof)
add_layer(core/study    USES core/analysis)
add_layer(core/suggest  USES core/analysis)
add_layer(core/review   USES core/analysis)
target_link_libraries(core_format PUBLIC nlohmann_json::nlohmann_json)
target_link_libraries(core_analysis PUBLIC Threads::Threads)
set(playing core_model core_world core_format core_solve core_run core_advice core_api)

# What is installed for games, as Lanesmith::core: all that playing a pack takes, behind the C API.
# It takes only their objects, since linking the layers would have them installed too.
list(TRANSFORM playing REPLACE ".+" "$<TARGET_OBJECTS:\\0>" OUTPUT_VARIABLE playing_objects)
add_library(lanesmith_runtime ${playing_objects})
set_target_properties(lanesmith_runtime PROPERTIES OUTPUT_NAME lanesmith EXPORT_NAME core SOVERSION 1)
if(BUILD_SHARED_LIBS AND WIN32)
    target_compile_definitions(core_api PRIVATE LANESMITH_DLL_EXPORTS)
    set_target_properties(lanesmith_runtime PROPERTIES PREFIX "") # MinGW's "lib" would hide it from C#.
elseif(BUILD_SHARED_LIBS AND NOT APPLE)
    target_link_options(lanesmith_runtime PRIVATE LINKER:--version-script=${PROJECT_SOURCE_DIR}/cmake/exports.map)
endif()

if(LANESMITH_IN_GAME)
    include(cmake/in_game.cmake)
    return()
endif()
include(cmake/install.cmake)

# What the editor and the tests link: the same, and the tools for designing, with every header in reach.
add_library(lanesmith_core STATIC EXCLUDE_FROM_ALL)
add_library(Lanesmith::core ALIAS lanesmith_core)
target_link_libraries(lanesmith_core PUBLIC ${playing} core_edit core_proof core_analysis
    core_study core_suggest core_review)
