#include "core/features/report/report_body.h"

#include "core/base/text.h"
#include "core/chat/latex.h"
#include "core/chat/markdown.h"
#include "core/chat/titles.h"
#include "core/features/export/formats.h"
#include "core/features/report/report_appendix.h"
#include "core/features/report/rounded_table.h"

#include <QLocale>
#include <QRegularExpression>

namespace retort {
namespace {

constexpr qsizetype longestHeading = 80;
constexpr qsizetype mostMovesShown = 60;
constexpr qsizetype longestNameOfQuestion = 60;

QList<int> numberColumns(const InlineTable& table)
{
    static const QRegularExpression number(
        R"(\A(?:[-+−(]?\p{Sc}?[-−]?\d[\d\s.,]*(?:e[-+]?\d+)?\s?[%\p{Sc}]?\)?|-?inf|NaN|nan|null|None|<NA>|)\z)");
    QList<int> columns;
    for (int column = table.indexColumns; column < table.columns.size(); ++column) {
        if (std::ranges::all_of(table.rows, [&](const QStringList& row) { return row.value(column).contains(number); }))
            columns << column;
    }
    return columns;
}

/// The largest of them gets level `top`, and no level is skipped.
QString withHeadingsFrom(int top, const QString& html)
{
    static const QRegularExpression tag("(?<=<h|</h)[1-6](?=>)");
    QList<QChar> levels;
    for (const QRegularExpressionMatch& found : tag.globalMatch(html)) {
        if (!levels.contains(html[found.capturedStart()]))
            levels << html[found.capturedStart()];
    }
    std::ranges::sort(levels);
    QString shifted = html;
    for (const QRegularExpressionMatch& found : tag.globalMatch(html)) {
        const int level = std::min(top + int(levels.indexOf(html[found.capturedStart()])), 6);
        shifted[found.capturedStart()] = QChar('0' + level);
    }
    return shifted;
}

class BodyWriter {
    Q_DECLARE_TR_FUNCTIONS(Report)

public:
    BodyWriter(const ExportSource& chat, const ReportChoice& choice)
        : m_chat(chat), m_choice(choice), m_outline(ReportOutline::of(chat))
    {
    }

    Result<ReportBody> write()
    {
        m_body.title =
            revealHidden((m_choice.title.trimmed().isEmpty() ? m_outline.title : m_choice.title).simplified());
        m_body.gaps = m_outline.gaps;
        for (const QList<ReportPart>& section : std::as_const(m_outline.sections))
            addSection(section);
        if (m_body.html.isEmpty())
            return failure(tr("The report would be empty: no answer, chart or table is there to go into it."));
        m_body.html.prepend(opening());
        if (m_choice.withSources)
            m_body.html += sourcesAppendix(m_chat);
        if (m_choice.withCode)
            m_body.html += codeAppendix(m_chat.log);
        return m_body;
    }

private:
    QString opening() const
    {
        QStringList facts{QLocale().toString(QDate::currentDate(), "d MMMM yyyy")};
        if (!m_outline.dataNames.isEmpty())
            facts << tr("Data: %1").arg(listNames(m_outline.dataNames));
        QString cautions;
        for (const QString& caution : m_outline.cautions)
            cautions += textElement("p", caution, "caution");
        return textElement("h1", m_body.title) + textElement("p", facts.join(" · "), "subtitle") +
               (m_outline.origin.isEmpty() ? QString() : textElement("p", m_outline.origin, "note")) + cautions + '\n';
    }

