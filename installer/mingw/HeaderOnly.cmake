# build-libraries copies Debian's headers of these into the prefix; none needs compiling.
foreach(name spdlog::spdlog_header_only tomlplusplus::tomlplusplus tl::expected)
    add_library(${name} INTERFACE IMPORTED)
    target_include_directories(${name} INTERFACE $ENV{TASUKI_MINGW_PREFIX}/include)
endforeach()
target_compile_definitions(spdlog::spdlog_header_only INTERFACE SPDLOG_FMT_EXTERNAL FMT_HEADER_ONLY)
