#include "core/files/user_saves.h"

#include "core/files/content.h"
#include "core/files/place.h"

#include <QDir>
#include <QSaveFile>
#include <QUuid>

namespace retort {
namespace {

constexpr qsizetype savesRemembered = 500;
constexpr int anyWriteBit = 0222;

QString markOfSave(const QString& path, const QString& hash, qint64 modified)
{
    return hashOf(QString("%1 %2 %3").arg(hash, QString::number(modified), path).toUtf8());
}

bool holdsContent(const Place& place, const QString& hash)
{
    const Result<OpenFile> file = place.folder.openFile(place.name);
    return file && hashContent(*file->file, file->status.size) == hash;
}

/// The mode comes first, so that private text is never open to others.
Result<FileStatus> writeNewFile(const FolderHandle& folder, const QByteArray& name, const QByteArray& content,
                                std::optional<int> mode)
{
    return folder.createFile(name)
        .and_then([&](const std::unique_ptr<QFile>& file) {
            return (mode ? folder.setMode(name, *mode) : Result<>())
                .and_then([&] { return writeExactly(*file, content); })
                .and_then([&] { return file->flush() ? Result<>() : failure(describeError(*file)); });
        })
        .and_then([&] { return folder.status(name); });
}

} // namespace

Result<bool> UserSaves::save(const FolderHandle& root, const QString& path, const QByteArray& content,
                             const QString& formerHash) const
{
    const Result<Place> place = Place::open(root, path);
    if (!place)
        return failure(tr("Its folder cannot be opened: %1").arg(place.error()));
    const Result<FileStatus> former = place->status();
    if (former && former->kind != FileStatus::Kind::File)
        return failure(tr("A link or a folder is in its place"));
    if (former && former->mode && (*former->mode & anyWriteBit) == 0)
        return failure(tr("It is read-only"));
    if (!formerHash.isEmpty() && !holdsContent(*place, formerHash))
        return false;

    const QByteArray temporary = ".retort-saving-" + QUuid::createUuid().toByteArray(QUuid::Id128);
    const Result<> replaced = writeNewFile(place->folder, temporary, content, former ? former->mode : std::nullopt)
                                  .and_then([&](const FileStatus& written) {
                                      return remember(markOfSave(path, hashOf(content), written.modified.count()));
                                  })
                                  .and_then([&] { return place->folder.rename(temporary, place->name); });
    if (!replaced)
        place->folder.removeFile(temporary);
    return replaced.transform([] { return true; });
}

QStringList UserSaves::among(const QList<PathChange>& changes) const
{
    const QStringList inOrder = marks();
    const QSet<QString> known(inOrder.cbegin(), inOrder.cend());
    QStringList paths;
    for (const auto& [path, from, to] : known.isEmpty() ? QList<PathChange>() : changes) {
        if (to.modified && from.modified != to.modified && known.contains(markOfSave(path, to.hash, *to.modified)))
            paths << path;
    }
    return paths;
}

QStringList UserSaves::marks() const
{
    QFile record(m_recordFile);
    if (!record.open(QIODevice::ReadOnly))
        return {};
    return QString::fromLatin1(record.readAll()).split('\n', Qt::SkipEmptyParts);
}

Result<> UserSaves::remember(const QString& mark) const
{
    const QStringList latest = QStringList{mark} + marks().mid(0, savesRemembered - 1);
    QDir().mkpath(QFileInfo(m_recordFile).path());
    QSaveFile record(m_recordFile);
    if (!record.open(QIODevice::WriteOnly) || record.write(latest.join('\n').toLatin1()) < 0 || !record.commit())
        return failure(tr("Cannot write %1: %2").arg(m_recordFile, record.errorString()));
    return {};
}

} // namespace retort
