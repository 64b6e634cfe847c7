#include "core/runtime/screen.h"

#include "core/runtime/console_text.h"

#include <algorithm>
#include <span>

namespace retort {
namespace {

using Cells = std::u32string_view;

constexpr int styleShift = 21;
constexpr char32_t characterMask = (1U << styleShift) - 1;
constexpr char32_t colourMask = 31;
constexpr char32_t boldBit = 32;
constexpr char32_t stderrBit = 64;

// Edits reach only this far, which bounds the work that one escape can cause.
constexpr std::size_t reach = 4096;
constexpr std::size_t maxPadding = 256;

constexpr std::size_t consoleColumns = 1000;
constexpr int consoleHeadLines = 500;
constexpr int consoleTailLines = 2000;

char32_t styleBits(const TextStyle& style)
{
    return (char32_t(style.colour + 1) | (style.bold ? boldBit : 0) | (style.fromStderr ? stderrBit : 0)) << styleShift;
}

void appendCharacter(QString& text, char32_t cell)
{
    const char32_t character = cell & characterMask;
    if (QChar::requiresSurrogates(character))
        text.append(QChar(QChar::highSurrogate(character))).append(QChar(QChar::lowSurrogate(character)));
    else
        text.append(QChar(character));
}

void appendPlain(QString& text, Cells cells)
{
    if (std::ranges::any_of(cells, [](char32_t cell) { return QChar::requiresSurrogates(cell & characterMask); })) {
        for (const char32_t cell : cells)
            appendCharacter(text, cell);
        return;
    }
    const qsizetype start = text.size();
    text.resize(start + qsizetype(cells.size()));
    std::ranges::transform(cells, text.data() + start, [](char32_t cell) { return QChar(char16_t(cell)); });
}

QString plain(Cells cells)
{
    QString text;
    appendPlain(text, cells);
    return text;
}

const QString& escapeFor(char32_t style)
{
    static const QStringList escapes = [] {
        QStringList all;
        for (char32_t bits = 0; bits < 2 * stderrBit; ++bits)
            all << consoleEscape(int(bits & colourMask) - 1, (bits & boldBit) != 0, (bits & stderrBit) != 0);
        return all;
    }();
    return escapes[style];
}

void appendStyledLine(QString& text, Cells line)
{
    char32_t style = 0;
    while (!line.empty()) {
        const char32_t next = line.front() >> styleShift;
        if (std::exchange(style, next) != next)
            text += escapeFor(style);
        const std::size_t size =
            std::ranges::find_if(line, [style](char32_t cell) { return cell >> styleShift != style; }) - line.begin();
        appendPlain(text, line.substr(0, size));
        line.remove_prefix(size);
    }
    if (style != 0)
        text += escapeFor(0);
}

QString styled(Cells cells)
{
    QString text;
    text.reserve(qsizetype(cells.size()));
    while (!cells.empty()) {
        const Cells line = cells.substr(0, std::min(cells.substr(0, consoleColumns).find(U'\n'), consoleColumns));
        appendStyledLine(text, line);
        cells.remove_prefix(line.size());
        if (!cells.empty())
            text += '\n';
        if (cells.starts_with(U'\n'))
            cells.remove_prefix(1);
    }
    return text;
}

qsizetype utf8Size(char32_t cell)
{
    const char32_t character = cell & characterMask;
    return 1 + int(character > 0x7f) + int(character > 0x7ff) + int(character > 0xffff);
}

qsizetype lineFeeds(char32_t cell)
{
    return cell == U'\n' ? 1 : 0;
}

/// How many cells fit a budget.
template <auto cost, typename Iterator>
std::size_t fitting(const Iterator& begin, const Iterator& end, qsizetype budget)
{
    return std::find_if(begin, end, [&](char32_t cell) { return (budget -= cost(cell)) < 0; }) - begin;
}

struct Excerpt {
    Cells head;
    Cells tail;
    qint64 omitted = 0;
};

/// Shortens `whole` to the budgets, at line ends where there are some nearby. Its head is empty if nothing is omitted.
template <auto cost>
Excerpt cut(const Excerpt& whole, qsizetype headBudget, qsizetype tailBudget)
{
    const Cells back = whole.tail;
    const Cells front = whole.omitted == 0 ? back : whole.head;
    if (whole.omitted == 0 && fitting<cost>(back.begin(), back.end(), headBudget + tailBudget) == back.size())
        return {back};
    const auto total = qint64(whole.head.size() + back.size()) + whole.omitted;
    Cells head = front.substr(0, fitting<cost>(front.begin(), front.end(), headBudget));
    Cells tail = back.substr(back.size() - fitting<cost>(back.rbegin(), back.rend(), tailBudget));
    if (const std::size_t end = head.rfind(U'\n'); end != Cells::npos && head.size() - end < consoleColumns)
        head = head.substr(0, end + 1);
    if (const std::size_t end = tail.find(U'\n'); end < consoleColumns && end + 1 < tail.size())
        tail = tail.substr(end + 1);
    return {head, tail, total - qint64(head.size() + tail.size())};
}

QString joined(const QString& head, const QString& omission, const QString& tail)
{
    return head + (head.endsWith('\n') ? "" : "\n") + omission + '\n' + tail;
}

} // namespace

Screen::Screen(qsizetype kept) : m_kept(kept) {}

void Screen::write(std::u32string_view text, const TextStyle& style)
{
    const char32_t bits = styleBits(style);
    while (!text.empty()) {
        // Up to just the size at which `trim` acts, so that it does not matter how the text was split.
        const std::size_t room = 3 * m_kept - std::min(m_tail.size(), 3 * m_kept);
        const bool appends = m_cursor == m_tail.size() && room > 0;
        const Cells part = text.substr(0, appends ? room : 1);
        if (appends)
            append(part, bits);
        else if (part.front() == U'\n')
            newLine();
        else
            put(part.front() | bits);
        text.remove_prefix(part.size());
    }
}

void Screen::append(std::u32string_view text, char32_t bits)
{
    m_tail += text;
    if (bits != 0) {
        for (char32_t& cell : std::span(m_tail).last(text.size()))
            cell |= cell == U'\n' ? 0 : bits;
    }
    if (const std::size_t end = text.rfind(U'\n'); end != Cells::npos)
        m_lineStart = m_cursor + end + 1;
    m_cursor = m_tail.size();
    trim();
}

void Screen::put(char32_t cell)
{
    if (m_cursor < m_tail.size() && m_tail[m_cursor] == U'\n' && m_tail.size() - m_cursor > reach)
        return;
    if (m_cursor == m_tail.size())
        m_tail.push_back(cell);
    else if (m_tail[m_cursor] == U'\n')
        m_tail.insert(m_cursor, 1, cell);
    else
        m_tail[m_cursor] = cell;
    ++m_cursor;
    trim();
}

void Screen::newLine()
{
    const std::size_t end =
        m_cursor == m_tail.size() ? m_cursor : std::min(m_tail.find(U'\n', m_cursor), m_tail.size());
    if (end == m_tail.size())
        m_tail.push_back(U'\n');
    m_lineStart = m_cursor = end + 1;
    trim();
}

void Screen::trim()
{
    if (m_tail.size() < 3 * m_kept)
        return;
    const std::size_t dropped = m_tail.size() - m_kept;
    if (m_head.empty()) {
        m_head = m_tail.substr(0, m_kept);
        m_omitted -= qint64(m_kept);
    }
    m_omitted += qint64(dropped);
    m_tail.erase(0, dropped);
    m_lineStart -= std::min(m_lineStart, dropped);
    m_cursor -= std::min(m_cursor, dropped);
}

std::size_t Screen::lineEnd() const
{
    const Cells ahead = Cells(m_tail).substr(m_cursor, reach);
    return m_cursor + std::min(ahead.find(U'\n'), ahead.size());
}

void Screen::moveToColumn(qsizetype column)
{
    m_cursor = m_lineStart;
    if (column > 0)
        moveColumns(column);
}

void Screen::moveColumns(qsizetype count)
{
    if (count < 0) {
        m_cursor -= std::min(std::size_t(-count), m_cursor - m_lineStart);
        return;
    }
    const std::size_t overText = std::min(std::size_t(count), lineEnd() - m_cursor);
    m_cursor += overText;
    if (m_cursor - m_lineStart >= maxPadding || m_tail.size() - m_cursor > reach)
        return;
    const std::size_t padding = std::min(std::size_t(count) - overText, maxPadding);
    m_tail.insert(m_cursor, padding, U' ');
    m_cursor += padding;
    trim();
}

void Screen::moveRows(int count)
{
    const std::size_t column = m_cursor - m_lineStart;
    const std::size_t nearest = m_tail.size() - std::min(m_tail.size(), reach);
    for (; count < 0 && m_lineStart > nearest; ++count) {
        const std::size_t end = Cells(m_tail).substr(nearest, m_lineStart - 1 - nearest).rfind(U'\n');
        if (end == Cells::npos && nearest > 0)
            break;
        m_lineStart = end == Cells::npos ? 0 : nearest + end + 1;
    }
    for (m_cursor = m_lineStart; count > 0 && lineEnd() < m_tail.size() && m_tail[lineEnd()] == U'\n'; --count)
        m_lineStart = m_cursor = lineEnd() + 1;
    m_cursor += std::min(column, lineEnd() - m_cursor);
}

void Screen::eraseToLineEnd()
{
    const std::size_t end = std::min(m_tail.find(U'\n', m_cursor), m_tail.size());
    m_tail.erase(m_cursor, end - m_cursor);
}

void Screen::eraseToLineStart()
{
    const std::size_t count = std::min(m_cursor - m_lineStart, reach);
    if (lineEnd() > m_cursor) {
        m_tail.replace(m_cursor - count, count, count, U' ');
    } else {
        m_tail.erase(m_lineStart, m_cursor - m_lineStart);
        m_cursor = m_lineStart;
    }
}

QString Screen::omission(qint64 characters)
{
    return tr("[… %1 characters left out …]").arg(characters);
}

QString Screen::plainText(qsizetype maxBytes, bool* isCut) const
{
    const Excerpt shown = cut<utf8Size>({m_head, m_tail, m_omitted}, maxBytes / 2, maxBytes / 2);
    if (isCut)
        *isCut = shown.omitted > 0;
    return shown.omitted == 0 ? plain(shown.head)
                              : joined(plain(shown.head), omission(shown.omitted), plain(shown.tail));
}

QString Screen::consoleText(qsizetype maxBytes) const
{
    const Excerpt shown = cut<utf8Size>({m_head, m_tail, m_omitted}, maxBytes / 2, maxBytes / 2);
    return shown.omitted == 0 ? styled(shown.head)
                              : joined(styled(shown.head), omission(shown.omitted), styled(shown.tail));
}

QString Screen::consoleText() const
{
    const Excerpt shown = cut<lineFeeds>({m_head, m_tail, m_omitted}, consoleHeadLines, consoleTailLines);
    return shown.omitted == 0 ? styled(shown.head)
                              : joined(styled(shown.head), omission(shown.omitted), styled(shown.tail));
}

} // namespace retort
