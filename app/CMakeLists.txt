file(GLOB sources CONFIGURE_DEPENDS document/*.cpp document/*.h)
qt_add_library(lanesmith_app STATIC ${sources})
target_link_libraries(lanesmith_app PUBLIC Lanesmith::core Qt6::Core)

find_package(CLI11 2.1 REQUIRED)
file(GLOB commands CONFIGURE_DEPENDS cli/*.cpp)
qt_add_executable(lanesmith main.cpp ${commands})
target_link_libraries(lanesmith PRIVATE lanesmith_app CLI11::CLI11)
set_source_files_properties(cli/command_line.cpp PROPERTIES
    COMPILE_DEFINITIONS LANESMITH_VERSION="${PROJECT_VERSION}")
