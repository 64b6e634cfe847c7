#pragma once

#include <QMap>
#include <QSet>
#include <QString>

namespace retort {

struct MirrorLimits {
    qint64 fileBytes = 2LL << 30;
    qint64 copyBytes = 8LL << 30;  ///< In one direction, for one run.
    qsizetype entries = 20'000;    ///< Files and folders, of those here.
    qsizetype farEntries = 40'000; ///< More, so that results come back to a crowded workspace too.
    qsizetype depth = 32;
    QSet<QByteArray> hidden; ///< The relative paths of files that stay here.

    static constexpr qsizetype pathBytes = 4096;
    static constexpr qint64 pieceBytes = 64 << 10; ///< A file travels in pieces of this size.
};

/// What one side has at a path.
struct MirrorEntry {
    /// Only files and folders travel.
    enum class Kind { Absent, File, Folder, Special, TooLarge, Unreadable };

    Kind kind = Kind::Absent;
    qint64 size = 0;
    QByteArray hash; ///< SHA-256, in hexadecimal.
    bool executable = false;

    bool travels() const { return kind == Kind::File || kind == Kind::Folder; }
    bool operator==(const MirrorEntry&) const = default;
};

/// By relative path, so a folder comes before what it holds. Paths are bytes, as they need not be valid text.
using MirrorListing = QMap<QByteArray, MirrorEntry>;

} // namespace retort
