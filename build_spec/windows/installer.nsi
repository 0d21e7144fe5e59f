; Needs VERSION, OUTPUT, ICON, LICENCE, KILOBYTES, the lists INSTALL_FILES and REMOVE_FILES,
; and the saved games' SQUARE_EXTENSION, KNIGHT_EXTENSION, MIME_TYPE and TYPE_DESCRIPTION.
!ifdef WIDE
  Target amd64-unicode
!else
  Unicode true
!endif
!include MUI2.nsh
!include LogicLib.nsh
!include Integration.nsh

!define KEY "Software\Microsoft\Windows\CurrentVersion\Uninstall\MagicKnight"
!define GAME_TYPE "MagicKnight.Game"
!define TYPE_KEY "Software\Classes\${GAME_TYPE}"

!macro TakeExtension EXTENSION
  WriteRegStr HKCU "Software\Classes\.${EXTENSION}" "" "${GAME_TYPE}"
  WriteRegStr HKCU "Software\Classes\.${EXTENSION}" "Content Type" "${MIME_TYPE}"
!macroend

!macro ReleaseExtension EXTENSION
  ; Another program may have taken it over since.
  ReadRegStr $0 HKCU "Software\Classes\.${EXTENSION}" ""
  ${If} $0 == "${GAME_TYPE}"
    DeleteRegKey HKCU "Software\Classes\.${EXTENSION}"
  ${EndIf}
!macroend

Name "Magic Knight"
OutFile "${OUTPUT}"
InstallDir "$LOCALAPPDATA\Programs\Magic Knight"
InstallDirRegKey HKCU "${KEY}" InstallLocation
RequestExecutionLevel user
ManifestDPIAware true
SetCompressor /SOLID lzma
BrandingText "Magic Knight ${VERSION}"

VIProductVersion "${VERSION}.0"
VIAddVersionKey ProductName "Magic Knight"
VIAddVersionKey ProductVersion "${VERSION}"
VIAddVersionKey FileVersion "${VERSION}"
VIAddVersionKey FileDescription "Magic Knight installer"
VIAddVersionKey LegalCopyright "MIT licence"

!define MUI_ICON "${ICON}"
!define MUI_UNICON "${ICON}"
!define MUI_FINISHPAGE_RUN "$INSTDIR\magicknight.exe"
!insertmacro MUI_PAGE_DIRECTORY
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English

; A running program can't be opened for writing, and replacing half of it would break it.
!macro WaitUntilClosed FOLDER
  ${DoWhile} ${FileExists} "${FOLDER}\magicknight.exe"
    ClearErrors
    FileOpen $9 "${FOLDER}\magicknight.exe" a
    ${IfNot} ${Errors}
      FileClose $9
      ${Break}
    ${EndIf}
    ${If} ${Cmd} `MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "Close Magic Knight, then choose Retry." /SD IDCANCEL IDCANCEL`
      Abort
    ${EndIf}
  ${Loop}
!macroend

Section
  ; Only the older version's uninstaller knows which files that version had.
  ReadRegStr $0 HKCU "${KEY}" InstallLocation
  ${If} $0 != ""
  ${AndIf} ${FileExists} "$0\uninstall.exe"
    !insertmacro WaitUntilClosed $0
    ExecWait '"$0\uninstall.exe" /S _?=$0'
    Delete "$0\uninstall.exe"
    RMDir $0
  ${EndIf}

  !include /CHARSET=UTF8 "${INSTALL_FILES}"
  SetOutPath $INSTDIR
  File /oname=LICENSE.txt "${LICENCE}"
  WriteUninstaller "$INSTDIR\uninstall.exe"
  CreateShortcut "$SMPROGRAMS\Magic Knight.lnk" "$INSTDIR\magicknight.exe"

  WriteRegStr HKCU "${KEY}" DisplayName "Magic Knight"
  WriteRegStr HKCU "${KEY}" DisplayVersion "${VERSION}"
  WriteRegStr HKCU "${KEY}" DisplayIcon "$INSTDIR\magicknight.exe"
  WriteRegStr HKCU "${KEY}" Publisher "The Magic Knight authors"
  WriteRegStr HKCU "${KEY}" InstallLocation $INSTDIR
  WriteRegStr HKCU "${KEY}" UninstallString '"$INSTDIR\uninstall.exe"'
  WriteRegStr HKCU "${KEY}" QuietUninstallString '"$INSTDIR\uninstall.exe" /S'
  WriteRegDWORD HKCU "${KEY}" EstimatedSize ${KILOBYTES}
  WriteRegDWORD HKCU "${KEY}" NoModify 1
  WriteRegDWORD HKCU "${KEY}" NoRepair 1

  WriteRegStr HKCU "${TYPE_KEY}" "" "${TYPE_DESCRIPTION}"
  WriteRegStr HKCU "${TYPE_KEY}\DefaultIcon" "" "$INSTDIR\magicknight.exe,0"
  WriteRegStr HKCU "${TYPE_KEY}\shell\open\command" "" '"$INSTDIR\magicknight.exe" "%1"'
  !insertmacro TakeExtension ${SQUARE_EXTENSION}
  !insertmacro TakeExtension ${KNIGHT_EXTENSION}
  ${NotifyShell_AssocChanged}
SectionEnd

; File by file and never RMDir /r: the user may keep other things in the folder.
Section Uninstall
  !insertmacro WaitUntilClosed $INSTDIR
  !include /CHARSET=UTF8 "${REMOVE_FILES}"
  Delete "$INSTDIR\LICENSE.txt"
  Delete "$INSTDIR\uninstall.exe"
  RMDir $INSTDIR
  Delete "$SMPROGRAMS\Magic Knight.lnk"
  DeleteRegKey HKCU "${KEY}"

  DeleteRegKey HKCU "${TYPE_KEY}"
  !insertmacro ReleaseExtension ${SQUARE_EXTENSION}
  !insertmacro ReleaseExtension ${KNIGHT_EXTENSION}
  ${NotifyShell_AssocChanged}
SectionEnd
