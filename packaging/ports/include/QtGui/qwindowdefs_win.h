// Qt for Linux comes without this header, which declares the handles that Qt's classes take on Windows.
#pragma once

// NOLINTBEGIN(bugprone-reserved-identifier): the names are those of Windows.
using HBITMAP = struct HBITMAP__*;
using HDC = struct HDC__*;
using HICON = struct HICON__*;
using HINSTANCE = struct HINSTANCE__*;
using HMODULE = HINSTANCE;
using HMONITOR = struct HMONITOR__*;
using HRGN = struct HRGN__*;
using HWND = struct HWND__*;
using MSG = struct tagMSG;
// NOLINTEND(bugprone-reserved-identifier)
