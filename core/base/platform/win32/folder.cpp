#include "core/base/platform/win32/folder.h"

#include "core/base/platform/win32/names.h"

#include <algorithm>
#include <map>
#include <mutex>

namespace retort::win32 {
namespace {

using nt::Opening;

constexpr DWORD shareAll = FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE;
constexpr int deepestRemoval = 1000;

struct Opened {
    Handle handle;
    FileFacts facts;
};

/// Absolute, with backslashes, and in the form that lifts the limit of 260 characters.
std::wstring extended(const std::wstring& path)
{
    std::wstring full(GetFullPathNameW(path.c_str(), 0, nullptr, nullptr), L'\0');
    full.resize(GetFullPathNameW(path.c_str(), DWORD(full.size()), full.data(), nullptr));
    if (full.starts_with(LR"(\\?\)"))
        return full;
    return full.starts_with(LR"(\\)") ? LR"(\\?\UNC)" + full.substr(1) : LR"(\\?\)" + full;
}

/// Where the drive or the share ends, in an extended path.
std::size_t rootLength(const std::wstring& path)
{
    const std::size_t first = path.starts_with(LR"(\\?\UNC\)") ? path.find(L'\\', 8) : 3;
    return first == std::wstring::npos ? path.size() : std::min(path.find(L'\\', first + 1), path.size());
}

/// Follows links.
Outcome<Handle> openPath(const std::wstring& path)
{
    HANDLE file = CreateFileW(path.c_str(), FILE_READ_ATTRIBUTES, shareAll, nullptr, OPEN_EXISTING,
                              FILE_FLAG_BACKUP_SEMANTICS, nullptr);
    if (file == INVALID_HANDLE_VALUE)
        return refusal();
    return Handle(file);
}

/// What the folder has that the system would take the name for.
Outcome<ListedName> lookUp(HANDLE folder, std::wstring_view name)
{
    if (!isStorableName(name))
        return refusal(unstorableName);
    return nt::list(folder, 8, name).and_then([&](const std::vector<ListedName>& found) -> Outcome<ListedName> {
        if (found.empty())
            return refusal(ERROR_FILE_NOT_FOUND);
        const auto exact = std::ranges::find(found, name, &ListedName::name);
        return exact == found.end() ? found.front() : *exact;
    });
}

/// The name can come to mean something else at any moment, so what counts is the handle.
Outcome<Opened> openListed(HANDLE folder, const ListedName& listed, ACCESS_MASK access)
{
    Outcome<Handle> handle = nt::open(folder, listed.name, access);
    Outcome<FileFacts> facts = handle ? nt::facts(handle->get()) : refusal(handle.error());
    if (!facts)
        return refusal(facts.error());
    if (listed.kind == FileKind::Link)
        facts->kind = FileKind::Link;
    return Opened{std::move(*handle), *facts};
}

Outcome<Opened> openExactly(HANDLE folder, std::wstring_view name, ACCESS_MASK access)
{
    return lookUp(folder, name).and_then([&](const ListedName& listed) -> Outcome<Opened> {
        return listed.name == name ? openListed(folder, listed, access) : refusal(ERROR_FILE_NOT_FOUND);
    });
}

Outcome<Handle> expect(FileKind kind, Outcome<Opened> opened)
{
    if (!opened || opened->facts.kind != kind)
        return refusal(opened ? wrongKind : opened.error());
    return std::move(opened->handle);
}

Outcome<> checkMayBeGiven(HANDLE folder, std::wstring_view name)
{
    const Outcome<ListedName> listed = lookUp(folder, name);
    if (listed ? listed->name != name : listed.error() != ERROR_FILE_NOT_FOUND)
        return refusal(listed ? takenInOtherSpelling : listed.error());
    return {};
}

Outcome<> removeIf(bool isFolder, HANDLE folder, std::wstring_view name)
{
    return openExactly(folder, name, DELETE).and_then([&](const Opened& opened) -> Outcome<> {
        return (opened.facts.kind == FileKind::Folder) == isFolder ? nt::remove(opened.handle.get())
                                                                   : refusal(wrongKind);
    });
}

void removeListed(HANDLE folder, const ListedName& listed, int depth)
{
    const Outcome<Opened> opened = openListed(folder, listed, DELETE);
    if (!opened)
        return;
    if (opened->facts.kind == FileKind::Folder && depth < deepestRemoval) {
        for (const ListedName& inner : nt::list(opened->handle.get(), SIZE_MAX).value_or(std::vector<ListedName>()))
            removeListed(opened->handle.get(), inner, depth + 1);
    }
    std::ignore = nt::remove(opened->handle.get());
}

std::mutex locksMutex;
std::map<HANDLE, Handle> locks;

} // namespace

Outcome<Handle> openFolderPath(std::wstring path)
{
    path = extended(path);
    std::size_t end = rootLength(path);
    Outcome<Handle> reached = openPath(path.substr(0, end) + L'\\');
    while (reached && end + 1 < path.size()) {
        const std::size_t start = end + 1;
        end = std::min(path.find(L'\\', start), path.size());
        const std::wstring name = path.substr(start, end - start);
        if (!isStorableName(name))
            return refusal(unstorableName);
        // A folder on the way may be closed to listing.
        const ListedName listed = lookUp(reached->get(), name).value_or(ListedName{name, FileKind::Folder});
        reached = expect(FileKind::Folder, openListed(reached->get(), listed, 0));
    }
    return reached;
}

std::wstring finalPath(const std::wstring& path)
{
    std::wstring result = extended(path);
    const std::size_t root = rootLength(result);
    for (std::size_t end = result.size(); end >= root; end = result.rfind(L'\\', end - 1)) {
        const Outcome<Handle> existing = openPath(result.substr(0, end) + (end == root ? L"\\" : L""));
        std::wstring real(existing ? GetFinalPathNameByHandleW(existing->get(), nullptr, 0, 0) + 1 : 0, L'\0');
        if (existing)
            real.resize(GetFinalPathNameByHandleW(existing->get(), real.data(), DWORD(real.size()), 0));
        if (!real.empty()) {
            result.replace(0, end + (real.ends_with(L'\\') ? 1 : 0), real);
            break;
        }
    }
    return result.starts_with(LR"(\\?\UNC\)") ? L'\\' + result.substr(7) : result.substr(4);
}

Outcome<Handle> openFolder(HANDLE folder, std::wstring_view name)
{
    return expect(FileKind::Folder, openExactly(folder, name, 0));
}

Outcome<Handle> openFile(HANDLE folder, std::wstring_view name)
{
    Outcome<Opened> opened = openExactly(folder, name, FILE_READ_DATA);
    if (!opened || opened->facts.kind != FileKind::File || !opened->facts.isPlaceholder)
        return expect(FileKind::File, std::move(opened));
    // Read as it is, a placeholder may be empty.
    Outcome<Handle> filled = nt::open(opened->handle.get(), {}, FILE_READ_DATA, Opening::ThroughDriver);
    const Outcome<FileFacts> facts = filled ? nt::facts(filled->get()) : refusal(filled.error());
    if (!facts || facts->id != opened->facts.id || facts->volume != opened->facts.volume)
        return refusal(facts ? wrongKind : facts.error());
    return filled;
}

Outcome<FileFacts> factsOf(HANDLE folder, std::wstring_view name)
{
    return openExactly(folder, name, 0).transform([](const Opened& opened) { return opened.facts; });
}

Outcome<Handle> createFile(HANDLE folder, std::wstring_view name)
{
    return checkMayBeGiven(folder, name).and_then([&] {
        return nt::open(folder, name, FILE_GENERIC_WRITE, Opening::NewFile);
    });
}

Outcome<> makeFolder(HANDLE folder, std::wstring_view name)
{
    return checkMayBeGiven(folder, name)
        .and_then([&] { return nt::open(folder, name, FILE_LIST_DIRECTORY, Opening::NewFolder); })
        .transform([](const Handle&) {});
}

Outcome<> rename(HANDLE folder, std::wstring_view name, std::wstring_view newName, HANDLE target)
{
    target = target ? target : folder;
    const Outcome<Opened> source =
        checkMayBeGiven(target, newName).and_then([&] { return openExactly(folder, name, DELETE); });
    if (!source)
        return refusal(source.error());
    const Outcome<> renamed = nt::rename(source->handle.get(), target, newName);
    if (renamed)
        return renamed;

    // FAT and network drives replace no file that is open, but they let it step aside.
    const Outcome<Opened> old = openExactly(target, newName, DELETE);
    if (!old || old->facts.kind == FileKind::Folder ||
        !nt::rename(old->handle.get(), target, L".retort-replaced-" + std::to_wstring(old->facts.id)))
        return renamed;
    const Outcome<> retried = nt::rename(source->handle.get(), target, newName);
    std::ignore = retried ? nt::remove(old->handle.get()) : nt::rename(old->handle.get(), target, newName);
    return retried;
}

Outcome<> setModified(HANDLE folder, std::wstring_view name, std::int64_t time)
{
    constexpr std::int64_t ticksUntil1970 = 116'444'736'000'000'000;
    const auto ticks = std::uint64_t(time / 100 + ticksUntil1970);
    const FILETIME modified{DWORD(ticks), DWORD(ticks >> 32)};
    const Outcome<Opened> file = openExactly(folder, name, FILE_WRITE_ATTRIBUTES);
    if (!file)
        return refusal(file.error());
    if (!SetFileTime(file->handle.get(), nullptr, nullptr, &modified))
        return refusal(GetLastError());
    return {};
}

Outcome<> removeFile(HANDLE folder, std::wstring_view name)
{
    return removeIf(false, folder, name);
}

Outcome<> removeEmptyFolder(HANDLE folder, std::wstring_view name)
{
    return removeIf(true, folder, name);
}

void removeTree(const std::wstring& path)
{
    const std::wstring full = extended(path);
    const std::size_t nameStart = full.rfind(L'\\') + 1;
    const Outcome<Handle> parent = openPath(full.substr(0, nameStart));
    const Outcome<ListedName> listed = parent ? lookUp(parent->get(), full.substr(nameStart)) : refusal(parent.error());
    if (listed)
        removeListed(parent->get(), *listed, 0);
}

// Windows cannot lock a folder. The lock is an object named after it, which lasts only while somebody holds it.
bool tryLock(HANDLE folder)
{
    const std::scoped_lock guard(locksMutex);
    const Outcome<FileFacts> facts = nt::facts(folder);
    // Some network drives number no files, which must not keep code from running there.
    if (locks.contains(folder) || !facts || facts->id == 0)
        return true;
    const std::wstring name =
        L"Global\\retort-folder-" + std::to_wstring(facts->volume) + L'-' + std::to_wstring(facts->id);
    SetLastError(ERROR_SUCCESS);
    Handle lock(CreateEventW(nullptr, TRUE, FALSE, name.c_str()));
    if (GetLastError() == ERROR_ALREADY_EXISTS || GetLastError() == ERROR_ACCESS_DENIED)
        return false;
    locks[folder] = std::move(lock);
    return true;
}

void unlock(HANDLE folder)
{
    const std::scoped_lock guard(locksMutex);
    locks.erase(folder);
}

} // namespace retort::win32
