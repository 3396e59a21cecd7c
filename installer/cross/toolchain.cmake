# Windows from Debian: objects with Microsoft's C++ ABI, from headers that believe they are MinGW's.
# ./prepare makes WINDOWS_ROOT; docs/cross-build.md has the reasons.
set(CMAKE_SYSTEM_NAME Windows)
set(CMAKE_SYSTEM_PROCESSOR AMD64)
cmake_path(SET WINDOWS_ROOT NORMALIZE ${CMAKE_CURRENT_LIST_DIR}/../../build/env/windows)
set(MINGW_ROOT /usr/x86_64-w64-mingw32)

set(CMAKE_C_COMPILER clang-19)
set(CMAKE_CXX_COMPILER clang++-19)
set(CMAKE_RC_COMPILER x86_64-w64-mingw32-windres)
set(CMAKE_FIND_ROOT_PATH ${MINGW_ROOT})
set(CMAKE_FIND_ROOT_PATH_MODE_LIBRARY ONLY)
set(CMAKE_FIND_ROOT_PATH_MODE_INCLUDE ONLY)
set(Qt6_DIR ${CMAKE_CURRENT_LIST_DIR}/cmake)

string(JOIN " " abi
    --target=x86_64-pc-windows-msvc -fms-compatibility-version=19.40 -fno-ms-compatibility -mcx16
    -fgnuc-version=4.2.1 -U_MSC_VER -U_MSC_FULL_VER -U_MSC_BUILD -U_MSC_EXTENSIONS
    -D__MINGW32__ -D__MINGW64__ -D__MSVCRT__ -D_UCRT -D__USE_MINGW_ANSI_STDIO=0 -D_WIN32_WINNT=0x0A00
    -ffunction-sections -fdata-sections -nostdinc)
set(c_headers "-isystem /usr/lib/llvm-19/lib/clang/19/include -isystem ${MINGW_ROOT}/include")
set(CMAKE_C_FLAGS_INIT "${abi} ${c_headers}")
# Qt's inline functions are compiled here, with libc++, and not taken from its DLLs.
set(CMAKE_CXX_FLAGS_INIT "${abi} -isystem \"${WINDOWS_ROOT}/include/c++\" ${c_headers} \
-fno-delayed-template-parsing -Xclang -fno-dllexport-inlines")

# Linked as MinGW's programs are, but to the C runtime that Qt's DLLs use.
string(JOIN " " CMAKE_EXE_LINKER_FLAGS_INIT
    --target=x86_64-w64-mingw32 -fuse-ld=lld-19 -nostdlib++ -static-libgcc -Qunused-arguments
    -L/usr/lib/gcc/x86_64-w64-mingw32/12-posix "-L\"${WINDOWS_ROOT}/lib\"" -lucrt
    -Wl,--gc-sections,--strip-all,--disable-auto-import -Wl,-Xlink=-alternatename:__chkstk=___chkstk_ms)
