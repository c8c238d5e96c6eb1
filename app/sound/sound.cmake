find_package(Qt6 QUIET OPTIONAL_COMPONENTS Multimedia)
include(CMakeDependentOption)
cmake_dependent_option(LANESMITH_SOUND "Play sound through Qt Multimedia" ON "TARGET Qt6::Multimedia" OFF)

if(LANESMITH_SOUND)
    target_link_libraries(lanesmith_app PRIVATE Qt6::Multimedia)
    target_compile_definitions(lanesmith_app PRIVATE LANESMITH_SOUND)
endif()
