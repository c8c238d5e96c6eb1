find_package(Qt6 REQUIRED COMPONENTS Test)
find_package(rapidcheck REQUIRED)
find_program(XVFB_RUN xvfb-run)

file(GLOB support CONFIGURE_DEPENDS support/*.cpp)
add_library(test_support OBJECT ${support})
unite_by_folder(test_support ${support})
target_link_libraries(test_support PUBLIC Lanesmith::core Qt6::Test rapidcheck)
if(Qt6_VERSION VERSION_GREATER_EQUAL 6.5)
    # The QTRY macros of these narrow their timeouts, in our files.
    target_compile_options(test_support PUBLIC $<$<CXX_COMPILER_ID:GNU,Clang>:-Wno-conversion>)
endif()
target_compile_definitions(test_support PUBLIC
    LANESMITH_SOURCE_DIR="${PROJECT_SOURCE_DIR}"
    LANESMITH_PROGRAM="$<$<BOOL:${LANESMITH_APP}>:$<TARGET_FILE:lanesmith>>")

# Each folder becomes one program, and each *_test.cpp in it one test: `PROGRAM NAME [Qt Test's options]`.
function(add_test_folder folder)
    cmake_parse_arguments(PARSE_ARGV 1 arg "WINDOWS" "" "LIBRARIES")
    string(REPLACE "/" "_" program "test_${folder}")
    file(GLOB sources CONFIGURE_DEPENDS ${folder}/*.cpp)
    add_executable(${program} ${sources})
    unite_by_folder(${program} ${sources})
    target_link_libraries(${program} PRIVATE test_support ${arg_LIBRARIES})
    # Without this, moc does not notice a new file.
    file(CONFIGURE OUTPUT ${program}.sources CONTENT "${sources}")
    set_target_properties(${program} PROPERTIES AUTOGEN_TARGET_DEPENDS ${CMAKE_CURRENT_BINARY_DIR}/${program}.sources)
    # Tests spend their time in the libraries, and compile several times faster like this.
    target_compile_options(${program} PRIVATE $<$<CXX_COMPILER_ID:GNU,Clang>:-O0>)

    list(FILTER sources INCLUDE REGEX "_test\\.cpp$")
    foreach(source IN LISTS sources)
        get_filename_component(name ${source} NAME_WE)
        set(command $<TARGET_FILE:${program}> ${name})
        if(arg_WINDOWS AND XVFB_RUN)
            # A server that resets when its last client leaves can turn the next one away.
            list(PREPEND command ${XVFB_RUN} -a -s "-noreset -screen 0 1600x900x24")
        endif()
        add_test(NAME ${folder}/${name} COMMAND ${command})
        if(arg_WINDOWS)
            # Two xvfb-runs that start together can pick the same display.
            set_tests_properties(${folder}/${name} PROPERTIES RESOURCE_LOCK display)
        endif()
    endforeach()
endfunction()

file(GLOB core_folders CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} core/*)
foreach(folder IN LISTS core_folders)
    add_test_folder(${folder})
endforeach()
# These do the work themselves.
set_source_files_properties(core/solve/oracle.cpp core/proof/credit_sweep.cpp
    PROPERTIES COMPILE_OPTIONS $<$<CXX_COMPILER_ID:GNU,Clang>:-O2>)
if(NOT LANESMITH_APP)
    return()
endif()

add_library(failing_disk SHARED failing_disk/failing_disk.cpp)
target_include_directories(failing_disk PUBLIC ${PROJECT_SOURCE_DIR})
target_link_libraries(failing_disk PRIVATE ${CMAKE_DL_LIBS})

add_test_folder(schemas)
add_test_folder(cli WINDOWS LIBRARIES Qt6::Gui)
target_compile_definitions(test_cli PRIVATE FAILING_DISK="$<TARGET_FILE:failing_disk>")
target_sources(test_cli PRIVATE schemas/validator.cpp)
add_dependencies(test_cli failing_disk)
add_test_folder(app LIBRARIES failing_disk lanesmith_app lanesmith_appplugin)
add_test_folder(ui WINDOWS LIBRARIES failing_disk lanesmith_app lanesmith_appplugin)
target_precompile_headers(test_app PRIVATE <QGuiApplication> <QQmlEngine> <QQuickItem> <QTest> <filesystem> <set>)
target_precompile_headers(test_ui REUSE_FROM test_app)
if(XVFB_RUN)
    foreach(scale IN ITEMS 1.25 2)
        add_test(NAME ui/picking_at_${scale} COMMAND ${XVFB_RUN} -a -s "-noreset -screen 0 2560x1440x24"
            $<TARGET_FILE:test_ui> editing_test clickingThePlayfieldPicksTheLaneThatIsDrawnThere)
        set_tests_properties(ui/picking_at_${scale} PROPERTIES ENVIRONMENT QT_SCALE_FACTOR=${scale} RESOURCE_LOCK display)
    endforeach()
endif()
foreach(program IN ITEMS test_cli test_app test_ui)
    add_dependencies(${program} lanesmith)
endforeach()

# scripts/fuzz builds these with flags of its own. This tells the linter where their headers are.
add_library(fuzz_sources OBJECT EXCLUDE_FROM_ALL fuzz/readers.cpp)
set_target_properties(fuzz_sources PROPERTIES UNITY_BUILD OFF AUTOMOC OFF)
target_link_libraries(fuzz_sources PRIVATE Lanesmith::core Qt6::Gui)
target_compile_definitions(fuzz_sources PRIVATE LANESMITH_SOURCE_DIR="${PROJECT_SOURCE_DIR}")

add_subdirectory(bench)
