# The target `installer` stages the programs, and makes tasuki-setup.exe and the portable zip.
install(TARGETS tasuki tasuki-cli DESTINATION .)
install(FILES ${PROJECT_SOURCE_DIR}/LICENSE DESTINATION . RENAME LICENSE.txt)
install(FILES windows/THIRD-PARTY-NOTICES.txt DESTINATION .)
if(MINGW)
    include(mingw/Libraries.cmake)
else()
    include(msvc/Libraries.cmake)
endif()

add_custom_target(installer
    COMMAND ${CMAKE_COMMAND} -DVERSION=${PROJECT_VERSION} -DSOURCE=${PROJECT_SOURCE_DIR}
        -P ${CMAKE_CURRENT_SOURCE_DIR}/windows/Package.cmake
    WORKING_DIRECTORY ${PROJECT_BINARY_DIR}
    DEPENDS tasuki tasuki-cli
    VERBATIM)
