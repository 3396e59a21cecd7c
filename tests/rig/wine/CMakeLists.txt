# What Wine lacks of Windows, and a reader of the installed window. None of it ships.
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/rig)
set(CMAKE_LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/rig/generic)
set(CMAKE_SHARED_LINKER_FLAGS ${CMAKE_EXE_LINKER_FLAGS})
set(CMAKE_MODULE_LINKER_FLAGS ${CMAKE_EXE_LINKER_FLAGS})
set(CMAKE_UNITY_BUILD OFF)

add_library(icuuc SHARED icuuc.cpp)
set_target_properties(icuuc PROPERTIES PREFIX "")

add_library(observer MODULE Observer.cpp)
target_link_libraries(observer PRIVATE Qt6::Widgets)

# It lives in System32, where there is no C++ run-time library.
add_executable(wsl wsl.cpp)
target_compile_options(wsl PRIVATE --target=x86_64-w64-mingw32 -fno-exceptions)
target_link_libraries(wsl PRIVATE ws2_32)
