# Builds against an installed Lanesmith, as a game does: cmake -S . -B build -DCMAKE_PREFIX_PATH=PREFIX
cmake_minimum_required(VERSION 3.25)
project(LanesmithExamples LANGUAGES C)

find_package(Lanesmith REQUIRED)

foreach(example IN ITEMS terminal_game game_features)
    add_executable(${example} ${example}.c)
    target_link_libraries(${example} PRIVATE Lanesmith::core)
endforeach()

# C# loads the library as it runs, so that must be a shared one.
find_program(MCS mcs)
get_target_property(type Lanesmith::core TYPE)
if(MCS AND type STREQUAL SHARED_LIBRARY)
    file(GLOB binding ${Lanesmith_CSHARP_DIR}/*.cs)
    add_custom_command(OUTPUT WatchReplay.exe DEPENDS WatchReplay.cs ${binding}
        COMMAND ${MCS} -warnaserror -out:WatchReplay.exe ${CMAKE_CURRENT_SOURCE_DIR}/WatchReplay.cs ${binding}
        COMMAND ${CMAKE_COMMAND} -E copy $<TARGET_FILE:Lanesmith::core>
                ${CMAKE_SHARED_LIBRARY_PREFIX}lanesmith${CMAKE_SHARED_LIBRARY_SUFFIX})
    add_custom_target(watch_replay ALL DEPENDS WatchReplay.exe)
endif()