    void addSection(const QList<ReportPart>& section)
    {
        m_topLevel = 2;
        m_charts.clear();
        for (const ReportPart& part : section) {
            if (part.kind == ReportPart::Kind::Chart && m_choice.includes(part))
                m_charts << &part;
            if (part.isDraft && !m_choice.ticks.contains(part.key))
                m_body.drafts << (part.kind == ReportPart::Kind::Table ? tr("the table “%1”") : tr("the chart “%1”"))
                                     .arg(part.label.left(longestNameOfQuestion));
        }
        const QString name = section.first().label.left(longestNameOfQuestion);
        for (const ReportPart& part : section) {
            noteFiguresOf(part);
            if (!m_choice.includes(part))
                continue;
            if (!part.remark.isEmpty() && !m_choice.ticks.contains(part.key))
                m_body.gaps << tr("“%1”: %2", "a question, and a remark on its answer").arg(name, part.remark);
            if (!part.caution.isEmpty())
                m_body.html += textElement("p", part.caution, "caution");
            const QString html = htmlOf(part);
            m_body.html += html.isEmpty() ? html : html + '\n';
        }
    }

    QString htmlOf(const ReportPart& part)
    {
        switch (part.kind) {
        case ReportPart::Kind::Question:
            m_lastAnswer = 0;
            m_topLevel = 3;
            return questionHtml(part.shown.text);
        case ReportPart::Kind::Answer:
            m_lastAnswer = part.entry;
            return prose(part.shown.text);
        case ReportPart::Kind::Moved:
            m_lastAnswer = 0;
            return movedHtml(part);
        case ReportPart::Kind::Chart:
            return m_charts.contains(&part) ? cautionIfNewer(part) + htmlElement("figure", pictureHtml(part.shown))
                                            : QString();
        case ReportPart::Kind::Table:
            noteIfCut(part);
            return cautionIfNewer(part) + tableHtml(roundedTable(part.shown.table));
        case ReportPart::Kind::Text:
            break;
        }
        const QString caution = cautionIfNewer(part);
        if (part.shown.kind == Shown::Kind::Markdown)
            return caution + prose(part.shown.text);
        return caution + (part.shown.kind == Shown::Kind::Math ? htmlElement("p", formulaHtml(part.shown.text))
                                                               : textElement("pre", part.shown.text, "output"));
    }

    /// The report says so too, but its author should know before its readers do.
    void noteIfCut(const ReportPart& part)
    {
        if (const QString extent = extentOf(part.shown.table); !extent.isEmpty()) {
            m_body.gaps << tr("The table “%1” is not whole. %2", "its name, then how much of it there is")
                               .arg(part.label.left(longestNameOfQuestion), extent);
        }
    }

    void noteFiguresOf(const ReportPart& part)
    {
        const bool isTable = part.kind == ReportPart::Kind::Table;
        const bool isPrinted = part.kind == ReportPart::Kind::Text && part.shown.kind == Shown::Kind::Out;
        if (isTable || isPrinted) {
            const QStringList source{QString::number(part.entry), isTable ? "table" : "printed"};
            m_isShownWhole[source] = m_isShownWhole.value(source, true) && m_choice.includes(part);
        }
        for (const auto& [cell, line] : part.quotedLines) {
            if (m_choice.includes(part))
                m_quotedLines[QString::number(cell)] += line + '\n';
        }
    }

    /// Only the figures that the report shows or tells of, since the user may have left the others out on purpose.
    QString movedHtml(const ReportPart& part) const
    {
        InlineTable table = part.shown.table;
        table.rows.clear();
        for (const QStringList& row : part.shown.table.rows) {
            const QStringList source = row.mid(table.columns.size());
            const QRegularExpression figure(R"((?<![\d.,]))" + QRegularExpression::escape(row.value(2)) +
                                            R"((?![.,]?\d))");
            const bool isTold = m_isShownWhole.value(source) || m_quotedLines.value(source.value(0)).contains(figure);
            if (isTold && ++table.rowCount <= mostMovesShown)
                table.rows << row.mid(0, table.columns.size());
        }
        if (table.rows.isEmpty())
            return {};
        return textElement("h2", part.label) + tableHtml(table) +
               textElement("p", tr("A figure is compared only if it has the same label in both runs."), "note");
    }

