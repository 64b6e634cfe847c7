#include "ui/panes/transcript/reply_pictures.h"

#include "core/base/async.h"
#include "core/features/review/file_history.h"

#include <QRegularExpression>
#include <QtConcurrentRun>

namespace retort {
namespace {

constexpr qsizetype mostPicturesOfBlock = 8;

bool namesPicture(const QString& path)
{
    static const QRegularExpression ending(R"(\.(?:png|jpe?g|gif|svg)\z)", QRegularExpression::CaseInsensitiveOption);
    return path.contains(ending);
}

QStringList pathsNamedIn(const QString& html)
{
    static const QRegularExpression names(
        R"re(<a href="([^"]*+)">.*?</a>|<code>([^<]{1,200}+)</code>|(?<![\w./-])([\w/-][\w./-]{0,200}\.\w{3,4})\b)re",
        QRegularExpression::UseUnicodePropertiesOption);
    QStringList paths;
    for (const QRegularExpressionMatch& name : names.globalMatch(html))
        paths << (name.hasCaptured(1) ? linkedPath(name.captured(1)) : name.captured(name.lastCapturedIndex()));
    return paths;
}

} // namespace

ReplyPictures::ReplyPictures(const ChatSession& session) : m_session(session)
{
    connect(&session, &ChatSession::loaded, this, [this] { m_known.clear(); });
}

QList<FileVersion> ReplyPictures::of(EntryId reply, const MarkdownBlock& block)
{
    // A table of files is read as a table.
    QStringList paths = block.images + (block.html.startsWith("<table>") ? QStringList() : pathsNamedIn(block.html));
    paths.removeIf(std::not_fn(namesPicture));
    paths.removeDuplicates();
    QList<FileVersion> files;
    for (const QString& path : paths.mid(0, mostPicturesOfBlock)) {
        if (!m_known.contains({reply, path}))
            m_known.insert({reply, path}, lookUp(reply, path));
        const Finding finding = m_known.value({reply, path});
        if (!finding.file.hash.isEmpty() && (!finding.isOnCard || block.images.contains(path)))
            files << finding.file;
    }
    return files;
}

ReplyPictures::Finding ReplyPictures::lookUp(EntryId reply, const QString& named)
{
    const QString path = pathInWorkspace(named, m_session.folders().workspace);
    const QList<Entry>& entries = m_session.log().entries();
    bool sameTurn = true;
    QString snapshot;
    for (auto entry = std::reverse_iterator(std::ranges::lower_bound(entries, reply, {}, &Entry::id));
         entry != entries.crend(); ++entry) {
        if (const auto* message = entry->as<UserMessage>()) {
            sameTurn = false;
            for (const Attachment& attachment : message->attachments) {
                if (attachment.file.path == path)
                    return {attachment.file};
            }
        }
        const auto* result = entry->as<RunResult>();
        if (!result || m_session.log().undoOf(result->proposal))
            continue;
        snapshot = snapshot.isEmpty() ? result->snapshot : snapshot;
        for (const FileVersion& picture : picturesOf(result->output.items)) {
            if (picture.path == path)
                return {picture, sameTurn};
        }
        for (const FileChange& change : result->files) {
            if (change.file.path == path)
                return {change.kind == FileChange::Kind::Deleted ? FileVersion() : change.file};
        }
    }
    if (!snapshot.isEmpty()) {
        whenDone(QtConcurrent::run(versionInSnapshot, m_session.runner().blobs(), snapshot, path), this,
                 [this, reply, named](const std::optional<FileVersion>& untouched) {
                     m_known.insert({reply, named}, {untouched.value_or(FileVersion())});
                     emit found();
                 });
    }
    return {};
}

} // namespace retort
