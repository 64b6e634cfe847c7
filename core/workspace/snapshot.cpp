#include "core/workspace/snapshot.h"

#include "core/workspace/self_running_files.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

#include <algorithm>

namespace retort {
namespace {

bool isKnownAbsent(const Snapshot& snapshot, const QString& path)
{
    if (snapshot.files.contains(path))
        return false;
    for (QString folder = path; !folder.isEmpty();) {
        folder.truncate(std::max<qsizetype>(folder.lastIndexOf('/'), 0));
        if (snapshot.partialFolders.contains(folder))
            return false;
    }
    return true;
}

bool differs(const SnapshotEntry& before, const SnapshotEntry& after)
{
    if (before.hash.isEmpty() || after.hash.isEmpty())
        return before.status != after.status;
    return before.hash != after.hash || before.status.executable != after.status.executable;
}

FileChange describe(FileChange::Kind kind, const QString& path, const SnapshotEntry& entry)
{
    QStringList notes{entry.whyNotKept};
    if (kind != FileChange::Kind::Deleted && isRunByOtherPrograms(path)) {
        notes.prepend(QCoreApplication::translate(
            "Snapshot", "Other programs may run this file by themselves, outside the sandbox. Read it first."));
    }
    return {kind, {path, entry.hash, entry.status.size}, notes.join(' ').trimmed()};
}

} // namespace

QByteArray Snapshot::manifest() const
{
    QJsonArray listed;
    for (const auto& [path, entry] : files.asKeyValueRange()) {
        QJsonObject file{{"path", path}, {"size", entry.status.size}};
        if (!entry.hash.isEmpty())
            file["hash"] = entry.hash;
        if (entry.status.executable)
            file["executable"] = true;
        listed << file;
    }
    QStringList partial = partialFolders.values();
    partial.sort();
    const QJsonObject whole{{"version", 1},
                            {"files", listed},
                            {"folders", QJsonArray::fromStringList(folders)},
                            {"partial", QJsonArray::fromStringList(partial)}};
    return QJsonDocument(whole).toJson(QJsonDocument::Compact);
}

QList<FileChange> changesBetween(const Snapshot& before, const Snapshot& after)
{
    QList<FileChange> changes;
    for (const auto& [path, entry] : after.files.asKeyValueRange()) {
        if (isKnownAbsent(before, path))
            changes << describe(FileChange::Kind::Added, path, entry);
        else if (const auto earlier = before.files.find(path);
                 earlier != before.files.end() && differs(*earlier, entry))
            changes << describe(FileChange::Kind::Modified, path, entry);
    }
    for (const auto& [path, entry] : before.files.asKeyValueRange()) {
        if (isKnownAbsent(after, path))
            changes << describe(FileChange::Kind::Deleted, path, entry);
    }
    std::ranges::sort(changes, {}, [](const FileChange& change) { return change.file.path; });
    return changes;
}

QString nameAsText(const QByteArray& name)
{
    constexpr QChar escape = QChar::ReplacementCharacter;
    QString text = QString::fromUtf8(name);
    if (!text.contains(escape) && text.toUtf8() == name)
        return text;
    text.clear();
    for (const uchar byte : name)
        text += byte < 0x80 ? QString(QChar(byte)) : escape + QString::number(byte, 16);
    return text;
}

QByteArray nameFromText(const QString& text)
{
    const QStringList pieces = text.split(QChar::ReplacementCharacter);
    QByteArray name = pieces.first().toUtf8();
    for (const QString& piece : pieces.sliced(1))
        name += QByteArray::fromHex(piece.left(2).toLatin1()) + piece.mid(2).toUtf8();
    return name;
}

} // namespace retort
