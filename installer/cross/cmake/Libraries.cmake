# The other libraries that ../prepare gathered, under the names that their own packages give them.
function(import_library name)
    add_library(${name} INTERFACE IMPORTED)
    target_include_directories(${name} INTERFACE ${WINDOWS_ROOT}/include)
    target_link_libraries(${name} INTERFACE ${ARGN})
endfunction()

import_library(libzip::zip zip ${MINGW_ROOT}/lib/libz.a)
import_library(qt6keychain -lqt6keychain crypt32 Qt6::Core)
import_library(spdlog::spdlog_header_only)
import_library(tl::expected)
import_library(tomlplusplus::tomlplusplus)
target_compile_definitions(spdlog::spdlog_header_only INTERFACE SPDLOG_FMT_EXTERNAL FMT_HEADER_ONLY)
