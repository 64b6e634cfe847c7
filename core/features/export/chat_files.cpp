#include "core/features/export/chat_files.h"
#include "core/chat/log_queries.h"

#include "core/features/export/export_steps.h"
#include "core/files/manifest.h"
#include "core/session/file_effects.h"

namespace retort {
namespace {

class Sorter {
public:
    explicit Sorter(BlobStore blobs) : m_blobs(std::move(blobs)) {}

    ChatFiles files;

    void addAttachment(const Attachment& attachment)
    {
        if (!files.attached.contains(attachment.file.path))
            files.attached[attachment.file.path] = attachment;
        addIfNew(files.inputs, attachment.file);
    }

    void addWorkspace(const QString& snapshot)
    {
        if (std::exchange(m_lastSnapshot, snapshot) == snapshot)
            return;
        const Manifest manifest = Manifest::read(m_blobs, snapshot).value_or(Manifest());
        for (const auto& [path, state] : manifest.paths.asKeyValueRange()) {
            if (state.kind == PathState::Kind::File)
                addIfNew(files.inputs, {path, state.hash, state.size});
        }
    }

    void addChanges(const RunResult& result, const Cell& cell)
    {
        const QString firstLine = cell ? cell.code().section('\n', 0, 0) : QString();
        if (!result.snapshot.isEmpty())
            m_lastSnapshot = result.snapshot;
        for (const FileChange& change : result.files) {
            const bool isDeletion = change.kind == FileChange::Kind::Deleted;
            const bool savedByName = firstLine.contains("filename:") && firstLine.contains(change.file.path);
            if (!isDeletion && (savedByName || repeatOf(cell) == Repeat::Never))
                addIfNew(files.leftBehind, change.file);
            m_seen << change.file.path;
            leave(change.file, isDeletion);
        }
    }

private:
    void addIfNew(QMap<QString, FileVersion>& kind, const FileVersion& file)
    {
        if (!m_seen.contains(file.path))
            kind[file.path] = file;
        m_seen << file.path;
    }

    void leave(const FileVersion& file, bool isGone)
    {
        if (isGone) {
            files.results.remove(file.path);
            files.deleted << file.path;
        } else {
            files.results[file.path] = file;
            files.deleted.remove(file.path);
        }
    }

    BlobStore m_blobs;
    QSet<QString> m_seen;
    QString m_lastSnapshot;
};

} // namespace

ChatFiles ChatFiles::of(const ChatLog& log, const BlobStore& blobs)
{
    Sorter sorter(blobs);
    for (const Entry& entry : log.entries()) {
        if (const auto* message = entry.as<UserMessage>()) {
            for (const Attachment& attachment : message->attachments)
                sorter.addAttachment(attachment);
        } else if (const auto* start = entry.as<RunStart>(); start && stillCounts(log, log.cell(start->proposal))) {
            sorter.addWorkspace(start->snapshot);
        } else if (const auto* result = entry.as<RunResult>(); result && stillCounts(log, log.cell(result->proposal))) {
            sorter.addChanges(*result, log.cell(result->proposal));
        }
    }
    return sorter.files;
}

QList<FileVersion> ChatFiles::usedInputs(const ChatLog& log) const
{
    QList<Footprint> footprints;
    std::ranges::transform(runsThatCount(log), std::back_inserter(footprints), footprintOf);
    QList<FileVersion> used = inputs.values();
    used.removeIf([&](const FileVersion& file) {
        const auto reads = [&](const Footprint& footprint) { return footprint.mayHaveRead(file.path); };
        return !attached.contains(file.path) && !results.contains(file.path) && !deleted.contains(file.path) &&
               std::ranges::none_of(footprints, reads);
    });
    return used;
}

} // namespace retort
