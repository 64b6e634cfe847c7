#pragma once

#include "core/base/result.h"

#include <QCoreApplication>
#include <QFile>

#include <chrono>
#include <memory>
#include <optional>
#include <utility>

namespace retort {

struct FileStatus {
    enum class Kind { File, Folder, Link, Special };

    Kind kind = Kind::Special;
    qint64 size = 0;
    bool executable = false;
    quint64 inode = 0;
    std::chrono::nanoseconds modified{}; ///< Since 1970.
    std::chrono::nanoseconds changed{};  ///< Unlike `modified`, a program cannot set it back.
    std::optional<int> mode;             ///< The permission bits of a file or folder, where the system has them.

    bool operator==(const FileStatus&) const = default;
};

/// A regular file open for reading, with the status of the descriptor rather than of its name.
struct OpenFile {
    std::unique_ptr<QFile> file;
    FileStatus status;
};

/// An open folder. Sandboxed code may swap any name for a link at any moment, so every access takes one name,
/// relative to the handle, and follows no link. Names are bytes, as they need not be valid text.
class FolderHandle {
    Q_DECLARE_TR_FUNCTIONS(FolderHandle)

public:
    /// Fails if any part of the absolute path is a link.
    static Result<FolderHandle> open(const QString& canonicalPath);

    FolderHandle(FolderHandle&& other) noexcept : m_descriptor(std::exchange(other.m_descriptor, -1)) {}
    FolderHandle& operator=(FolderHandle&& other) noexcept;
    ~FolderHandle();

    /// Descends by one name at a time.
    Result<FolderHandle> folder(const QByteArrayList& names) const;

    /// In no order.
    Result<QByteArrayList> names(qsizetype maxCount) const;

    /// The folder's own status, where the file system is known to change it whenever a name comes or goes.
    std::optional<FileStatus> stampOfNames() const;

    Result<FileStatus> status(const QByteArray& name) const;
    Result<OpenFile> openFile(const QByteArray& name) const;

    /// Fails if the name is taken, even by a dangling link.
    Result<std::unique_ptr<QFile>> createFile(const QByteArray& name) const;
    void removeFile(const QByteArray& name) const;
    /// Replaces a file or link that has the new name.
    Result<> rename(const QByteArray& name, const QByteArray& newName) const;
    /// The same, into another folder of this disk.
    Result<> move(const QByteArray& name, const FolderHandle& target, const QByteArray& newName) const;
    Result<> makeFolder(const QByteArray& name) const;
    void removeEmptyFolder(const QByteArray& name) const;

    Result<QByteArray> readLink(const QByteArray& name) const;
    Result<> makeLink(const QByteArray& name, const QByteArray& target) const;
    Result<> setMode(const QByteArray& name, int mode) const;
    Result<> setModified(const QByteArray& name, std::chrono::nanoseconds time) const;

    /// Excludes other handles, in any process, until this one is closed. False if another holds the lock.
    bool tryLock() const;
    void waitForLock() const;

private:
    explicit FolderHandle(int descriptor) : m_descriptor(descriptor) {}

    int m_descriptor;
};

/// Makes the empty target share the source's blocks, where the file system can.
bool cloneContent(const QFile& source, const QFile& target);

} // namespace retort
