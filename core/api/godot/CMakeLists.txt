# The add-on, with its library for one platform:
#   cmake -S core/api/godot -B build-godot -DGODOT=/path/to/godot
#   cmake --build build-godot && cmake --install build-godot --prefix my-game
cmake_minimum_required(VERSION 3.25)
project(LanesmithGodot LANGUAGES CXX)
if(NOT CMAKE_BUILD_TYPE)
    set(CMAKE_BUILD_TYPE Release)
endif()
include(../../cmake/settings.cmake)
add_subdirectory(${LANESMITH_ROOT} lanesmith)

# Godot writes its own header, which is the same for every platform.
find_program(GODOT godot REQUIRED)
execute_process(COMMAND ${GODOT} --headless --quiet --dump-gdextension-interface
    WORKING_DIRECTORY ${PROJECT_BINARY_DIR} COMMAND_ERROR_IS_FATAL ANY)

file(GLOB sources CONFIGURE_DEPENDS extension/*.cpp)
add_library(lanesmith_godot MODULE ${sources})
target_include_directories(lanesmith_godot PRIVATE ${LANESMITH_ROOT})
target_include_directories(lanesmith_godot SYSTEM PRIVATE ${PROJECT_BINARY_DIR})
target_link_libraries(lanesmith_godot PRIVATE Lanesmith::core)

# Named as lanesmith.gdextension has it.
string(TOLOWER "lanesmith.${CMAKE_SYSTEM_NAME}.${CMAKE_SYSTEM_PROCESSOR}" name)
string(REPLACE amd64 x86_64 name ${name})
set_target_properties(lanesmith_godot PROPERTIES PREFIX "" OUTPUT_NAME ${name})

# A player's computer need not have our C++ library.
if(CMAKE_SYSTEM_NAME STREQUAL Linux)
    target_link_options(lanesmith_godot PRIVATE -static-libstdc++ -static-libgcc
        LINKER:--version-script=${PROJECT_SOURCE_DIR}/extension/exports.map)
endif()

install(DIRECTORY addons DESTINATION .)
install(FILES ${LANESMITH_ROOT}/LICENSE DESTINATION addons/lanesmith)
install(TARGETS lanesmith_godot DESTINATION addons/lanesmith/bin)
