find_package(benchmark REQUIRED)

# Built only by scripts/bench, or by name.
file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(bench EXCLUDE_FROM_ALL ${sources} ../core/proof/credit_sweep.cpp)
unite_by_folder(bench ${sources})
set_target_properties(bench PROPERTIES AUTOMOC OFF)
target_link_libraries(bench PRIVATE Lanesmith::core benchmark::benchmark_main)
target_compile_definitions(bench PRIVATE
    LANESMITH_SOURCE_DIR="${PROJECT_SOURCE_DIR}"
    LANESMITH_PROGRAM="$<TARGET_FILE:lanesmith>")
add_dependencies(bench lanesmith)

add_subdirectory(window)
