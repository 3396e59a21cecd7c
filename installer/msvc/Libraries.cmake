# dev.ps1 gathers the other libraries' DLLs and all licence texts in build/deps/ship.
install(DIRECTORY ${PROJECT_SOURCE_DIR}/build/deps/ship/ DESTINATION .)
set(CMAKE_INSTALL_SYSTEM_RUNTIME_DESTINATION .)
include(InstallRequiredSystemLibraries)
install(FILES ${QT6_INSTALL_PREFIX}/${QT6_INSTALL_TRANSLATIONS}/qtbase_ja.qm DESTINATION translations)
install(CODE "execute_process(COMMAND \"$<TARGET_FILE:Qt6::windeployqt>\" --release
    --no-compiler-runtime \"\${CMAKE_INSTALL_PREFIX}/tasuki.exe\" COMMAND_ERROR_IS_FATAL ANY)")
