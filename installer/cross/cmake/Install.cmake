# What windeployqt would do, which does not run on Linux.
install(DIRECTORY ${WINDOWS_ROOT}/bin/ DESTINATION . PATTERN Qt6Test.dll EXCLUDE)

install(DIRECTORY ${WINDOWS_ROOT}/licenses DESTINATION .)
set(names zlib spdlog fmt tomlplusplus tl-expected gcc mingw-w64 nsis)
set(packages libz-mingw-w64 libspdlog-dev libfmt-dev libtomlplusplus-dev libexpected-dev
    gcc-mingw-w64-base mingw-w64-common nsis-common)
foreach(name package IN ZIP_LISTS names packages)
    install(FILES /usr/share/doc/${package}/copyright DESTINATION licenses RENAME ${name}.txt)
endforeach()
# The files above refer to these by name.
foreach(licence Apache-2.0 CC0-1.0 GPL-2 GPL-3 LGPL-2 LGPL-2.1 LGPL-3 MPL-1.1 MPL-2.0)
    install(FILES /usr/share/common-licenses/${licence} DESTINATION licenses RENAME ${licence}.txt)
endforeach()
