# Gives a game that builds the runtime as a part of itself what install.cmake gives to find_package.
add_library(Lanesmith::core ALIAS lanesmith_runtime)

foreach(header IN ITEMS lanesmith.h lanesmith.hpp)
    configure_file(api/${header} include/lanesmith/${header} COPYONLY)
endforeach()
target_include_directories(lanesmith_runtime SYSTEM INTERFACE ${PROJECT_BINARY_DIR}/include)

# A game that hides its own symbols must not hide the API of a shared runtime.
set_property(TARGET core_api PROPERTY CXX_VISIBILITY_PRESET)

# A game in C has not enabled C++ in its own directory, so CMake would not link the standard library for it.
if(NOT BUILD_SHARED_LIBS)
    set(standard_libraries ${CMAKE_CXX_IMPLICIT_LINK_LIBRARIES})
    list(REMOVE_ITEM standard_libraries c gcc gcc_s)
    target_link_libraries(lanesmith_runtime INTERFACE "$<$<LINK_LANGUAGE:C>:${standard_libraries}>")
endif()
