# Fails if a file in ROOT/LAYER includes a folder of the project that is not in the list REACH.
cmake_minimum_required(VERSION 3.25)

set(include_of_ours "^ *# *include *[\"<](((core|app|tests|\\.\\.)/[^/\">]+)[^\">]*)")
file(GLOB files RELATIVE ${ROOT} ${ROOT}/${LAYER}/*.cpp ${ROOT}/${LAYER}/*.h ${ROOT}/${LAYER}/*.hpp)
foreach(file IN LISTS files)
    file(STRINGS ${ROOT}/${file} lines REGEX "${include_of_ours}")
    foreach(line IN LISTS lines)
        if(line MATCHES "${include_of_ours}" AND NOT CMAKE_MATCH_2 IN_LIST REACH)
            message(SEND_ERROR "${file} includes ${CMAKE_MATCH_1}, but the layer ${LAYER} does not use "
                               "${CMAKE_MATCH_2}. Move the code, or see add_layer in CMakeLists.txt.")
        endif()
    endforeach()
endforeach()
