; The installer for one user, which needs no administrator. make_packages.py builds it.
;
;   /S          asks nothing
;   /PATH=yes   adds the folder to the user's PATH; "no" does not. An upgrade keeps the earlier choice.
;   /D=FOLDER   comes last, without quotes

Target amd64-unicode
Name Retort
OutFile "${OUTPUT}"
RequestExecutionLevel user
ManifestDPIAware true
SetCompressor /SOLID lzma
AllowSkipFiles off
BrandingText "Retort ${VERSION}"

!define KEY "Software\Microsoft\Windows\CurrentVersion\Uninstall\Retort"
InstallDir "$LOCALAPPDATA\Programs\Retort"
InstallDirRegKey HKCU "${KEY}" InstallLocation

!include FileFunc.nsh
!include LogicLib.nsh
!include MUI2.nsh
!include Sections.nsh
!include "${FILE_LISTS}"
!include user_path.nsh

!define MUI_ICON "${ICON}"
!define MUI_UNICON "${ICON}"
!define MUI_COMPONENTSPAGE_NODESC
!define MUI_FINISHPAGE_RUN "$INSTDIR\retort.exe"
!insertmacro MUI_PAGE_COMPONENTS
!insertmacro MUI_PAGE_DIRECTORY
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!define MUI_UNCONFIRMPAGE_TEXT_TOP "$(DataIsKept)"
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!include languages.nsh

VIProductVersion "${VERSION}.0"
VIAddVersionKey /LANG=0 ProductName Retort
VIAddVersionKey /LANG=0 FileDescription "Retort Setup"
VIAddVersionKey /LANG=0 FileVersion "${VERSION}"
VIAddVersionKey /LANG=0 LegalCopyright "MIT licence"

; A program that is running cannot be opened for writing.
!macro WaitUntilClosed FILE
    ${DoWhile} ${FileExists} "${FILE}"
        ClearErrors
        FileOpen $0 "${FILE}" a
        ${IfNot} ${Errors}
            FileClose $0
            ${Break}
        ${EndIf}
        ${IfNot} ${Cmd} `MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "$(StillRunning)" /SD IDCANCEL IDRETRY`
            Abort "$(StillRunning)"
        ${EndIf}
    ${Loop}
!macroend

!macro WaitUntilAllClosed FOLDER
    !insertmacro WaitUntilClosed "${FOLDER}\retort.com"
    !insertmacro WaitUntilClosed "${FOLDER}\retort.exe"
!macroend

; Only its own uninstaller knows which files the old version has.
Function RemoveOldVersion
    ReadRegStr $1 HKCU "${KEY}" InstallLocation
    ${If} $1 != ""
    ${AndIf} ${FileExists} "$1\uninstall.exe"
        !insertmacro WaitUntilAllClosed $1
        ExecWait '"$1\uninstall.exe" /S _?=$1'
        Delete "$1\uninstall.exe"
        RMDir $1
    ${EndIf}
FunctionEnd

Section Retort
    SectionIn RO
    !insertmacro WaitUntilAllClosed $INSTDIR
    Call RemoveOldVersion

    ; First, so that an installation that fails half way can be removed.
    SetOutPath $INSTDIR
    WriteUninstaller "$INSTDIR\uninstall.exe"
    WriteRegStr HKCU "${KEY}" DisplayName Retort
    WriteRegStr HKCU "${KEY}" DisplayVersion "${VERSION}"
    WriteRegStr HKCU "${KEY}" DisplayIcon "$INSTDIR\retort.exe"
    WriteRegStr HKCU "${KEY}" InstallLocation $INSTDIR
    WriteRegStr HKCU "${KEY}" UninstallString '"$INSTDIR\uninstall.exe"'
    WriteRegStr HKCU "${KEY}" QuietUninstallString '"$INSTDIR\uninstall.exe" /S'
    WriteRegDWORD HKCU "${KEY}" EstimatedSize ${SIZE_KIB}
    WriteRegDWORD HKCU "${KEY}" NoModify 1
    WriteRegDWORD HKCU "${KEY}" NoRepair 1

    !insertmacro InstallFiles
    CreateShortcut /NoWorkingDir "$SMPROGRAMS\Retort.lnk" "$INSTDIR\retort.exe"
SectionEnd

Section /o "$(AddToPath)" PathSection
    !insertmacro ChangeUserPath add
    ${If} $0 == changed
        WriteRegDWORD HKCU "${KEY}" AddedToPath 1
    ${ElseIf} $0 == failed
        MessageBox MB_ICONEXCLAMATION "$(PathUnchanged)" /SD IDOK
    ${EndIf}
SectionEnd

Function .onInit
    ReadRegDWORD $0 HKCU "${KEY}" AddedToPath
    ${GetParameters} $1
    ${GetOptions} $1 /PATH= $1
    ${If} $0 == 1
    ${AndIf} $1 != no
    ${OrIf} $1 == yes
        !insertmacro SelectSection ${PathSection}
    ${EndIf}
FunctionEnd

; Chats, settings and downloads are elsewhere, and no folder is removed with anything in it.
Section Uninstall
    !insertmacro WaitUntilAllClosed $INSTDIR
    ReadRegDWORD $0 HKCU "${KEY}" AddedToPath
    ${If} $0 == 1
        !insertmacro ChangeUserPath remove
    ${EndIf}
    Delete "$SMPROGRAMS\Retort.lnk"
    !insertmacro RemoveFiles
    Delete "$INSTDIR\uninstall.exe"
    RMDir $INSTDIR
    DeleteRegKey HKCU "${KEY}"
SectionEnd
