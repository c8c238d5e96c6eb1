# The view-models here and the views in qml/ are one QML module, which the program and the tests share.
file(GLOB_RECURSE sources CONFIGURE_DEPENDS */*.cpp */*.h)
list(FILTER sources EXCLUDE REGEX "/app/cli/")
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
qt_add_library(lanesmith_app STATIC ${sources})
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
file(GLOB_RECURSE samples CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/sample_chunks/*.json)
qt_add_resources(lanesmith_app samples PREFIX / BASE ${PROJECT_SOURCE_DIR} FILES ${samples})
file(GLOB_RECURSE manual CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/docs/*)
qt_add_resources(lanesmith_app manual PREFIX / BASE ${PROJECT_SOURCE_DIR} FILES ${manual})

# The generated type registration includes each header by its bare name.
list(TRANSFORM sources REPLACE "/[^/]*$" "" OUTPUT_VARIABLE folders)
list(REMOVE_DUPLICATES folders)
set_source_files_properties(${CMAKE_CURRENT_BINARY_DIR}/lanesmith_app_qmltyperegistrations.cpp
    PROPERTIES INCLUDE_DIRECTORIES "${folders}")
target_link_libraries(lanesmith_app PUBLIC
    Lanesmith::core Qt6::Concurrent Qt6::Quick Qt6::QuickControls2 Qt6::Quick3D)
target_precompile_headers(lanesmith_app PRIVATE
    <QAbstractListModel> <QPainter> <QQmlEngine> <QQuickItem> <filesystem> <map> <set>)
unite_by_folder(lanesmith_app ${sources})
include(sound/sound.cmake)

find_package(CLI11 2.1 REQUIRED)
file(GLOB commands CONFIGURE_DEPENDS cli/*.cpp)
qt_add_executable(lanesmith main.cpp ${commands})
unite_by_folder(lanesmith ${commands})
target_link_libraries(lanesmith PRIVATE lanesmith_app lanesmith_appplugin CLI11::CLI11)
set_source_files_properties(cli/command_line.cpp PROPERTIES
    COMPILE_DEFINITIONS LANESMITH_VERSION="${PROJECT_VERSION}")
