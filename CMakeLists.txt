cmake_minimum_required(VERSION 3.25)
project(Tasuki VERSION 0.1.0 LANGUAGES C CXX)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_AUTOMOC ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

include(CTest)
find_package(Qt6 6.4 REQUIRED COMPONENTS Core Widgets Network WebEngineWidgets LinguistTools)
if(CMAKE_CROSSCOMPILING)
    include(installer/cross/cmake/Libraries.cmake)
else()
    find_package(Qt6Keychain REQUIRED)
    find_package(libzip REQUIRED)
    find_package(spdlog REQUIRED)
    find_package(tomlplusplus REQUIRED)
    find_package(tl-expected REQUIRED)
endif()
add_subdirectory(installer/tree-sitter)

add_compile_definitions(
    QT_NO_CAST_FROM_ASCII QT_NO_CAST_TO_ASCII QT_NO_URL_CAST_FROM_STRING QT_NO_FOREACH
    QT_DISABLE_DEPRECATED_BEFORE=0x060400 TASUKI_VERSION="${PROJECT_VERSION}")
if(MSVC)
    add_compile_options(/W4 /utf-8 /bigobj)
    add_link_options(/MANIFEST:NO)
else()
    # Leaving members to their defaults is how this code uses aggregates.
    add_compile_options(-Wall -Wextra -Wpedantic -Wno-missing-field-initializers)
endif()

if(WIN32)
    enable_language(RC)
    add_compile_definitions(NOMINMAX SPDLOG_WCHAR_FILENAMES)
endif()

add_subdirectory(app)
add_subdirectory(installer)
if(BUILD_TESTING)
    add_subdirectory(tests)
endif()
