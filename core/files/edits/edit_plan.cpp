#include "core/files/edits/edit_plan.h"

#include "core/files/content.h"
#include "core/files/edited_text.h"
#include "core/files/edits/unified_diff.h"
#include "core/files/file_transaction.h"
#include "core/files/workspace.h"

namespace retort {
namespace {

constexpr qsizetype mostEditedFiles = 50;
constexpr int ownerWrites = 0200;

class EditPlanner {
    Q_DECLARE_TR_FUNCTIONS(retort::EditPlanner)

public:
    static std::expected<EditPlan, EditRefusal> plan(const Workspace& workspace, const QString& text)
    {
        const Result<QList<EditBlock>> blocks = readEdit(text);
        const Result<FolderHandle> root = blocks ? workspace.openRoot() : failure(blocks.error());
        if (!root)
            return refuse(root.error());
        const QStringList paths = editedPaths(text);
        if (paths.size() > mostEditedFiles)
            return refuse(tr("An edit may change at most %1 files.").arg(mostEditedFiles));
        EditPlan plan;
        for (const QString& path : paths) {
            QList<EditBlock> own = *blocks;
            own.removeIf([&](const EditBlock& block) { return block.path != path; });
            if (const auto added = addFile(plan, *root, own); !added)
                return std::unexpected(added.error());
        }
        if (plan.files.isEmpty())
            return refuse(tr("It changes nothing."));
        plan.basis = hashOf(plan.basis.toUtf8());
        return plan;
    }

private:
    static std::unexpected<EditRefusal> refuse(const QString& reason) { return std::unexpected(EditRefusal{reason}); }

    static std::expected<void, EditRefusal> addFile(EditPlan& plan, const FolderHandle& root,
                                                    const QList<EditBlock>& blocks)
    {
        const QString& path = blocks.first().path;
        const Result<std::optional<FileContent>> read = readIfThere(root, path, largestEditedFile);
        if (!read)
            return refuse(tr("%1 cannot be edited: %2.").arg(path, read.error()));
        const std::optional<FileContent>& found = *read;
        if (!found && !blocks.first().search.isEmpty())
            return refuse(tr("There is no file %1. To make it, leave the SEARCH part empty.").arg(path));
        if (found && !(found->status.mode.value_or(ownerWrites) & ownerWrites))
            return refuse(tr("%1 is read-only.").arg(path));
        const std::optional<TextFile> before = TextFile::fromBytes(found ? found->bytes : QByteArray());
        if (!before)
            return refuse(tr("%1 is not a text file. Change it with code.").arg(path));

        TextFile after = *before;
        for (const EditBlock& block : blocks) {
            if (auto applied = applyBlock(after, block); !applied)
                return applied;
        }
        const QByteArray bytes = after.bytes();
        if (found && bytes == found->bytes)
            return {};
        plan.files.append({path, found, bytes});
        plan.diff += unifiedDiff(path, found ? &*before : nullptr, after);
        plan.basis += path + '\n' + (found ? hashOf(found->bytes) : QString()) + '\n' + hashOf(bytes) + '\n';
        return {};
    }
};

PathState stateBefore(const EditedFile& file)
{
    if (!file.before)
        return {};
    const FileStatus& status = file.before->status;
    return {PathState::Kind::File, hashOf(file.before->bytes), status.size, status.executable,
            status.mode,           status.modified.count()};
}

} // namespace

EditPlan planEdit(const Workspace& workspace, const QString& text)
{
    const auto plan = EditPlanner::plan(workspace, text);
    return plan ? *plan : EditPlan{.refusal = plan.error()};
}

Result<FileUse> writeEditedFiles(const Workspace& workspace, const BlobStore& blobs, const QList<EditedFile>& files)
{
    QList<PathChange> changes;
    FileUse use{.isComplete = true};
    for (const EditedFile& file : files) {
        const Result<QString> hash = blobs.put(file.after);
        if (!hash)
            return failure(hash.error());
        const PathState from = stateBefore(file);
        changes.append(
            {file.path, from, {PathState::Kind::File, *hash, file.after.size(), from.executable, from.mode}});
        use.written << file.path;
        if (file.before)
            use.read << file.path;
    }
    std::ranges::sort(changes, {}, &PathChange::path);
    return workspace.openRoot()
        .and_then([&](const FolderHandle& root) {
            return FileTransaction(root, workspace.folder(), blobs, changes)
                .perform(EditPlanner::tr("%1 could not be written: %2."));
        })
        .transform([&] { return use; });
}

} // namespace retort
