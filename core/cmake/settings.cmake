# How everything is compiled, whether core/ is built alone or as part of the application.
include_guard()

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
get_filename_component(LANESMITH_ROOT ${CMAKE_CURRENT_LIST_DIR}/../.. ABSOLUTE)

if(MSVC)
    add_compile_options(/W4 /utf-8)
else()
    add_compile_options(-Wall -Wextra -Wpedantic -Wconversion -Wno-sign-conversion
                        -Wno-missing-field-initializers)
    # There a size has 32 bits, and is indexed by rows and counts of 64.
    add_compile_options($<$<PLATFORM_ID:Emscripten>:-Wno-shorten-64-to-32>)
    # MinGW's GCC 12 sees that in an optional vector which is set. The same code is checked on Linux.
    add_compile_options($<$<BOOL:${MINGW}>:-Wno-maybe-uninitialized>)
endif()

# Before version 20, libc++ keeps jthread and stop_token behind a flag.
include(CheckCXXSymbolExists)
check_cxx_symbol_exists(_LIBCPP_VERSION version LANESMITH_LIBCXX)
check_cxx_symbol_exists(__cpp_lib_jthread version LANESMITH_HAS_JTHREAD)
if(LANESMITH_LIBCXX AND NOT LANESMITH_HAS_JTHREAD)
    add_compile_options(-fexperimental-library)
endif()

find_program(CCACHE ccache NO_CACHE)
if(CCACHE AND NOT CMAKE_CXX_COMPILER_LAUNCHER)
    # These settings let a second checkout, and precompiled headers, hit the same cache.
    set(CMAKE_CXX_COMPILER_LAUNCHER ${CMAKE_COMMAND} -E env CCACHE_BASEDIR=${LANESMITH_ROOT}
        CCACHE_SLOPPINESS=pch_defines,time_macros,include_file_mtime,include_file_ctime ${CCACHE})
endif()

# With CMAKE_UNITY_BUILD each folder is one translation unit, as it is for the linter.
function(unite_by_folder target)
    set_target_properties(${target} PROPERTIES UNITY_BUILD_MODE GROUP)
    # GCC takes an included source file for a header, whose local types could differ between its users.
    target_compile_options(${target} PRIVATE $<$<CXX_COMPILER_ID:GNU>:-Wno-subobject-linkage>)
    foreach(source IN LISTS ARGN)
        get_filename_component(folder ${source} DIRECTORY)
        file(RELATIVE_PATH folder ${LANESMITH_ROOT} ${folder})
        string(REPLACE "/" "_" group ${folder})
        set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${group})
    endforeach()
endfunction()
