#include "core/features/review/file_history.h"

#include "core/files/manifest.h"

#include <QDir>
#include <QRegularExpression>

namespace retort {
namespace {

} // namespace

QList<FileHistory> chatFiles(const ChatLog& log)
{
    QMap<QString, QList<FileRevision>> revisions;
    int runs = 0;
    for (const Entry& entry : log.entries()) {
        if (const auto* message = entry.as<UserMessage>()) {
            for (const Attachment& attachment : message->attachments)
                revisions[attachment.file.path].append({{.file = attachment.file}, entry.id, entry.time});
        } else if (entry.as<RunStart>()) {
            ++runs;
        } else if (const auto* result = entry.as<RunResult>()) {
            for (const FileChange& change : result->files)
                revisions[change.file.path].append({change, result->proposal, entry.time});
            for (const FileVersion& figure : picturesOf(result->output.items)) {
                if (std::ranges::find(result->files, figure, &FileChange::file) == result->files.end()) {
                    revisions[QString("run-%1/").arg(runs) + figure.path].append(
                        {{.file = figure}, result->proposal, entry.time});
                }
            }
        }
    }
    QList<FileHistory> files;
    for (const auto& [name, ofFile] : revisions.asKeyValueRange())
        files.append({name, ofFile});
    return files;
}

QList<FileVersion> latestVersions(const QList<FileHistory>& files)
{
    QList<FileVersion> latest;
    for (const auto& [name, revisions] : files) {
        const FileChange& last = revisions.last().change;
        if (last.kind != FileChange::Kind::Deleted && !last.file.hash.isEmpty())
            latest.append({name, last.file.hash, last.file.size});
    }
    return latest;
}

std::optional<FileVersion> versionInSnapshot(const BlobStore& blobs, const QString& snapshot, const QString& path)
{
    const PathState state = Manifest::readFor(blobs, snapshot, {path}).value_or(Manifest()).paths.value(path);
    if (state.kind != PathState::Kind::File)
        return std::nullopt;
    return FileVersion{path, state.hash, state.size};
}

QString pathInWorkspace(const QString& linked, const QString& workspace)
{
    // Where sandboxes keep a copy of the workspace, and where models expect it out of habit.
    static const QRegularExpression otherHome(
        "^/(?:(?:.*?/retort/)?workspace/|(?:var/)?tmp/work/|mnt/data/|home/user/)?");
    QString path = QDir::cleanPath(linked);
    for (const QString& home : {workspace, QFileInfo(workspace).canonicalFilePath()}) {
        if (!home.isEmpty() && path.startsWith(home + '/'))
            return path.sliced(home.size() + 1);
    }
    path.remove(otherHome);
    return path == ".." || path.startsWith("../") ? QString() : path;
}

} // namespace retort
