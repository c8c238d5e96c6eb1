# A project of its own, since all of core/ is compiled for it with other flags. scripts/fuzz builds it.
cmake_minimum_required(VERSION 3.25)
project(LanesmithFuzz LANGUAGES CXX)
include(../../core/cmake/settings.cmake)

add_compile_options(-O1 -gline-tables-only -D_GLIBCXX_ASSERTIONS -fno-sanitize-recover=all
                    -fsanitize=fuzzer-no-link,address,undefined)
set(CMAKE_UNITY_BUILD ON)
add_subdirectory(../../core core)

find_package(Qt6 REQUIRED COMPONENTS Gui)
find_package(TinyGLTF REQUIRED)
set(model_readers gltf_data gltf_read lighten mesh vox_file voxel_grid)
list(TRANSFORM model_readers REPLACE ".+" "${LANESMITH_ROOT}/app/art/\\0.cpp")

add_executable(fuzz_readers readers.cpp mutator.cpp ${model_readers})
target_link_libraries(fuzz_readers PRIVATE core_model core_world core_format core_solve core_run core_advice core_api
                      Qt6::Gui TinyGLTF::TinyGLTF)
target_compile_definitions(fuzz_readers PRIVATE LANESMITH_SOURCE_DIR="${LANESMITH_ROOT}")
target_link_options(fuzz_readers PRIVATE -fsanitize=fuzzer,address,undefined)
