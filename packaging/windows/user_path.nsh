; Changes the user's PATH in a buffer of its own size. NSIS's strings end at 1024 characters, and would cut it short.

!include LogicLib.nsh
!include WinMessages.nsh

; ACTION is add or remove, and concerns $INSTDIR. Leaves changed, unchanged or failed in $0, and spoils $1 to $7.
!macro ChangeUserPath ACTION
    StrCpy $0 failed
    ; $1 is the key. The numbers are HKEY_CURRENT_USER, and the rights to read and set values.
    System::Call 'advapi32::RegCreateKeyExW(p -2147483647, w "Environment", i 0, p 0, i 0, i 3, p 0, *p .r1, p 0) i .r7'
    ${If} $7 = 0
        ; $2 is the value's type, $3 its size in bytes, and $4 the buffer, which is zeroed.
        System::Call 'advapi32::RegQueryValueExW(p r1, w "Path", p 0, *i .r2, p 0, *i .r3) i .r7'
        ${If} $7 = 2 ; There is none yet.
            StrCpy $2 2
            StrCpy $3 0
            StrCpy $7 0
        ${EndIf}
        IntOp $4 ${NSIS_MAX_STRLEN} * 4
        IntOp $4 $4 + $3
        System::Alloc $4
        Pop $4
        ; The text is held as ";a;b;", so that every entry has both neighbours. The value itself starts at $5.
        IntPtrOp $5 $4 + 2
        ${If} $4 P<> 0
        ${AndIf} $3 > 0
            System::Call 'advapi32::RegQueryValueExW(p r1, w "Path", p 0, p 0, p r5, *i r3) i .r7'
        ${EndIf}
        ${If} $4 P<> 0
        ${AndIf} $7 = 0
        ${AndIf} $2 >= 1 ; REG_SZ or REG_EXPAND_SZ
        ${AndIf} $2 <= 2
            !insertmacro EditPathBuffer ${ACTION}
        ${EndIf}
        System::Free $4
        System::Call 'advapi32::RegCloseKey(p r1)'
    ${EndIf}
    ${If} $0 == changed
        SendMessage ${HWND_BROADCAST} ${WM_SETTINGCHANGE} 0 "STR:Environment" /TIMEOUT=2000
    ${EndIf}
!macroend

!macro EditPathBuffer ACTION
    System::Call '*$4(&i2 59)'
    System::Call 'kernel32::lstrlenW(p r5) i .r3'
    ${If} $3 > 0
        System::Call 'kernel32::lstrcatW(p r4, w ";")'
    ${EndIf}
    StrCpy $7 ";$INSTDIR;"
    System::Call 'shlwapi::StrStrIW(p r4, w r7) p .r6'
    StrCpy $0 unchanged
    !if ${ACTION} == add
        ${If} $6 P= 0
            StrCpy $7 "$INSTDIR;"
            System::Call 'kernel32::lstrcatW(p r4, w r7)'
            StrCpy $0 changed
        ${EndIf}
    !else
        ${If} $6 P<> 0
            StrLen $7 ";$INSTDIR"
            IntOp $7 $7 * 2
            IntPtrOp $7 $6 + $7
            System::Call 'kernel32::lstrlenW(p r7) i .r3'
            IntOp $3 $3 + 1
            IntOp $3 $3 * 2
            System::Call 'ntdll::RtlMoveMemory(p r6, p r7, p r3)'
            StrCpy $0 changed
        ${EndIf}
    !endif
    ${If} $0 == changed
        System::Call 'kernel32::lstrlenW(p r5) i .r3'
        IntOp $3 $3 * 2
        ${If} $3 = 0
            System::Call 'advapi32::RegDeleteValueW(p r1, w "Path") i .r7'
        ${Else}
            ; The last semicolon becomes the terminator.
            IntPtrOp $6 $4 + $3
            System::Call '*$6(&i2 0)'
            System::Call 'advapi32::RegSetValueExW(p r1, w "Path", i 0, i r2, p r5, i r3) i .r7'
        ${EndIf}
        ${If} $7 != 0
            StrCpy $0 failed
        ${EndIf}
    ${EndIf}
!macroend
