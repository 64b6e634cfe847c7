#include "core/features/replay/output_comparison.h"

#include "core/base/text.h"
#include "core/features/replay/text_comparison.h"

#include <QRegularExpression>

namespace retort {
namespace {

constexpr qint64 maxPageBytes = 32 << 20;

bool hasPipChatter(const QString& text)
{
    static const QRegularExpression sign("^(Requirement already satisfied:|Successfully installed) ",
                                         QRegularExpression::MultilineOption);
    return text.contains(sign);
}

QString withoutPipChatter(const QString& text)
{
    static const QRegularExpression chatter(
        R"(^\s*($|━|(Requirement already satisfied:|Collecting|Downloading|Using cached|Looking in|Processing|Obtaining|)"
        R"(Installing (collected|build|backend)|Getting requirements|Preparing metadata|Building wheels?|Created wheel|)"
        R"(Stored in directory:|Successfully (built|installed|uninstalled)|Attempting uninstall:|WARNING:|)"
        R"(Found existing installation:|Uninstalling|INFO: pip|\[notice\]) ))");
    QStringList lines = text.split('\n');
    lines.removeIf([](const QString& line) { return line.contains(chatter); });
    return lines.join('\n');
}

/// A progress bar ends with how fast it went, and %time says nothing else.
QString withoutPace(QString text)
{
    static const QRegularExpression pace(R"(\[\d[\d:]+(?:<[\d:?]+)?, *[\d.?]+[\w ]{0,12}/\w{1,12}(?=[,\]])(.*?) *$)",
                                         QRegularExpression::MultilineOption);
    static const QRegularExpression time(R"(^(CPU times: user|Wall time:) \d.*$)", QRegularExpression::MultilineOption);
    return text.replace(pace, "[…\\1").replace(time, "\\1");
}

/// In a script, a warning names another place and comes only once, and a failed cell says so here.
QString withoutScriptLines(QString text)
{
    static const QRegularExpression lines(
        R"(^(?:.*:\d+: \w*Warning: .*\n(?:  .*\n)?|This cell failed, as in the chat: .*\n))",
        QRegularExpression::MultilineOption);
    return text.remove(lines);
}

bool showsOnlyAPart(const RunOutput& output)
{
    static const QRegularExpression shortenedArray(R"(\[[^\n]{1,200}[\d.e],? +\.\.\.,? +[-\d])");
    return output.out.contains(shortenedArray) || std::ranges::any_of(output.items, [](const OutputItem& item) {
               return item.table.rows.size() < item.table.rowCount ||
                      item.table.columns.size() < item.table.columnCount;
           });
}

class OutputComparer {
    Q_DECLARE_TR_FUNCTIONS(retort::RunComparison)

public:
    OutputComparer(const RunTrace& before, const RunTrace& after, RunComparison& found)
        : m_before(before), m_after(after), m_was(before.result.output), m_is(after.result.output),
          m_texts(before, after), m_found(found)
    {
    }

    void compare()
    {
        compareEndings();
        compareTexts();
        // The same difference would otherwise be named in several ways.
        if (m_found.differences.isEmpty())
            compareDisplays();
        if (m_found.differences.isEmpty())
            compareWhatWasNotShown();
        comparePictures();
    }

private:
    void note(const QString& what, const QString& before, const QString& after)
    {
        if (const QString difference = m_texts.firstDifference(before, after); !difference.isEmpty())
            m_found.differences << what + ' ' + difference;
    }

    void compareEndings()
    {
        const QString oldError = m_was.error.value_or(QString());
        const QString newError = m_is.error.value_or(QString());
        const QString oldLine = TextComparison::excerpt(lastLine(oldError));
        const QString newLine = TextComparison::excerpt(lastLine(newError));
        if (m_was.status != RunStatus::Ok && m_is.status == RunStatus::Ok)
            m_found.differences << tr("It succeeded this time, and had failed with %1.").arg(oldLine);
        else if (m_was.status == RunStatus::Ok && m_is.status != RunStatus::Ok)
            m_found.differences << tr("It failed this time, with %1.").arg(newLine);
        else if (m_was.status != m_is.status ||
                 !m_texts.firstDifference(lastLine(oldError), lastLine(newError)).isEmpty())
            m_found.differences << tr("The error was %1 and is now %2.").arg(oldLine, newLine);
        else
            note(tr("The error differs."), oldError, newError);
    }

