#include "core/features/export/bundle.h"

#include "core/features/export/formats.h"
#include "core/features/export/query_text.h"
#include "core/features/export/zip_writer.h"
#include "core/runtime/services/packages/missing_package.h"

#include <QCryptographicHash>
#include <QRegularExpression>

namespace retort {
namespace {

/// As sha256sum writes and checks it.
QString checksumLine(const QString& hash, QString path)
{
    const bool isEscaped = path.contains('\\') || path.contains('\n') || path.contains('\r');
    path.replace('\\', "\\\\").replace('\n', "\\n").replace('\r', "\\r");
    return (isEscaped ? "\\" : "") + hash + "  " + path + '\n';
}

/// A sandbox reports names and versions, and pip would obey an option among them.
bool isVersion(const QString& text)
{
    static const QRegularExpression version(R"(\A\d[\w.+!]{0,39}\z)");
    return text.contains(version);
}

class BundleWriter {
    Q_DECLARE_TR_FUNCTIONS(ChatExport)

public:
    BundleWriter(const ExportSource& chat, const ScriptProof& proof)
        : m_chat(chat), m_proof(proof), m_recipe(proof.recipe)
    {
    }

    Result<QStringList> write(const QString& path) const
    {
        const ChatText text = textOf(m_chat);
        const QString stem = m_recipe.unusedName("chat");
        const QString results = m_recipe.unusedName("results") + '/';
        const QString requirements = m_recipe.unusedName("requirements") + ".txt";
        const QString checksums = m_recipe.unusedName("inputs") + ".sha256";
        const QString replay = m_recipe.unusedName("replay") + ".txt";
        const QStringList guide{
            text.title,
            tr("To read the chat, open %1.html in a browser.").arg(stem),
            tr("To run it again, open %1.ipynb in Jupyter, or run “python %1.py” in this folder.").arg(stem),
            tr("The files that the code starts from are in this folder. Those that it made are in %1").arg(results),
            m_proof.verdict(),
            tr("The replay is described in %1, the packages are listed in %2, and the SHA-256 of each input is in %3.")
                .arg(replay, requirements, checksums),
            runningCaution(text)};

        // The first failure stays with the writer, and finish() gives it.
        ZipWriter zip(path);
        QString hashes;
        for (const FileVersion& file : m_recipe.inputs) {
            std::ignore = zip.addFile(file.path, m_chat.blobs.pathOf(file.hash));
            hashes += checksumLine(file.hash, file.path);
        }
        for (const QString& name : m_recipe.queryResults)
            std::ignore = zip.addFile(exportedResultPath(name), m_chat.results.pathOf(name));
        for (const FileVersion& file : m_recipe.results)
            std::ignore = zip.addFile(results + file.path, m_chat.blobs.pathOf(file.hash));
        std::ignore = zip.add(stem + ".ipynb", toNotebook(text));
        std::ignore = zip.add(stem + ".html", toHtmlPage(text));
        std::ignore = zip.add(m_recipe.scriptName(), m_recipe.script);
        std::ignore = zip.add(requirements, packageList().toUtf8());
        std::ignore = zip.add(checksums, hashes.toUtf8());
        std::ignore = zip.add(replay, replayReport().toUtf8());
        std::ignore = zip.add(m_recipe.unusedName("README") + ".txt", (guide + gaps()).join("\n\n").toUtf8() + '\n');
        return zip.finish().transform([&] { return text.gaps + gaps(); });
    }

private:
    static QString listedOnce(QStringList names)
    {
        names.removeDuplicates();
        return listNames(names);
    }

    QStringList gaps() const
    {
        QStringList gaps;
        if (!m_recipe.hidden.isEmpty())
            gaps << tr("Hidden files and credentials are left out: %1").arg(listedOnce(m_recipe.hidden));
        if (!m_recipe.missing.isEmpty())
            gaps << tr("These files were too large to keep, or are no longer stored: %1")
                        .arg(listedOnce(m_recipe.missing));
        return gaps;
    }

    QString packageList() const
    {
        QString list = isVersion(m_proof.python) ? "# Python " + m_proof.python + '\n' : QString();
        for (const auto& [name, version] : m_proof.packages.asKeyValueRange()) {
            if (isPackageName(name) && isVersion(version))
                list += name + "==" + version + '\n';
        }
        return list;
    }

    QString replayReport() const
    {
        QStringList lines = QStringList{m_proof.verdict()} + m_proof.findings + QStringList{QString()};
        if (m_recipe.failedRuns == FailedRuns::LeftOut)
            lines << tr("The script leaves out %n cell(s) that failed, which would make it differ from the chat.",
                        nullptr, m_recipe.failedCells);
        if (m_proof.outcome != ScriptProof::Outcome::NotReplayed) {
            lines << tr("It ran as one program in a fresh sandbox (%1) on %2, from the inputs in this zip.")
                         .arg(m_proof.sandbox, QDate::currentDate().toString(Qt::ISODate));
        }
        const QByteArray hash = QCryptographicHash::hash(m_recipe.script, QCryptographicHash::Sha256).toHex();
        return lines.join('\n') + "\n\nSHA-256:\n" + checksumLine(QString::fromLatin1(hash), m_recipe.scriptName());
    }

    const ExportSource& m_chat;
    const ScriptProof& m_proof;
    const Recipe& m_recipe;
};

} // namespace

QString ScriptProof::verdict() const
{
    switch (outcome) {
    case Outcome::Matches:
        return BundleWriter::tr("The script was replayed, and matches the chat's output and files.");
    case Outcome::Differs:
        return BundleWriter::tr("The script was replayed, and differs from the chat.");
    case Outcome::NotCompared:
        return BundleWriter::tr("The script was replayed and no difference was found, but some of the chat was not "
                                "compared.");
    case Outcome::NotReplayed:
        break;
    }
    return BundleWriter::tr("The script was not replayed.");
}

Result<QStringList> writeBundle(const ExportSource& chat, const ScriptProof& proof, const QString& path)
{
    if (const QFileInfo target(path); target.exists() && !target.isFile())
        return failure(BundleWriter::tr("%1 is not an ordinary file.").arg(path));
    return BundleWriter(chat, proof).write(path);
}

} // namespace retort
