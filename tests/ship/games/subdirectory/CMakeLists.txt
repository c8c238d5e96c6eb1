# A game that adds core/ as a subdirectory. Its Lanesmith::core is all of core/, with includes from the root.
cmake_minimum_required(VERSION 3.25)
project(Game LANGUAGES CXX)

add_subdirectory(../../../../core lanesmith)

file(CONFIGURE OUTPUT game.cpp CONTENT [[
#include "core/api/lanesmith.hpp"

int main() {
    return ls_api_version() == LS_API_VERSION ? 0 : 1;
}
]])
add_executable(game ${PROJECT_BINARY_DIR}/game.cpp)
target_compile_features(game PRIVATE cxx_std_17)
target_link_libraries(game PRIVATE Lanesmith::core)