    void compareTexts()
    {
        const bool installs = hasPipChatter(m_was.out) || hasPipChatter(m_is.out);
        const auto plain = [&](const QString& text) { return withoutPace(installs ? withoutPipChatter(text) : text); };
        const auto plainErr = [&](const QString& text) {
            return plain(m_before.isScript ? withoutScriptLines(text) : text);
        };
        note(tr("The output differs."), plain(m_was.out), plain(m_is.out));
        note(tr("The result differs."), m_was.result.value_or(QString()), m_is.result.value_or(QString()));
        if (m_was.status == m_is.status)
            note(tr("Standard error differs."), plainErr(m_was.err), plainErr(m_is.err));
    }

    /// What `out` does not say of them, as text. Libraries make up an id for each page.
    QString displaysOf(const RunTrace& run)
    {
        static const QRegularExpression id("[0-9a-f]{8}(?:-?[0-9a-f]{4}){3}-?[0-9a-f]{12}");
        QStringList lines;
        for (const OutputItem& item : run.result.output.items) {
            for (const QStringList& row : item.table.rows)
                lines << row.join(" | ");
            if (item.kind == OutputItem::Kind::Math)
                lines << item.text;
            if (item.kind != OutputItem::Kind::Html)
                continue;
            const OutputForm* form = item.pageForm() ? item.pageForm() : item.form("text/html");
            if (const Result<QByteArray> page = run.blobs.read(form ? form->hash : QString(), maxPageBytes))
                lines << QString::fromUtf8(*page).replace(id, "…");
            else
                m_found.notCompared << tr("A page is no longer stored, so it was not compared.");
        }
        return lines.join('\n');
    }

    void compareDisplays()
    {
        const QString before = displaysOf(m_before);
        const QString after = displaysOf(m_after);
        if (m_found.notCompared.isEmpty())
            note(tr("A table, formula or page differs."), before, after);
        m_found.notCompared.removeDuplicates();
    }

    void compareWhatWasNotShown()
    {
        const bool hasDigests = !m_was.digests.isEmpty() && !m_is.digests.isEmpty() && !m_was.digests.contains("?") &&
                                !m_is.digests.contains("?");
        if (hasDigests && m_was.digests != m_is.digests)
            m_found.differences << tr("A table or array differs in the part that is not shown.");
        else if (!hasDigests && (!m_was.digests.isEmpty() || !m_is.digests.isEmpty() || showsOnlyAPart(m_was)))
            m_found.notCompared << tr("Of a table or array, only the part that is shown was compared.");

        if (m_was.printedDigest == m_is.printedDigest)
            return;
        if (m_was.printedDigest.isEmpty() || m_is.printedDigest.isEmpty())
            m_found.notCompared << tr("Of a long output, only the start and the end were compared.");
        else
            m_found.differences << tr("The output differs in the part that was too long to keep.");
    }

    /// Not those that are files, which are compared as such.
    static QList<FileVersion> picturesShown(const RunOutput& output, bool withFiles = false)
    {
        QList<OutputItem> items = output.items;
        items.removeIf([withFiles](const OutputItem& item) {
            return item.kind != OutputItem::Kind::Image || (!withFiles && !item.path.isEmpty());
        });
        return picturesOf(items);
    }

    void comparePictures()
    {
        const QList<FileVersion> before = picturesShown(m_was);
        const QList<FileVersion> after = picturesShown(m_is, m_before.isScript);
        if (!m_before.isScript && before.size() != after.size()) {
            m_found.differences
                << tr("The number of pictures was %1 and is now %2.").arg(before.size()).arg(after.size());
            return;
        }
        for (qsizetype index = 0; index < before.size(); ++index) {
            const FileVersion& was = before[index];
            const FileVersion is = after.value(index);
            if (m_before.isScript ? std::ranges::contains(after, was.hash, &FileVersion::hash) : was.hash == is.hash)
                continue;
            if (was.path.endsWith(".svg") && is.path.endsWith(".svg"))
                m_found.undecided.append({was.path, m_before.blobs.pathOf(was.hash), m_after.blobs.pathOf(is.hash)});
            else
                m_found.differences << tr("Picture %1 differs.").arg(index + 1);
        }
    }

    const RunTrace& m_before;
    const RunTrace& m_after;
    const RunOutput& m_was;
    const RunOutput& m_is;
    TextComparison m_texts;
    RunComparison& m_found;
};

} // namespace

void compareOutputs(const RunTrace& before, const RunTrace& after, RunComparison& found)
{
    OutputComparer(before, after, found).compare();
}

} // namespace retort
