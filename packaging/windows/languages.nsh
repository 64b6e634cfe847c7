; The installer follows the language of Windows. The texts other than English are model-translated.

!insertmacro MUI_LANGUAGE English
LangString AddToPath ${LANG_ENGLISH} "Add the retort command to PATH"
LangString DataIsKept ${LANG_ENGLISH} "Retort will be removed from this folder. Your chats, settings and downloads are kept."
LangString PathUnchanged ${LANG_ENGLISH} "Your PATH could not be changed, and is as it was."
LangString StillRunning ${LANG_ENGLISH} "Retort is running. Close it, then try again."

!insertmacro MUI_LANGUAGE German
LangString AddToPath ${LANG_GERMAN} "Den Befehl retort zu PATH hinzufügen"
LangString DataIsKept ${LANG_GERMAN} "Retort wird aus diesem Ordner entfernt. Ihre Chats, Einstellungen und Downloads bleiben erhalten."
LangString PathUnchanged ${LANG_GERMAN} "Ihr PATH ließ sich nicht ändern und ist unverändert."
LangString StillRunning ${LANG_GERMAN} "Retort läuft noch. Beenden Sie es und versuchen Sie es erneut."

!insertmacro MUI_LANGUAGE Spanish
LangString AddToPath ${LANG_SPANISH} "Añadir el comando retort a PATH"
LangString DataIsKept ${LANG_SPANISH} "Retort se quitará de esta carpeta. Sus chats, ajustes y descargas se conservan."
LangString PathUnchanged ${LANG_SPANISH} "No se pudo cambiar su PATH, que queda como estaba."
LangString StillRunning ${LANG_SPANISH} "Retort está en ejecución. Ciérrelo y vuelva a intentarlo."

!insertmacro MUI_LANGUAGE SimpChinese
LangString AddToPath ${LANG_SIMPCHINESE} "将 retort 命令添加到 PATH"
LangString DataIsKept ${LANG_SIMPCHINESE} "将从此文件夹中移除 Retort。你的聊天、设置和下载内容会保留。"
LangString PathUnchanged ${LANG_SIMPCHINESE} "无法更改你的 PATH，它保持原样。"
LangString StillRunning ${LANG_SIMPCHINESE} "Retort 正在运行。请先关闭它，然后重试。"
