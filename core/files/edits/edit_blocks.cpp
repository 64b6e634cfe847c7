#include "core/files/edits/edit_blocks.h"

#include "core/base/text.h"
#include "core/files/credential_files.h"
#include "core/files/self_running_files.h"
#include "core/files/snapshot.h"
#include "core/files/snapshot_limits.h"

#include <QDir>
#include <QRegularExpression>

namespace retort {
namespace {

constexpr qsizetype mostBlocks = 200;
constexpr qsizetype longestPath = 1000;

class EditReader {
    Q_DECLARE_TR_FUNCTIONS(retort::EditReader)

public:
    explicit EditReader(const QString& text) : m_lines(withUnixLineEnds(text).split('\n')) {}

    Result<QList<EditBlock>> read()
    {
        static const QRegularExpression opening(R"(\A(<{5,}+) ?SEARCH\s*+\z)");
        static const QRegularExpression fence(R"(\A(?:`{3,}+|~{3,}+)[\w#+-]*+\z)");
        QList<EditBlock> blocks;
        QStringList heading;
        while (!m_lines.isEmpty()) {
            const QString line = m_lines.takeFirst();
            const qsizetype marks = opening.match(line).capturedLength(1);
            if (marks == 0) {
                if (!line.trimmed().isEmpty() && !line.trimmed().contains(fence))
                    heading << line.trimmed();
                continue;
            }
            if (heading.size() > 1 || (heading.isEmpty() && blocks.isEmpty()))
                return misread(tr("Before a block there must be the file's path, alone on one line."));
            if (blocks.size() == mostBlocks)
                return failure(tr("An edit may have at most %1 blocks.").arg(mostBlocks));
            const Result<QString> path = heading.isEmpty() ? blocks.last().path : pathIn(heading.takeFirst());
            const Result<EditBlock> block = path.and_then([&](const QString& name) { return readBlock(name, marks); });
            if (!block)
                return failure(block.error());
            blocks << *block;
        }
        if (blocks.isEmpty() || !heading.isEmpty())
            return misread(blocks.isEmpty() ? tr("This one has no block.") : tr("There is text after the last block."));
        return blocks;
    }

private:
    static std::unexpected<QString> misread(const QString& cause)
    {
        return failure(tr("An edit is written so:") +
                       "\npath/of/file\n<<<<<<< SEARCH\nold lines\n=======\nnew lines\n>>>>>>> REPLACE\n" + cause);
    }

    Result<EditBlock> readBlock(const QString& path, qsizetype marks)
    {
        const auto isMark = [marks](const QString& line, QChar mark, QLatin1StringView word) {
            return line.startsWith(QString(marks, mark)) && QStringView(line).sliced(marks).trimmed() == word;
        };
        EditBlock block{.path = path};
        int dividers = 0;
        while (!m_lines.isEmpty() && !isMark(m_lines.first(), '<', QLatin1StringView("SEARCH"))) {
            const QString line = m_lines.takeFirst();
            if (isMark(line, '=', {})) {
                ++dividers;
            } else if (!isMark(line, '>', QLatin1StringView("REPLACE"))) {
                (dividers ? block.replacement : block.search) << line;
            } else if (dividers > 1) {
                return failure(tr("A block for %1 has more than one dividing line. If the text itself has such a line, "
                                  "make all three marks of that block longer.")
                                   .arg(path));
            } else if (dividers == 1) {
                if (block.search.join(QString()).trimmed().isEmpty())
                    block.search.clear();
                return block;
            } else {
                break;
            }
        }
        return misread(tr("A block for %1 lacks its dividing or its closing line.").arg(path));
    }

    static Result<QString> pathIn(QString written)
    {
        static const QRegularExpression trimmings(R"(\A(?:#+ +|(?:file(?:name)?|path): +|[*`"])++|[*`":]++\z)",
                                                  QRegularExpression::CaseInsensitiveOption);
        static const QRegularExpression workspace(R"(\A/mnt/data/+)");
        // Windows takes a short name such as GIT~1, or one that ends in a dot, for another.
        static const QRegularExpression odd(
            R"(\A[/~]|[:\t]|[. ](?:/|\z)|(?:\A|/)[^/.]{1,6}~\d+(?:\.\w{1,3})?(?:/|\z))");
        written = written.left(longestPath + 1).remove(trimmings);
        QString path = QDir::cleanPath(QString(written).replace('\\', '/').remove(workspace));
        const QStringList names = path.split('/');
        if (path.isEmpty() || path.size() > longestPath || path.contains(odd) || hasHidden(path) ||
            !path.isValidUtf16() || names.size() > SnapshotLimits().depth ||
            names.first().compare(QLatin1StringView(stagingName), Qt::CaseInsensitive) == 0) {
            return failure(tr("“%1” is not a path inside the working folder. Give a relative one, such as src/a.py.")
                               .arg(revealHidden(written.left(200))));
        }
        if (names.contains(".git", Qt::CaseInsensitive))
            return failure(tr("%1 is Git's own, and cannot be edited.").arg(path));
        if (isCredentialFile(path))
            return failure(
                tr("%1 is a credential file, and cannot be edited. Tell the user what to change.").arg(path));
        return path;
    }

    QStringList m_lines;
};

} // namespace

Result<QList<EditBlock>> readEdit(const QString& text)
{
    return EditReader(text).read();
}

bool looksLikeEdit(const QString& text)
{
    static const QRegularExpression start(R"(\A\s*+(?:[^\n]*+\n\s*+)?<{5,}+ ?SEARCH[ \t]*+\n)");
    return text.contains(start);
}

QStringList editedPaths(const QString& text)
{
    QStringList paths;
    for (const EditBlock& block : readEdit(text).value_or(QList<EditBlock>()))
        paths << block.path;
    paths.removeDuplicates();
    return paths;
}

QStringList editRisks(const QString& text)
{
    static const QRegularExpression instructs(
        R"((?:\A|/)(?:(?:AGENTS|CLAUDE|GEMINI|SKILL|copilot-instructions)(?:\.\w+)?\.md|\.(?:cursor|windsurf|cline)rules|)"
        R"(\.(?:agents|claude|cursor|codex)/.+)\z)",
        QRegularExpression::CaseInsensitiveOption);
    QStringList sentences;
    for (const QString& path : editedPaths(text)) {
        if (isRunByOtherPrograms(path))
            sentences << EditReader::tr("Other programs may run %1 by themselves, outside the sandbox.").arg(path);
        else if (path.contains(instructs))
            sentences << EditReader::tr("%1 gives instructions to models, in later chats too.").arg(path);
    }
    return sentences;
}

} // namespace retort
