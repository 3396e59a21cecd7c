# As much of Qt's CMake package as Tasuki uses, over what ../prepare gathered.
if(TARGET Qt6::Core)
    return()
endif()

function(import_qt_module name)
    string(TOUPPER ${name} upper)
    add_library(Qt6::${name} INTERFACE IMPORTED GLOBAL)
    target_include_directories(Qt6::${name} INTERFACE
        ${WINDOWS_ROOT}/include/qt ${WINDOWS_ROOT}/include/qt/Qt${name})
    target_compile_definitions(Qt6::${name} INTERFACE QT_${upper}_LIB)
    target_link_libraries(Qt6::${name} INTERFACE Qt6${name} ${ARGN})
endfunction()

import_qt_module(Core bridge c++ startup vcruntime140 msvcp140)
import_qt_module(Gui Qt6::Core)
import_qt_module(Network Qt6::Core)
import_qt_module(Test Qt6::Core)
import_qt_module(Widgets Qt6::Gui)
import_qt_module(WebEngineCore Qt6::Gui Qt6::Network)
import_qt_module(WebEngineWidgets Qt6::WebEngineCore Qt6::Widgets)
target_compile_definitions(Qt6::Core INTERFACE QT_NO_DEBUG QT_NO_INT128 UNICODE _UNICODE)

# What AUTOMOC looks for.
set(Qt6Core_VERSION_MAJOR 6)
set(Qt6Core_VERSION_MINOR 11)
add_executable(Qt6::moc IMPORTED GLOBAL)
set_target_properties(Qt6::moc PROPERTIES IMPORTED_LOCATION ${WINDOWS_ROOT}/host/qt6/moc)
# CMake would give moc this machine's macros, and it would miss a slot that is for Windows alone.
set(CMAKE_AUTOMOC_COMPILER_PREDEFINES OFF)
set(CMAKE_AUTOMOC_MOC_OPTIONS -DWIN32 -D_WIN32 -D_WIN64)

function(qt_add_executable)
    add_executable(${ARGV})
endfunction()

# Debian's own rcc and lrelease serve below: later versions of Qt read what they write.
function(qt_add_resources target name)
    cmake_parse_arguments(arg "" "PREFIX;BASE" FILES ${ARGN})
    set(entries "")
    foreach(file IN LISTS arg_FILES)
        cmake_path(RELATIVE_PATH file BASE_DIRECTORY ${arg_BASE} OUTPUT_VARIABLE alias)
        string(APPEND entries "<file alias='${alias}'>${file}</file>")
    endforeach()
    file(CONFIGURE OUTPUT ${name}.qrc CONTENT
        "<RCC><qresource prefix='${arg_PREFIX}'>${entries}</qresource></RCC>")
    add_custom_command(OUTPUT qrc_${name}.cpp DEPENDS ${arg_FILES} ${CMAKE_CURRENT_BINARY_DIR}/${name}.qrc
        COMMAND /usr/lib/qt6/libexec/rcc --no-zstd --name ${name} -o qrc_${name}.cpp ${name}.qrc)
    # As an object, since the linker would take nothing from a library that nobody names.
    add_library(${name}_resources OBJECT qrc_${name}.cpp)
    set_target_properties(${name}_resources PROPERTIES AUTOMOC OFF UNITY_BUILD OFF)
    target_link_libraries(${target} INTERFACE $<TARGET_OBJECTS:${name}_resources>)
endfunction()

function(qt_add_lrelease target)
    cmake_parse_arguments(arg "" QM_FILES_OUTPUT_VARIABLE "TS_FILES;OPTIONS" ${ARGN})
    set(compiled "")
    foreach(source IN LISTS arg_TS_FILES)
        cmake_path(GET source STEM name)
        list(APPEND compiled ${CMAKE_CURRENT_BINARY_DIR}/${name}.qm)
        add_custom_command(OUTPUT ${name}.qm DEPENDS ${source}
            COMMAND /usr/lib/qt6/bin/lrelease ${arg_OPTIONS} ${source} -qm ${name}.qm)
    endforeach()
    set(${arg_QM_FILES_OUTPUT_VARIABLE} ${compiled} PARENT_SCOPE)
endfunction()
