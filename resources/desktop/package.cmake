# What `cmake --install` and scripts/package add to the runtime that core/ installs.
include(GNUInstallDirs)

set(share ${CMAKE_INSTALL_DATADIR})
install(TARGETS lanesmith)
install(DIRECTORY sample_chunks resources/schemas DESTINATION ${share}/lanesmith)
install(FILES ${PROJECT_BINARY_DIR}/share/lanesmith/player.html DESTINATION ${share}/lanesmith OPTIONAL)
install(FILES tests/conformance/cases.json tests/fixtures/format-1/game.pack.json
    DESTINATION ${share}/lanesmith/conformance)
install(FILES tests/conformance/format-2/cases.json tests/fixtures/format-2/game.pack.json
    tests/conformance/format-2/arcade.json tests/fixtures/format-2/arcade.pack.json
    DESTINATION ${share}/lanesmith/conformance/format-2)
install(DIRECTORY docs DESTINATION ${share}/doc/lanesmith)
install(FILES README.md DESTINATION ${share}/doc/lanesmith OPTIONAL)
install(FILES LICENSE resources/desktop/copyright resources/desktop/GPL-3 DESTINATION ${share}/doc/lanesmith)

if(LINUX)
    install(FILES resources/desktop/lanesmith.desktop resources/desktop/lanesmith-player.desktop
        DESTINATION ${share}/applications)
    install(FILES resources/desktop/lanesmith.xml DESTINATION ${share}/mime/packages)
    install(FILES resources/desktop/org.lanesmith.Lanesmith.metainfo.xml DESTINATION ${share}/metainfo)
    install(FILES resources/icons/lanesmith.svg DESTINATION ${share}/icons/hicolor/scalable/apps)
endif()

set(CPACK_PACKAGE_NAME lanesmith)
set(CPACK_PACKAGE_CONTACT "The Lanesmith project")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "editor and runtime for endless lane-crossing games")
set(CPACK_PACKAGE_DESCRIPTION "Design chunks, prove that they can be crossed, playtest them, and export a pack
that a game plays tick for tick.")
set(CPACK_PACKAGE_DIRECTORY ${PROJECT_BINARY_DIR}/packages)
set(CPACK_RESOURCE_FILE_LICENSE ${PROJECT_SOURCE_DIR}/resources/desktop/copyright)
set(CPACK_GENERATOR DEB TGZ)
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION devel)
set(CPACK_DEBIAN_PACKAGE_GENERATE_SHLIBS ON)

# Linked libraries are found by looking. What Qt loads as it runs must be listed: tests/ship checks the list.
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(qml_modules qtqml qtqml-models qtqml-workerscript qtquick qtquick-controls qtquick-dialogs qtquick-layouts
    qtquick-shapes qtquick-templates qtquick-window qt-labs-folderlistmodel quick3d)
list(TRANSFORM qml_modules PREPEND qml6-module-)
string(JOIN ", " CPACK_DEBIAN_PACKAGE_DEPENDS ${qml_modules}
    qt6-qpa-plugins libqt6svg6 "qt6-svg-plugins | libqt6svg6 (<< 6.7)"
    libgl1 fonts-inter shared-mime-info hicolor-icon-theme)
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS desktop-file-utils)
set(CPACK_DEBIAN_PACKAGE_SUGGESTS git)
include(CPack)
