#include "core/base/text.h"
#include "core/export/formats.h"
#include "core/export/zip_writer.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace retort {
namespace {

constexpr qint64 maxManifestBytes = 64 << 20;
constexpr qsizetype maxNamesListed = 20;

/// Sorts a chat's files into those that its code needs in order to run again, and those that it made.
class ChatFiles {
public:
    explicit ChatFiles(const ExportSource& chat) : m_blobs(chat.blobs)
    {
        for (const Entry& entry : chat.log.entries()) {
            if (const auto* message = entry.as<UserMessage>()) {
                for (const Attachment& attachment : message->attachments)
                    addAttachment(attachment.file);
            } else if (const auto* start = entry.as<RunStart>()) {
                addWorkspace(start->snapshot);
            } else if (const auto* result = entry.as<RunResult>()) {
                addChanges(*result, chat.log.cell(result->proposal));
            }
        }
    }

    QMap<QString, FileVersion> inputs;  ///< As they first were.
    QMap<QString, FileVersion> results; ///< As they last were.
    QSet<QString> attached;

private:
    void addInput(const FileVersion& file)
    {
        if (!m_seen.contains(file.path))
            inputs[file.path] = file;
        m_seen << file.path;
    }

    void addAttachment(const FileVersion& file)
    {
        attached << file.path;
        addInput(file);
    }

    /// Finds what was in the folder from the start, or was put there between runs.
    void addWorkspace(const QString& snapshot)
    {
        if (std::exchange(m_lastSnapshot, snapshot) == snapshot)
            return;
        const QByteArray manifest = m_blobs.read(snapshot, maxManifestBytes).value_or(QByteArray());
        for (const QJsonValue& file : QJsonDocument::fromJson(manifest)["files"].toArray())
            addInput({file["path"].toString(), file["hash"].toString(), file["size"].toInteger()});
    }

    void addChanges(const RunResult& result, const Cell& cell)
    {
        const QString firstLine = cell ? cell.code().section('\n', 0, 0) : QString();
        if (!result.snapshot.isEmpty())
            m_lastSnapshot = result.snapshot;
        for (const FileChange& change : result.files) {
            if (change.kind == FileChange::Kind::Deleted) {
                results.remove(change.file.path);
                continue;
            }
            // Nothing will make these again, and later cells may need them.
            const bool savedByName = firstLine.contains("filename:") && firstLine.contains(change.file.path);
            if (savedByName || rerunOf(cell) == Rerun::Never)
                addInput(change.file);
            m_seen << change.file.path;
            results[change.file.path] = change.file;
        }
    }

    BlobStore m_blobs;
    QSet<QString> m_seen;
    QString m_lastSnapshot;
};

class BundleWriter {
    Q_DECLARE_TR_FUNCTIONS(ChatExport)

public:
    BundleWriter(const ExportSource& source, const QString& path) : m_blobs(source.blobs), m_files(source), m_zip(path)
    {
        for (const QString& file : m_files.inputs.keys() + m_files.results.keys())
            m_taken << file.section('/', 0, 0).section('.', 0, 0).toLower();
    }

    Result<QStringList> write(const ChatText& chat)
    {
        const QString stem = unusedName("chat");
        const QString results = unusedName("results") + '/';
        for (const FileVersion& file : std::as_const(m_files.inputs))
            addFile({}, file);
        for (const FileVersion& file : std::as_const(m_files.results))
            addFile(results, file);

        QStringList gaps;
        if (!m_hidden.isEmpty())
            gaps << tr("Hidden files are left out: %1").arg(listed(m_hidden));
        if (!m_missing.isEmpty())
            gaps << tr("These files were too large to keep, or are no longer stored: %1").arg(listed(m_missing));
        const QStringList guide{
            chat.title, tr("To read the chat, open %1.html in a browser.").arg(stem),
            tr("To run it again, open %1.ipynb in Jupyter, or run “python %1.py” in this folder.").arg(stem),
            tr("The files that the code starts from are in this folder. Those that it made are in %1").arg(results),
            runningCaution()};
        // The first failure stays with the writer, and finish() gives it.
        std::ignore = m_zip.add(stem + ".ipynb", toNotebook(chat));
        std::ignore = m_zip.add(stem + ".html", toHtmlPage(chat));
        std::ignore = m_zip.add(stem + ".py", toScript(chat));
        std::ignore = m_zip.add(unusedName("README") + ".txt", (guide + gaps).join("\n\n").toUtf8() + '\n');
        return m_zip.finish().transform([&] { return gaps; });
    }

private:
    QString unusedName(const QString& wanted) const
    {
        QString name = wanted;
        for (int number = 2; m_taken.contains(name.toLower()); ++number)
            name = wanted + '-' + QString::number(number);
        return name;
    }

    static QString listed(QStringList names)
    {
        names.removeDuplicates();
        return revealHidden(names.mid(0, maxNamesListed).join(", ").simplified()) +
               (names.size() > maxNamesListed ? ", …" : "");
    }

    /// Hidden files are where keys are kept, and where other programs look for things to run.
    void addFile(const QString& folder, const FileVersion& file)
    {
        const qsizetype dot = ('/' + file.path).indexOf("/.");
        if (dot >= 0 && !m_files.attached.contains(file.path))
            m_hidden << file.path.left(file.path.indexOf('/', dot));
        else if (!m_blobs.contains(file.hash, file.size))
            m_missing << file.path;
        else
            std::ignore = m_zip.addFile(folder + file.path, m_blobs.pathOf(file.hash));
    }

    BlobStore m_blobs;
    ChatFiles m_files;
    ZipWriter m_zip;
    QSet<QString> m_taken; ///< The stems of the names at the top.
    QStringList m_hidden;
    QStringList m_missing;
};

} // namespace

Result<QStringList> writeBundle(const ExportSource& source, const ChatText& chat, const QString& path)
{
    return BundleWriter(source, path).write(chat);
}

} // namespace retort
