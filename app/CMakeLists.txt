set(qt_modules Qt6::Concurrent Qt6::Quick Qt6::QuickControls2 Qt6::Quick3D)

add_layer(app/common)
add_layer(app/document  USES core/analysis)
add_layer(app/art       USES core/format)
add_layer(app/playfield USES app/art core/run)
add_layer(app/sound     USES app/art app/common)
add_layer(app/editor    USES app/common app/document app/playfield)
add_layer(app/lanes     USES app/editor)
add_layer(app/library   USES app/editor)
add_layer(app/timeline  USES app/editor)
add_layer(app/inspector USES app/library)
add_layer(app/scenarios USES app/library)
add_layer(app/fairness  USES app/inspector app/timeline core/suggest)
add_layer(app/table     USES app/fairness)
add_layer(app/suggest   USES app/fairness)
add_layer(app/review    USES app/fairness core/review)
add_layer(app/playtest  USES app/editor app/sound)
add_layer(app/replays   USES app/playtest app/timeline core/study)
add_layer(app/themes    USES app/editor app/sound)
add_layer(app/shell     USES app/lanes app/replays app/review app/scenarios app/suggest app/table app/themes)
add_layer(app/cli       USES app/shell)
include(sound/sound.cmake)

find_package(TinyGLTF REQUIRED)
find_library(SNDFILE_LIBRARY sndfile REQUIRED)
find_library(SAMPLERATE_LIBRARY samplerate REQUIRED)
target_link_libraries(app_art PRIVATE TinyGLTF::TinyGLTF ${SNDFILE_LIBRARY} ${SAMPLERATE_LIBRARY})

get_target_property(folders app_shell LANESMITH_REACH)
list(FILTER folders INCLUDE REGEX "^app/")
string(REPLACE "/" "_" layers "${folders}")
list(TRANSFORM folders PREPEND ${PROJECT_SOURCE_DIR}/)

# The view-models here and the views in qml/ are one QML module, which the program and the tests share.
# It has the layers' headers, for moc and the registration of types.
list(TRANSFORM folders APPEND /*.h OUTPUT_VARIABLE header_patterns)
file(GLOB headers CONFIGURE_DEPENDS ${header_patterns})
file(GLOB_RECURSE views CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/qml/*.qml)
file(GLOB assets CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/*/*)
list(FILTER assets EXCLUDE REGEX "/resources/(desktop|schemas)/")

foreach(view IN LISTS views)
    file(RELATIVE_PATH alias ${PROJECT_SOURCE_DIR}/qml ${view})
    set_source_files_properties(${view} PROPERTIES QT_RESOURCE_ALIAS ${alias})
endforeach()
set_source_files_properties(${PROJECT_SOURCE_DIR}/qml/Theme.qml PROPERTIES QT_QML_SINGLETON_TYPE TRUE)

if(QT_KNOWN_POLICY_QTP0004)
    qt_policy(SET QTP0004 NEW)
endif()
qt_add_library(lanesmith_app STATIC ${headers})
qt_add_qml_module(lanesmith_app
    URI Lanesmith
    VERSION 1.0
    RESOURCE_PREFIX /qt/qml
    OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/qml/Lanesmith
    IMPORT_PATH ${PROJECT_BINARY_DIR}/qml
    DEPENDENCIES QtQuick QtQuick3D
    QML_FILES ${views}
    NO_CACHEGEN)
qt_add_resources(lanesmith_app assets PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources FILES ${assets})
file(GLOB_RECURSE samples CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/sample_chunks/*)
qt_add_resources(lanesmith_app samples PREFIX / BASE ${PROJECT_SOURCE_DIR} FILES ${samples})
file(GLOB_RECURSE manual CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/docs/*)
qt_add_resources(lanesmith_app manual PREFIX / BASE ${PROJECT_SOURCE_DIR} FILES ${manual})

# The generated type registration includes each header by its bare name.
set_source_files_properties(${CMAKE_CURRENT_BINARY_DIR}/lanesmith_app_qmltyperegistrations.cpp
    PROPERTIES INCLUDE_DIRECTORIES "${folders}")
target_link_libraries(lanesmith_app PUBLIC Lanesmith::core ${qt_modules} PRIVATE ${layers})
set_target_properties(lanesmith_app PROPERTIES UNITY_BUILD OFF)

target_precompile_headers(app_common PRIVATE
    <QAbstractListModel> <QPainter> <QQmlEngine> <QQuickItem> <filesystem> <map> <set>)
foreach(target IN LISTS layers ITEMS app_cli lanesmith_app)
    target_link_libraries(${target} PRIVATE ${qt_modules})
    if(NOT target STREQUAL app_common)
        target_precompile_headers(${target} REUSE_FROM app_common)
    endif()
endforeach()

find_package(CLI11 2.1 REQUIRED)
target_link_libraries(app_cli PUBLIC CLI11::CLI11)
qt_add_executable(lanesmith main.cpp)
target_link_libraries(lanesmith PRIVATE app_cli lanesmith_app lanesmith_appplugin)
set_source_files_properties(cli/command_line.cpp PROPERTIES
    COMPILE_DEFINITIONS LANESMITH_VERSION="${PROJECT_VERSION}")