    /// Or the reader would take the text above for an account of it.
    QString cautionIfNewer(const ReportPart& part)
    {
        if (m_lastAnswer == 0 || part.entry < m_lastAnswer)
            return {};
        m_lastAnswer = 0;
        return textElement(
            "p", tr("What follows was made after the text above was written, and may rest on other data."), "caution");
    }

    QString questionHtml(const QString& question)
    {
        ++m_questions;
        if (question.size() <= longestHeading && !question.contains('\n'))
            return textElement("h2", question);
        static const QRegularExpression words(R"(\A[^`]?\p{L})");
        const QString gist = titleFromMessage({question});
        return textElement("h2", gist.contains(words) ? gist : tr("Question %1").arg(m_questions)) +
               htmlElement("blockquote", htmlElement("p", question.toHtmlEscaped().replace('\n', "<br>")));
    }

    static QString extentOf(const InlineTable& table)
    {
        QStringList limits;
        if (table.rows.size() < table.rowCount)
            limits << tr("The first %L1 of %L2 rows.").arg(table.rows.size()).arg(table.rowCount);
        if (table.columns.size() < table.columnCount)
            limits << tr("The first %L1 of %L2 columns.").arg(table.columns.size()).arg(table.columnCount);
        return limits.join(' ');
    }

    static QString tableHtml(InlineTable table)
    {
        const QString extent = extentOf(table);
        table.rowCount = 0;
        table.columnCount = 0;
        return htmlElement("div", htmlTable(table, numberColumns(table)), "wide") +
               (extent.isEmpty() ? QString() : textElement("p", extent, "note"));
    }

    QString prose(const QString& markdown)
    {
        QString html;
        for (const MarkdownBlock& block :
             markdownBlocks(withUnixLineEnds(markdown), [](const Fence& fence) { return codeHtml(fence.code); }))
            html += block.code ? codeHtml(block.code->code) : withChartInPlace(block.html);
        return htmlElement("div", withHeadingsFrom(m_topLevel, withoutFileLinks(html)), "wide");
    }

    /// A paragraph that only refers to one of the section's charts is where that chart belongs.
    QString withChartInPlace(const QString& block)
    {
        static const QRegularExpression reference(R"re(\A<p><a href="(workspace:[^"]*)"[^>]*>([^<]*)</a></p>\z)re");
        const QRegularExpressionMatch found = reference.match(block);
        const QString path = linkedPath(found.captured(1));
        const auto isMeant = [&](const ReportPart* chart) {
            return chart->entry < m_lastAnswer &&
                   std::ranges::any_of(
                       chart->files, [&](const QString& file) { return path == file || path.endsWith('/' + file); });
        };
        static const QRegularExpression pictureEnding(R"(\.(?:png|jpe?g|svg|gif|webp)\z)");
        const qsizetype place = std::ranges::find_if(m_charts, isMeant) - m_charts.begin();
        if (place == m_charts.size() || !path.contains(pictureEnding))
            return block;
        const QString caption = found.captured(2).contains(pictureEnding) ? QString() : found.captured(2);
        return htmlElement("figure", pictureHtml(m_charts.takeAt(place)->shown) +
                                         (caption.isEmpty() ? caption : htmlElement("figcaption", caption)));
    }

    const ExportSource& m_chat;
    const ReportChoice& m_choice;
    ReportOutline m_outline;
    ReportBody m_body;
    QList<const ReportPart*> m_charts;       ///< Of the section, ticked and not yet placed.
    EntryId m_lastAnswer = 0;                ///< Under the heading that the reader is at.
    QHash<QStringList, bool> m_isShownWhole; ///< By the source of a figure, as MovedFigures::notice gives it.
    QHash<QString, QString> m_quotedLines;   ///< By cell.
    int m_topLevel = 2;
    int m_questions = 0;
};

} // namespace

Result<ReportBody> ReportBody::of(const ExportSource& chat, const ReportChoice& choice)
{
    return BodyWriter(chat, choice).write();
}

} // namespace retort
