# `cmake --install build` copies the two programs; Qt and the libraries come from the system.
include(GNUInstallDirs)
install(TARGETS tasuki tasuki-cli)
install(FILES ${PROJECT_SOURCE_DIR}/LICENSE TYPE DOC)
