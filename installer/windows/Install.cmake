# The target `installer` stages the programs, and makes tasuki-setup.exe and the portable zip.
install(TARGETS tasuki tasuki-cli DESTINATION .)
install(FILES ${PROJECT_SOURCE_DIR}/LICENSE DESTINATION . RENAME LICENSE.txt)
install(FILES windows/THIRD-PARTY-NOTICES.txt DESTINATION .)
if(CMAKE_CROSSCOMPILING)
    include(cross/cmake/Install.cmake)
else()
    include(msvc/Libraries.cmake)
endif()

file(GLOB_RECURSE recipes CONFIGURE_DEPENDS cross/* msvc/* windows/*)
add_custom_command(OUTPUT ${PROJECT_BINARY_DIR}/package/tasuki-portable.zip
    COMMAND ${CMAKE_COMMAND} -DVERSION=${PROJECT_VERSION} -DSOURCE=${PROJECT_SOURCE_DIR}
        -P ${CMAKE_CURRENT_SOURCE_DIR}/windows/Package.cmake
    WORKING_DIRECTORY ${PROJECT_BINARY_DIR}
    DEPENDS tasuki tasuki-cli ${recipes}
    VERBATIM)
add_custom_target(installer DEPENDS ${PROJECT_BINARY_DIR}/package/tasuki-portable.zip)
