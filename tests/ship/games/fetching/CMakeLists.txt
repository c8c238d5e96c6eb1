# A game in C that fetches the repository at LANESMITH_URL, and checks that this changes nothing of its own.
cmake_minimum_required(VERSION 3.25)
project(Game LANGUAGES C)

file(CONFIGURE OUTPUT engine.c CONTENT "int engine_version = 1;")
add_library(engine ${PROJECT_BINARY_DIR}/engine.c)
install(TARGETS engine)

get_directory_property(cache_before CACHE_VARIABLES)
include(FetchContent)
FetchContent_Declare(Lanesmith GIT_REPOSITORY ${LANESMITH_URL} GIT_TAG main)
FetchContent_MakeAvailable(Lanesmith)

get_directory_property(added CACHE_VARIABLES)
list(REMOVE_ITEM added ${cache_before})
foreach(name IN LISTS added)
    get_property(type CACHE ${name} PROPERTY TYPE)
    if(NOT type STREQUAL INTERNAL AND
       NOT name MATCHES "^(CMAKE_CXX_(COMPILER|FLAGS)|FETCHCONTENT_|GIT_EXECUTABLE|Lanesmith|nlohmann_json_DIR)")
        message(SEND_ERROR "Lanesmith has added ${name} to the game's cache")
    endif()
endforeach()

add_executable(terminal_game ${lanesmith_SOURCE_DIR}/core/api/examples/terminal_game.c)
target_link_libraries(terminal_game PRIVATE Lanesmith::core)
