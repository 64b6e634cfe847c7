#pragma once

#include "core/base/platform/win32/nt_file.h"

/// Access by one name at a time, relative to an open folder, through no link or junction.
///
/// A name means only the file that is spelled exactly so. Otherwise .GIT and GIT~1 would lead into .git, and a
/// sandbox that renames a.txt to A.txt would have the one file deleted.
namespace retort::win32 {

// The errors that callers put in their own words.
inline constexpr DWORD unstorableName = ERROR_INVALID_NAME;
inline constexpr DWORD takenInOtherSpelling = ERROR_DUP_NAME;
inline constexpr DWORD wrongKind = ERROR_CANT_ACCESS_FILE;

/// The path is the user's, with a drive or a share, so any spelling will do. Its length has no limit.
Outcome<Handle> openFolderPath(std::wstring path);
/// As the system spells it, with links resolved as far as it exists.
std::wstring finalPath(const std::wstring& path);

Outcome<Handle> openFolder(HANDLE folder, std::wstring_view name);
Outcome<Handle> openFile(HANDLE folder, std::wstring_view name);
Outcome<FileFacts> factsOf(HANDLE folder, std::wstring_view name);

Outcome<Handle> createFile(HANDLE folder, std::wstring_view name);
Outcome<> makeFolder(HANDLE folder, std::wstring_view name);
/// Replaces a file or link that has the new name, which is in `target` if that is given.
Outcome<> rename(HANDLE folder, std::wstring_view name, std::wstring_view newName, HANDLE target = nullptr);
/// In nanoseconds since 1970.
Outcome<> setModified(HANDLE folder, std::wstring_view name, std::int64_t time);
/// Or a link, but not what it leads to.
Outcome<> removeFile(HANDLE folder, std::wstring_view name);
Outcome<> removeEmptyFolder(HANDLE folder, std::wstring_view name);
/// With all that it holds, as far as it can.
void removeTree(const std::wstring& path);

/// Excludes every other handle of the folder, in any process, until unlock() or the end of this process.
bool tryLock(HANDLE folder);
void unlock(HANDLE folder);

} // namespace retort::win32
