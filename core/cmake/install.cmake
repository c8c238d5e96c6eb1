include(GNUInstallDirs)
include(CMakePackageConfigHelpers)

set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME runtime)
set(config_dir ${CMAKE_INSTALL_LIBDIR}/cmake/Lanesmith)
configure_package_config_file(cmake/LanesmithConfig.cmake.in LanesmithConfig.cmake
    INSTALL_DESTINATION ${config_dir} PATH_VARS CMAKE_INSTALL_DATADIR)
write_basic_package_version_file(LanesmithConfigVersion.cmake VERSION ${LANESMITH_VERSION}
    COMPATIBILITY SameMinorVersion)

install(TARGETS lanesmith_runtime EXPORT LanesmithTargets INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
install(EXPORT LanesmithTargets NAMESPACE Lanesmith:: DESTINATION ${config_dir})
install(FILES ${PROJECT_BINARY_DIR}/LanesmithConfig.cmake ${PROJECT_BINARY_DIR}/LanesmithConfigVersion.cmake
    DESTINATION ${config_dir})
install(FILES api/lanesmith.h api/lanesmith.hpp DESTINATION ${CMAKE_INSTALL_INCLUDEDIR}/lanesmith)
install(DIRECTORY api/csharp api/examples DESTINATION ${CMAKE_INSTALL_DATADIR}/lanesmith)
