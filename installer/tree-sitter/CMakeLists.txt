# The parser that the import reads Python with. Debian 12 has no grammar for it, so pip fetches the
# sources, once for all presets, and they are linked in.
set(wanted ${CMAKE_CURRENT_SOURCE_DIR}/requirements.txt)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${wanted})
file(SHA256 ${wanted} stamp)
string(SUBSTRING ${stamp} 0 12 stamp)
set(root ${PROJECT_SOURCE_DIR}/build/env/tree-sitter/${stamp})
set(runtime ${root}/runtime/tree_sitter/core/lib)

function(unpack pattern name)
    file(GLOB archive ${root}/${pattern}.tar.gz)
    file(ARCHIVE_EXTRACT INPUT ${archive} DESTINATION ${root}/unpacked)
    file(GLOB folder ${root}/unpacked/*)
    file(RENAME ${folder} ${root}/${name})
endfunction()

file(LOCK ${root}.lock GUARD FILE)
if(NOT EXISTS ${root}/complete)
    set(Python3_FIND_UNVERSIONED_NAMES FIRST)
    find_package(Python3 3.10 REQUIRED COMPONENTS Interpreter)
    message(STATUS "Fetching tree-sitter")
    file(REMOVE_RECURSE ${root})
    execute_process(RESULT_VARIABLE failed COMMAND ${Python3_EXECUTABLE} -m pip download -q
        --disable-pip-version-check --no-deps --require-hashes -r ${wanted} -d ${root})
    if(failed)
        message(FATAL_ERROR "Could not fetch tree-sitter's sources. Check that "
            "${Python3_EXECUTABLE} has pip and can reach its index, and configure again.")
    endif()
    unpack(tree-sitter-* runtime)
    unpack(tree_sitter_python-* grammar)
    file(COPY ${runtime}/src/alloc.h ${runtime}/src/array.h ${runtime}/src/parser.h
        ${runtime}/src/ts_assert.h DESTINATION ${root}/grammar/src/tree_sitter)
    file(TOUCH ${root}/complete)
endif()

add_library(tree_sitter STATIC
    ${runtime}/src/lib.c ${root}/grammar/src/parser.c ${root}/grammar/src/scanner.c)
target_include_directories(tree_sitter SYSTEM PUBLIC ${runtime}/include PRIVATE ${runtime}/src)
target_compile_definitions(tree_sitter PRIVATE TREE_SITTER_HIDE_SYMBOLS)
if(NOT MSVC)
    target_compile_options(tree_sitter PRIVATE -O2)
endif()
set_target_properties(tree_sitter PROPERTIES C_STANDARD 11 POSITION_INDEPENDENT_CODE ON
    AUTOMOC OFF UNITY_BUILD OFF COMPILE_WARNING_AS_ERROR OFF)

set(licenses share/doc/tasuki)
if(WIN32)
    set(licenses licenses)
endif()
install(FILES ${root}/runtime/LICENSE DESTINATION ${licenses} RENAME tree-sitter.txt)
install(FILES ${runtime}/src/unicode/LICENSE DESTINATION ${licenses} RENAME tree-sitter-icu.txt)
install(FILES ${root}/grammar/LICENSE DESTINATION ${licenses} RENAME tree-sitter-python.txt)
