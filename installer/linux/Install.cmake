# Qt and the libraries come from the system. `cpack` makes the .deb.
include(GNUInstallDirs)
install(TARGETS tasuki tasuki-cli)
install(FILES ${PROJECT_SOURCE_DIR}/LICENSE DESTINATION share/doc/tasuki RENAME copyright)
install(FILES linux/tasuki.desktop DESTINATION share/applications)
install(FILES ${PROJECT_SOURCE_DIR}/resources/icons/tasuki.png
    DESTINATION share/icons/hicolor/256x256/apps)

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_CONTACT "The Tasuki project")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "Carries GPU pipelines through Colab's dropped sessions")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION science)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_DEPENDS "python3 (>= 3.9), qt6-qpa-plugins, libqt6webenginecore6-bin")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS
    "fonts-noto-cjk, libsecret-1-0, python3-venv, qt6-translations-l10n")
include(CPack)
