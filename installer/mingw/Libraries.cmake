# What windeployqt would do, which does not run on Linux.
set(prefix $ENV{TASUKI_MINGW_PREFIX})
foreach(name Qt6Core Qt6Gui Qt6Network Qt6Widgets libqt6keychain libzip
        libgcc_s_seh-1 libstdc++-6 libwinpthread-1 zlib1)
    install(FILES ${prefix}/bin/${name}.dll DESTINATION .)
endforeach()
foreach(plugin platforms/qwindows styles/qwindowsvistastyle tls/qschannelbackend)
    cmake_path(GET plugin PARENT_PATH folder)
    install(FILES ${prefix}/plugins/${plugin}.dll DESTINATION ${folder})
endforeach()
install(FILES /usr/share/qt6/translations/qtbase_ja.qm DESTINATION translations)

foreach(package qt6-base-dev qtkeychain-qt6-dev libzip-dev libz-mingw-w64 libspdlog-dev libfmt-dev
        libtomlplusplus-dev libexpected-dev gcc-mingw-w64-base mingw-w64-common)
    install(FILES /usr/share/doc/${package}/copyright DESTINATION licenses RENAME ${package}.txt)
endforeach()
foreach(licence LGPL-3 GPL-3)
    install(FILES /usr/share/common-licenses/${licence} DESTINATION licenses RENAME ${licence}.txt)
endforeach()
