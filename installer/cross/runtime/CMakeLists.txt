# The static libraries that every program links. ../prepare unpacks their SOURCES.
cmake_minimum_required(VERSION 3.25)
set(CMAKE_TRY_COMPILE_TARGET_TYPE STATIC_LIBRARY)
project(TasukiWindowsRuntime LANGUAGES CXX)
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
find_package(Qt6 REQUIRED)

# Only what Tasuki uses. iostream.cpp names its streams in assembly, with std::__1.
set(libcxx ${SOURCES}/llvm-toolchain-19/libcxx/src)
set(parts algorithm call_once chrono condition_variable condition_variable_destructor error_category
    exception fstream functional future hash ios ios.instantiations locale memory mutex mutex_destructor
    new new_handler new_helpers optional stdexcept string system_error thread typeinfo variant vector
    verbose_abort filesystem/directory_iterator filesystem/filesystem_error filesystem/operations
    filesystem/path support/win32/locale_win32 support/win32/support support/win32/thread_win32)
list(TRANSFORM parts REPLACE ".+" "${libcxx}/\\0.cpp")
add_library(c++ STATIC ${parts})
target_compile_definitions(c++ PRIVATE _LIBCPP_BUILDING_LIBRARY)
target_compile_options(c++ PRIVATE -w -O1)
target_include_directories(c++ PRIVATE ${libcxx})

add_library(startup STATIC Startup.cpp)
target_compile_options(startup PRIVATE -fno-rtti)

add_library(bridge STATIC Bridge.cpp)
target_link_libraries(bridge PRIVATE Qt6::Core)

file(GLOB headers ${WINDOWS_ROOT}/include/qt/QtWebEngine*/qwebengine*.h)
list(TRANSFORM headers REPLACE ".+" "#include \"\\0\"\n")
file(WRITE ${PROJECT_BINARY_DIR}/WebEngineHeaders.h ${headers})
add_library(layouts OBJECT Layouts.cpp)
target_compile_options(layouts PRIVATE "SHELL:-Xclang -fdump-record-layouts-complete")
target_include_directories(layouts PRIVATE ${PROJECT_BINARY_DIR})
target_link_libraries(layouts PRIVATE Qt6::Test Qt6::WebEngineWidgets)

# Its own CMake files need a whole installed Qt.
set(keychain ${SOURCES}/qtkeychain/qtkeychain)
add_library(qt6keychain STATIC ${keychain}/keychain.cpp ${keychain}/keychain_win.cpp)
set_target_properties(qt6keychain PROPERTIES AUTOMOC ON)
target_compile_definitions(qt6keychain PRIVATE USE_CREDENTIAL_STORE=1)
target_include_directories(qt6keychain PRIVATE ${PROJECT_BINARY_DIR})
target_link_libraries(qt6keychain PRIVATE Qt6::Core)
file(WRITE ${PROJECT_BINARY_DIR}/qkeychain_export.h "#define QKEYCHAIN_EXPORT\n")

install(TARGETS c++ startup bridge qt6keychain)
install(FILES ${keychain}/keychain.h ${PROJECT_BINARY_DIR}/qkeychain_export.h
    DESTINATION include/qt6keychain)
