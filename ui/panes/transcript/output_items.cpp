#include "ui/panes/transcript/output_items.h"

#include "core/base/text.h"
#include "core/chat/markdown.h"
#include "ui/panes/transcript/card_sections.h"
#include "ui/viewers/output_text.h"
#include "ui/viewers/preview/live_page_view.h"

#include <QRegularExpression>

namespace retort {
namespace {

using ItemKind = OutputItem::Kind;

// Enough for the summary of a regression with thirty coefficients.
constexpr qsizetype linesShownWhole = 60;
constexpr qsizetype linesAtStart = 24;
constexpr qsizetype linesAtEnd = 8;
constexpr qsizetype errorLinesAtStart = 3;
constexpr qsizetype errorLinesAtEnd = 9;
constexpr qsizetype longestCardLine = 600;
constexpr qsizetype cardProseLength = 6000;
constexpr qsizetype paneProseLength = 60'000;
constexpr qsizetype cardTableRows = 15;
constexpr qsizetype paneTableRows = 100;
constexpr qsizetype cardBlocks = 12;
constexpr int tallestPicture = 420;
// A card is laid out whole, so it has only so much room.
constexpr qsizetype costAtStart = 2400;
constexpr qsizetype costAtEnd = 600;

/// About the number of cells that would take as long to lay out.
qsizetype layoutCost(const OutputItem& item)
{
    constexpr qsizetype ofAny = 60;
    if (item.kind == ItemKind::Table)
        return ofAny + std::min<qsizetype>(item.table.rows.size() * item.table.columns.size(), 600);
    return item.kind == ItemKind::Image || item.pageForm() ? 10 : item.kind == ItemKind::Html ? 4 * ofAny : ofAny;
}

/// Each outer table is a block of its own, after its caption.
QStringList htmlBlocks(const QString& html)
{
    static const QRegularExpression edges("</?table>");
    static const QRegularExpression caption("<caption>(.*?)</caption>", QRegularExpression::DotMatchesEverythingOption);
    static const QRegularExpression leadingBreaks(R"(\A(?:\s|<br>)++)");
    static const QRegularExpression blank(R"(\A(?:\s|<(?!img)[^>]*>)*+\z)");
    QStringList blocks;
    qsizetype start = 0;
    int depth = 0;
    for (const QRegularExpressionMatch& edge : edges.globalMatch(html)) {
        const bool opens = edge.captured() == "<table>";
        if (opens ? depth++ > 0 : --depth > 0)
            continue;
        const qsizetype end = opens ? edge.capturedStart() : edge.capturedEnd();
        QString block = html.sliced(start, end - start);
        blocks << "<b>" + caption.match(block).captured(1) + "</b>" << block.remove(caption);
        start = end;
    }
    blocks << html.sliced(start);
    for (QString& block : blocks)
        block.remove(leadingBreaks);
    blocks.removeIf([](const QString& block) { return block.contains(blank); });
    return blocks;
}

} // namespace

void placePicture(RowCanvas& canvas, PictureCache& pictures, const FileVersion& file)
{
    const PictureCache::Facts facts = pictures.facts(file);
    const QSize natural = facts.size.isEmpty() ? QSize(640, facts.problem.isEmpty() ? 480 : 80) : facts.size;
    const QSize room = QSize(canvas.width(), tallestPicture).boundedTo(natural);
    const int height = std::max(natural.scaled(room, Qt::KeepAspectRatio).height(), 1);
    canvas.layout.pictures.append({canvas.nextLine(height), file});
}

OutputItems::OutputItems(RowCanvas& canvas, RowSources& sources, EntryId cell, Extent extent)
    : m_canvas(canvas), m_sources(sources), m_cell(cell), m_isShort(extent == Extent::Short)
{
}

void OutputItems::addAll(const QList<OutputItem>& items, const QStringList& error)
{
    qsizetype head = 0;
    for (qsizetype cost = 0; head < items.size() && cost < costAtStart; ++head)
        cost += layoutCost(items[head]);
    qsizetype tail = items.size();
    for (qsizetype cost = 0; tail > head && cost < costAtEnd;)
        cost += layoutCost(items[--tail]);

    const auto addRange = [&](qsizetype from, qsizetype to) {
        for (const OutputItem& item : items.mid(from, to - from)) {
            const int top = m_canvas.y;
            add(item);
            m_canvas.y += m_canvas.y > top ? theme::space::medium : 0;
        }
    };
    addRange(0, head);
    if (head < tail) {
        m_leftOut = true;
        m_canvas.addPlain(tr("… %n more output(s)", nullptr, int(tail - head)), theme::colours().muted());
        m_canvas.y += theme::space::medium;
    }
    addRange(tail, items.size());
    if (!error.isEmpty()) {
        addError(error);
        m_canvas.y += theme::space::medium;
    }
    m_canvas.y += m_leftOut ? -theme::space::medium : 2;
    if (m_leftOut)
        CardSections(m_canvas).addLink({tr("Show all output"), action::ShowOutput{m_cell}});
}

void OutputItems::add(const OutputItem& item)
{
    switch (item.kind) {
    case ItemKind::Text:
        return addLines(consoleLines(item.text));
    case ItemKind::Table:
        return addTable(m_canvas, item.table, tableLimits(), m_sources.session.sandbox().kernel() != nullptr);
    case ItemKind::Image:
        return addPicture(item);
    case ItemKind::Markdown:
        return addMarkdown(item.text);
    case ItemKind::Math:
        return addMath(item.text);
    case ItemKind::Html:
        return item.pageForm() ? addPage(item) : addHtml(item);
    }
}

QStringList OutputItems::shortened(QStringList lines, qsizetype head, qsizetype tail)
{
    if (!m_isShort)
        return lines;
    if (const qsizetype between = lines.size() - head - tail; between > tail / 2) {
        m_leftOut = true;
        lines = lines.first(head) + QStringList{"\x1b[90m" + tr("… %Ln more line(s)", nullptr, int(between))} +
                lines.last(tail);
    }
    for (QString& line : lines) {
        m_leftOut |= line.size() > longestCardLine;
        line.truncate(longestCardLine);
    }
    return lines;
}

void OutputItems::addLines(const QStringList& lines)
{
    const QStringList shown =
        shortened(lines, lines.size() > linesShownWhole ? linesAtStart : linesShownWhole, linesAtEnd);
    if (!shown.isEmpty())
        m_canvas.addText(shown.join('\n'), [&] { return documents::console(shown, QTextOption::NoWrap); });
}

void OutputItems::addError(const QStringList& lines, const QStringList& links)
{
    const QStringList shown = shortened(lines, errorLinesAtStart, errorLinesAtEnd);
    m_canvas.addText(shown.join('\n') + links.join('\n'),
                     [&] { return documents::console(shown, QTextOption::WrapAtWordBoundaryOrAnywhere, links); });
}

TableLimits OutputItems::tableLimits() const
{
    return m_isShort ? TableLimits{cardTableRows, action::ShowOutput{m_cell}} : TableLimits{paneTableRows};
}

void OutputItems::addMarkdown(const QString& markdown)
{
    const auto nested = [](const Fence& fence) { return documents::codeHtml(fence.code, fence.tag); };
    const int top = m_canvas.y;
    qsizetype room = m_isShort ? cardProseLength : paneProseLength;
    for (const MarkdownBlock& block : markdownBlocks(withUnixLineEnds(markdown), nested)) {
        if (room <= 0) {
            m_leftOut = true;
            m_canvas.addPlain("…", theme::colours().muted());
            return;
        }
        m_canvas.y += m_canvas.y > top ? roomAbove(block.html) : 0;
        if (block.code)
            m_canvas.addBox(theme::cornerRadius, theme::colours().code,
                            [&] { m_canvas.addCode(block.code->code, block.code->tag); });
        else
            addProse(m_canvas, block.html, m_sources.formulas, tableLimits());
        room -= (block.code ? block.code->code : block.html).size();
    }
}

void OutputItems::addMath(const QString& latex)
{
    // IPython's Latex may be sentences with formulas in them.
    const QString source = withUnixLineEnds(latex).trimmed();
    const QList<Formula> formulas = formulasIn(source);
    if (formulas.size() > 1 || (formulas.size() == 1 && formulas.first().length < source.size()))
        return addMarkdown(source);
    addProse(m_canvas, formulaHtml(source), m_sources.formulas, tableLimits());
}

void OutputItems::addHtml(const OutputItem& item)
{
    const OutputForm* form = item.form("text/html");
    const std::optional<SimpleHtml> page = form ? m_sources.html.page(*form) : SimpleHtml();
    const QStringList blocks = page ? htmlBlocks(page->html) : QStringList();
    if (blocks.isEmpty())
        return addLines(page ? plainLines(item.text) : QStringList{"\x1b[90m…"});
    const int top = m_canvas.y;
    const qsizetype most = m_isShort ? cardBlocks : blocks.size();
    for (const QString& block : blocks.mid(0, most)) {
        m_canvas.y += m_canvas.y > top ? theme::space::small : 0;
        addProse(m_canvas, block, m_sources.formulas, tableLimits(), page->pictures);
    }
    m_leftOut |= most < blocks.size();
    if (page->isCut)
        m_canvas.addPlain(tr("Only its start is shown here."), theme::colours().muted());
}

void OutputItems::addPage(const OutputItem& item)
{
    // Its libraries come when the run ends.
    if (!item.pageForm()->data.isEmpty())
        return addLines(plainLines(item.text));
    const QSize size = LivePageView::sizeFor(m_sources.pages, item, m_canvas.width());
    QRect rect = m_canvas.nextLine(size.height());
    rect.adjust((rect.width() - size.width()) / 2, 0, 0, 0);
    m_canvas.layout.pages.append({{rect.topLeft(), size}, item});
}

void OutputItems::addPicture(const OutputItem& item)
{
    const FileVersion file = item.picture();
    if (file.hash.isEmpty())
        return addLines(plainLines(item.text));
    const QByteArray unstored = item.pictureForm()->data;
    if (!unstored.isEmpty())
        m_sources.pictures.add(file.hash, unstored);
    placePicture(m_canvas, m_sources.pictures, file);
    if (!unstored.isEmpty())
        return;
    QRect line = m_canvas.nextLine(CardSections::headerHeight() + theme::space::small).adjusted(0, 0, 7, 0);
    m_canvas.takeLeft(line, fileChip({}, file, m_cell));
    m_canvas.takeRight(line, {tr("Save as…"), action::SaveFile{file}});
    m_canvas.takeRight(line, {tr("Copy picture"), action::CopyPicture{file}});
    m_canvas.y -= theme::space::medium;
}

} // namespace retort
