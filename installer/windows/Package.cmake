# Run in the build folder; the results go to its package/.
set(out ${CMAKE_CURRENT_BINARY_DIR}/package)
set(stage ${out}/Tasuki)
file(REMOVE_RECURSE ${out})
execute_process(COMMAND ${CMAKE_COMMAND} --install . --prefix ${stage}
    OUTPUT_QUIET COMMAND_ERROR_IS_FATAL ANY)

# The uninstaller names every file, so that it removes nothing of the user's.
file(GLOB_RECURSE paths LIST_DIRECTORIES true RELATIVE ${stage} ${stage}/*)
list(SORT paths ORDER DESCENDING)
foreach(path IN LISTS paths)
    string(REPLACE "/" "\\" name "${path}")
    if(IS_DIRECTORY ${stage}/${path})
        file(APPEND ${out}/installed.nsh "RMDir \"$INSTDIR\\${name}\"\n")
    else()
        file(APPEND ${out}/installed.nsh "Delete \"$INSTDIR\\${name}\"\n")
    endif()
endforeach()

file(COPY ${SOURCE}/installer/windows/tasuki.nsi ${SOURCE}/resources/icons/tasuki.ico DESTINATION ${out})
execute_process(COMMAND makensis -V2 -WX -INPUTCHARSET UTF8 -DVERSION=${VERSION} tasuki.nsi
    WORKING_DIRECTORY ${out} COMMAND_ERROR_IS_FATAL ANY)
execute_process(COMMAND ${CMAKE_COMMAND} -E tar cf tasuki-portable.zip --format=zip Tasuki
    WORKING_DIRECTORY ${out} COMMAND_ERROR_IS_FATAL ANY)
