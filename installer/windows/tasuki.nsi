; For one user, with no administrator. The data folder, %LOCALAPPDATA%\Tasuki, is never touched.
!if /FileExists "${NSISDIR}/Stubs/zlib_solid-amd64-unicode"
    ; The 32-bit stub does nothing under a 64-bit Wine.
    Target amd64-unicode
!else
    Unicode true
!endif
!include MUI2.nsh
!define KEY "Software\Microsoft\Windows\CurrentVersion\Uninstall\Tasuki"

Name "Tasuki"
OutFile "tasuki-setup.exe"
InstallDir "$LOCALAPPDATA\Programs\Tasuki"
InstallDirRegKey HKCU "${KEY}" "InstallLocation"
RequestExecutionLevel user
ManifestDPIAware true
; LZMA would be 30% smaller, and take four minutes of every build.
SetCompressor /SOLID zlib

!define MUI_ICON "tasuki.ico"
!define MUI_UNICON "tasuki.ico"
!define MUI_FINISHPAGE_RUN "$INSTDIR\tasuki.exe"
!insertmacro MUI_PAGE_WELCOME
!insertmacro MUI_PAGE_DIRECTORY
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English
!insertmacro MUI_LANGUAGE Japanese

VIProductVersion "${VERSION}.0"
VIAddVersionKey /LANG=0 ProductName "Tasuki"
VIAddVersionKey /LANG=0 FileDescription "Tasuki Setup"
VIAddVersionKey /LANG=0 FileVersion "${VERSION}"
VIAddVersionKey /LANG=0 LegalCopyright "MIT licence"

LangString InUse ${LANG_ENGLISH} "Tasuki is running, and may be following a run. Quit it from its window or the tray, then retry."
LangString InUse ${LANG_JAPANESE} "Tasuki が起動しています。実行中のジョブがあるかもしれません。ウィンドウまたはトレイから終了して、再試行してください。"

; A running program cannot be opened for writing. It is never ended from here: a VM may depend on it.
!macro WaitUntilClosed PROGRAM
    ${DoWhile} ${FileExists} "$INSTDIR\${PROGRAM}"
        ClearErrors
        FileOpen $0 "$INSTDIR\${PROGRAM}" a
        ${IfNot} ${Errors}
            FileClose $0
            ${Break}
        ${EndIf}
        ${If} ${Cmd} `MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "$(InUse)" /SD IDCANCEL IDCANCEL`
            Abort
        ${EndIf}
    ${Loop}
!macroend

Section
    !insertmacro WaitUntilClosed tasuki.exe
    !insertmacro WaitUntilClosed tasuki-cli.exe
    ; The old version knows its own files.
    ${If} ${FileExists} "$INSTDIR\uninstall-tasuki.exe"
        ExecWait '"$INSTDIR\uninstall-tasuki.exe" /S _?=$INSTDIR'
    ${EndIf}
    SetOutPath "$INSTDIR"
    File /r "Tasuki\*"
    WriteUninstaller "$INSTDIR\uninstall-tasuki.exe"
    CreateShortcut "$SMPROGRAMS\Tasuki.lnk" "$INSTDIR\tasuki.exe"
    WriteRegStr HKCU "${KEY}" "DisplayName" "Tasuki"
    WriteRegStr HKCU "${KEY}" "DisplayVersion" "${VERSION}"
    WriteRegStr HKCU "${KEY}" "DisplayIcon" "$INSTDIR\tasuki.exe"
    WriteRegStr HKCU "${KEY}" "InstallLocation" "$INSTDIR"
    WriteRegStr HKCU "${KEY}" "UninstallString" '"$INSTDIR\uninstall-tasuki.exe"'
    WriteRegDWORD HKCU "${KEY}" "NoModify" 1
    WriteRegDWORD HKCU "${KEY}" "NoRepair" 1
SectionEnd

Section Uninstall
    !insertmacro WaitUntilClosed tasuki.exe
    !insertmacro WaitUntilClosed tasuki-cli.exe
    !include installed.nsh
    Delete "$INSTDIR\uninstall-tasuki.exe"
    Delete "$SMPROGRAMS\Tasuki.lnk"
    RMDir "$INSTDIR"
    DeleteRegKey HKCU "${KEY}"
SectionEnd
