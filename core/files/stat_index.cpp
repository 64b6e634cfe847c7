#include "core/files/stat_index.h"

#include <QDataStream>
#include <QSaveFile>

namespace retort {
namespace {

constexpr auto streamVersion = QDataStream::Qt_6_8;
constexpr QByteArrayView heading = "Retort stat index 3\n";

void write(QDataStream& stream, const SnapshotEntry& entry)
{
    const FileStatus& status = entry.status;
    stream << entry.name << entry.hash.toLatin1() << status.size << status.executable << status.inode
           << qint64(status.modified.count()) << qint64(status.changed.count()) << qint32(status.mode.value_or(-1));
}

SnapshotEntry read(QDataStream& stream, const QString& folder)
{
    SnapshotEntry entry{.settled = true};
    FileStatus& status = entry.status;
    QByteArray hash;
    qint64 modified = 0;
    qint64 changed = 0;
    qint32 mode = -1;
    stream >> entry.name >> hash >> status.size >> status.executable >> status.inode >> modified >> changed >> mode;
    if (mode >= 0)
        status.mode = mode;
    entry.path = childPath(folder, entry.name);
    entry.hash = QString::fromLatin1(hash);
    status.kind = hash.isEmpty() ? FileStatus::Kind::Folder : FileStatus::Kind::File;
    status.modified = std::chrono::nanoseconds(modified);
    status.changed = std::chrono::nanoseconds(changed);
    return entry;
}

} // namespace

void saveStatIndex(const Snapshot& snapshot, const QString& file)
{
    QByteArray content;
    QDataStream stream(&content, QIODevice::WriteOnly);
    stream.setVersion(streamVersion);
    const auto isWorthKeeping = [](const SnapshotEntry& entry) { return entry.settled && entry.whyNotKept.isEmpty(); };
    for (const auto& [folder, listing] : snapshot.listings.asKeyValueRange()) {
        stream << folder << qint64(std::ranges::count_if(listing, isWorthKeeping));
        for (const SnapshotEntry& entry : listing) {
            if (isWorthKeeping(entry))
                write(stream, entry);
        }
    }
    QSaveFile output(file);
    if (output.open(QIODevice::WriteOnly) && output.write(heading.data(), heading.size()) > 0 &&
        output.write(content) == content.size())
        output.commit();
}

Snapshot loadStatIndex(const QString& file)
{
    QFile input(file);
    if (!input.open(QIODevice::ReadOnly) || input.read(heading.size()) != heading)
        return {};
    QDataStream stream(input.readAll());
    stream.setVersion(streamVersion);
    Snapshot snapshot;
    while (!stream.atEnd()) {
        QString folder;
        qint64 count = 0;
        stream >> folder >> count;
        Listing& listing = snapshot.listings[folder];
        for (; count > 0 && stream.status() == QDataStream::Ok; --count)
            listing << read(stream, folder);
        if (stream.status() != QDataStream::Ok)
            return {};
    }
    return snapshot;
}

} // namespace retort
