find_package(nlohmann_json 3.11 REQUIRED)
find_package(Threads REQUIRED)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
add_library(lanesmith_core STATIC ${sources})
add_library(Lanesmith::core ALIAS lanesmith_core)
target_include_directories(lanesmith_core PUBLIC ${PROJECT_SOURCE_DIR})
target_link_libraries(lanesmith_core PUBLIC nlohmann_json::nlohmann_json Threads::Threads)
