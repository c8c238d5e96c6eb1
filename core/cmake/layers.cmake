include_guard()

# add_layer(FOLDER [USES LAYER...])
#
# Compiles a folder such as core/world as the object library core_world. Its files may include their own layer,
# those that it uses, and those that these use. Any other include fails the build. A layer must be added before
# it is used, so there can be no cycle.
function(add_layer layer)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "USES")
    string(REPLACE "/" "_" target ${layer})
    string(REPLACE "/" "_" used_targets "${arg_USES}")

    set(reach ${layer})
    foreach(used IN LISTS used_targets)
        get_target_property(reach_of_used ${used} LANESMITH_REACH)
        list(APPEND reach ${reach_of_used})
    endforeach()
    list(REMOVE_DUPLICATES reach)

    # Includes are written from the root, so no include path can keep one layer from another.
    file(GLOB sources CONFIGURE_DEPENDS ${LANESMITH_ROOT}/${layer}/*.cpp)
    file(GLOB headers CONFIGURE_DEPENDS ${LANESMITH_ROOT}/${layer}/*.h ${LANESMITH_ROOT}/${layer}/*.hpp)
    set(check ${CMAKE_CURRENT_FUNCTION_LIST_DIR}/check_includes.cmake)
    add_custom_command(OUTPUT ${target}.checked
        COMMAND ${CMAKE_COMMAND} -DROOT=${LANESMITH_ROOT} -DLAYER=${layer} "-DREACH=${reach}" -P ${check}
        COMMAND ${CMAKE_COMMAND} -E touch ${target}.checked
        DEPENDS ${check} ${sources} ${headers}
        COMMENT "Checking the includes of ${layer}"
        VERBATIM)

    add_library(${target} OBJECT EXCLUDE_FROM_ALL ${sources} ${target}.checked)
    set_target_properties(${target} PROPERTIES LANESMITH_REACH "${reach}" AUTOMOC OFF)
    target_include_directories(${target} PUBLIC ${LANESMITH_ROOT})
    target_link_libraries(${target} PUBLIC ${used_targets})
    unite_by_folder(${target} ${sources})
endfunction()
