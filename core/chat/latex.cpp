#include "core/chat/latex.h"

#include "core/chat/markdown.h"

#include <QRegularExpression>
#include <QSet>

namespace retort {
namespace {

constexpr qsizetype longestFormula = 4000;
constexpr qsizetype mostFormulas = 2000;

/// Words as in a sentence. Commands, and what is in braces, do not count.
qsizetype plainWords(QString tex)
{
    static const QRegularExpression commands(R"(\\[A-Za-z]+|\{[^{}]*\})");
    static const QRegularExpression word(R"((?<=^|\s)\p{L}{2,}(?=[\s,.;:]|$))");
    qsizetype count = 0;
    for (auto each = word.globalMatch(tex.replace(commands, "#")); each.hasNext(); each.next())
        ++count;
    return count;
}

bool hasTexSigns(const QString& tex)
{
    static const QRegularExpression signs(R"(\\[A-Za-z]|[_^]\{|\^\w|(?<![A-Za-z]{2})_\w|=)");
    return tex.contains(signs);
}

/// Whether single dollars enclose mathematics, rather than being two prices, units or variables of a shell.
bool isInlineMath(const QString& tex, QChar before, QChar after)
{
    static const QRegularExpression oddEdges(R"(\A\s*[)/,;:*]|[(/–—]\z)");
    static const QRegularExpression amount(R"(\A\s*[-+]?\.?\d)");
    static const QRegularExpression betweenAmounts(R"(\*\*|[-+*|,:~]\z|\A[^\\]*[A-Za-z]{3})");
    static const QRegularExpression name("[A-Za-z]{3}");
    const bool hasCommand = tex.contains('\\');
    const bool followsWord = before.isLetterOrNumber() && before.unicode() < 0x250;
    if (tex.contains(oddEdges) || tex.contains('`') || (after.isDigit() && !tex.startsWith('\\')) ||
        (followsWord && !tex.startsWith('\\') && !tex.startsWith('^') && !tex.startsWith('_')))
        return false;
    const bool isSpaced = tex.front().isSpace() || tex.back().isSpace();
    if (tex.contains(amount) && (isSpaced ? !hasCommand || plainWords(tex) > 0 : tex.contains(betweenAmounts)))
        return false;
    if (isSpaced)
        return tex.front().isSpace() == tex.back().isSpace() ? hasTexSigns(tex) && plainWords(tex) < 2
                                                             : hasCommand && plainWords(tex) == 0;
    if (after.isLetter() && after.unicode() < 0x250 && !hasCommand && tex.contains(name))
        return false;
    return hasTexSigns(tex) || plainWords(tex) < 2;
}

class FormulaFinder {
public:
    explicit FormulaFinder(const QString& text) : m_text(text) {}

    /// In a stretch that has no block of code.
    void search(qsizetype from, qsizetype to)
    {
        m_end = to;
        for (qsizetype at = from; at < to && found.size() < mostFormulas;)
            at = step(at);
    }

    QList<Formula> found;

private:
    QChar letter(qsizetype at) const { return at >= 0 && at < m_end ? m_text[at] : QChar('\n'); }
    QStringView ahead(qsizetype at) const { return QStringView(m_text).first(m_end).mid(at, longestFormula); }

    qsizetype runAt(qsizetype at) const
    {
        qsizetype end = at;
        while (letter(end) == m_text[at])
            ++end;
        return end - at;
    }

    /// Returns where to go on.
    qsizetype step(qsizetype at)
    {
        static const QRegularExpression environment(R"(\A\\begin\{((?:equation|align|gather|multline|eqnarray)\*?)\})");
        static const QRegularExpression address(R"(\A(?:https?://[^\s<>]*|\]\([^\s()]*\)))");
        switch (m_text[at].unicode()) {
        case '`':
            return afterCode(at);
        case 'h':
        case ']':
            if (letter(at + 1) != 't' && letter(at + 1) != '(')
                return at + 1;
            return at + std::max<qsizetype>(address.matchView(ahead(at)).capturedLength(), 1);
        case '$':
            return runAt(at) > 2 ? at + runAt(at) : enclose(at, runAt(at), QString(runAt(at), '$'));
        case '\\':
            if (letter(at + 1) == '(' || letter(at + 1) == '[')
                return enclose(at, 2, letter(at + 1) == '(' ? "\\)" : "\\]");
            if (const QRegularExpressionMatch begin = environment.matchView(ahead(at)); begin.hasMatch())
                return enclose(at, begin.capturedLength(), "\\end{" + begin.captured(1) + '}');
            return at + 2;
        default:
            return at + 1;
        }
    }

    static bool hasBlankLine(QStringView text)
    {
        static const QRegularExpression blank(R"(\n[ \t>]*\n)");
        return blank.matchView(text).hasMatch();
    }

    qsizetype afterCode(qsizetype at) const
    {
        const qsizetype marks = runAt(at);
        for (qsizetype end = at + marks; end < std::min(m_end, at + longestFormula); ++end) {
            if (m_text[end] != '`')
                continue;
            if (runAt(end) == marks)
                return hasBlankLine(ahead(at).first(end - at)) ? at + marks : end + marks;
            end += runAt(end);
        }
        return at + marks;
    }

    qsizetype enclose(qsizetype at, qsizetype opening, const QString& closing)
    {
        const QStringView rest = ahead(at + opening);
        qsizetype length = 0;
        while (length < rest.size() && !rest.sliced(length).startsWith(closing))
            length += rest[length] == '\\' ? 2 : 1;
        if (length >= rest.size())
            return at + opening;
        const qsizetype end = at + opening + length + closing.size();
        const QString inside = rest.first(length).toString();
        if (inside.trimmed().isEmpty() || !isMath(inside, closing, letter(at - 1), letter(end)))
            return at + opening;
        Formula formula = Formula::from(withoutQuoteMarks(at, m_text.sliced(at, end - at)));
        formula.start = at;
        formula.length = end - at;
        found << formula;
        return end;
    }

    static bool isMath(const QString& inside, const QString& closing, QChar before, QChar after)
    {
        static const QRegularExpression citation(R"(\A[\d\s,–-]*\z|\A[A-Za-z ]{3,}\z)");
        const bool standsAlone = inside.startsWith('\n') && after == '\n';
        if (hasBlankLine(inside) && !(standsAlone && hasTexSigns(inside)))
            return false;
        if (closing == "$")
            return inside.count('\n') < 2 && after != '$' && isInlineMath(inside, before, after);
        // Markdown's own use of these is to write a bracket.
        if (closing == "\\]" && !standsAlone && inside.contains(citation))
            return false;
        if (closing == "$$" && (inside.contains('|') && !hasTexSigns(inside) && inside.trimmed().startsWith('|')))
            return false;
        return hasTexSigns(inside) || plainWords(inside) < (closing == "$$" && !standsAlone ? 1 : 2) ||
               (!inside.contains(' ') && !inside.contains('\n'));
    }

    QString withoutQuoteMarks(qsizetype at, QString source) const
    {
        static const QRegularExpression marks(R"((?<=\n)[ \t]*(?:>[ \t]?)+)");
        if (!source.contains('\n'))
            return source;
        const qsizetype line = m_text.lastIndexOf('\n', at) + 1;
        return QStringView(m_text).sliced(line, at - line).trimmed().startsWith('>') ? source.remove(marks) : source;
    }

    const QString& m_text;
    qsizetype m_end = 0;
};

} // namespace

Formula Formula::from(const QString& source)
{
    Formula formula{.length = source.size(), .source = source, .tex = source.trimmed(), .isDisplay = true};
    for (const auto& [opening, closing, isDisplay] :
         {std::tuple("$$", "$$", true), {"\\[", "\\]", true}, {"\\(", "\\)", false}, {"$", "$", false}}) {
        const qsizetype marks = QLatin1StringView(opening).size();
        if (formula.tex.size() > 2 * marks && formula.tex.startsWith(opening) && formula.tex.endsWith(closing)) {
            formula.tex = formula.tex.sliced(marks).chopped(marks).trimmed();
            formula.isDisplay = isDisplay;
            break;
        }
    }
    return formula;
}

QList<Formula> formulasIn(const QString& markdown)
{
    if (!markdown.contains('$') && !markdown.contains('\\'))
        return {};
    QList<qsizetype> lineStarts{0};
    for (qsizetype end = markdown.indexOf('\n'); end >= 0; end = markdown.indexOf('\n', end + 1))
        lineStarts << end + 1;
    FormulaFinder finder(markdown);
    qsizetype from = 0;
    for (const auto& [firstLine, lastLine] : codeLinesIn(markdown)) {
        finder.search(from, lineStarts.value(firstLine - 1, markdown.size()));
        from = lineStarts.value(lastLine, markdown.size());
    }
    finder.search(from, markdown.size());
    return finder.found;
}

QString unusedMark(const QString& text)
{
    QSet<QChar> used;
    for (const QChar letter : text) {
        if (letter.unicode() >= 0xE000)
            used << letter;
    }
    for (char16_t mark = 0xE000; mark < 0xF900; ++mark) {
        if (!used.contains(mark))
            return QChar(mark);
    }
    return {};
}

HiddenFormulas::HiddenFormulas(const QString& markdown) : m_mark(unusedMark(markdown))
{
    qsizetype done = 0;
    for (const Formula& formula : m_mark.isEmpty() ? QList<Formula>() : formulasIn(markdown)) {
        m_text += markdown.sliced(done, formula.start - done) + m_mark + QString::number(m_sources.size()) + m_mark;
        m_sources << formula.source;
        done = formula.start + formula.length;
    }
    m_text += markdown.sliced(done);
}

QString HiddenFormulas::asSource(const QString& parsed) const
{
    return restored(parsed, std::identity());
}

QString HiddenFormulas::asHtml(const QString& parsed) const
{
    return restored(parsed.toHtmlEscaped(), formulaHtml);
}

QString HiddenFormulas::restored(const QString& parsed, const std::function<QString(const QString&)>& write) const
{
    if (m_sources.isEmpty())
        return parsed;
    QStringList pieces = parsed.split(m_mark);
    for (qsizetype index = 1; index + 1 < pieces.size(); index += 2)
        pieces[index] = write(m_sources.value(pieces[index].toInt()));
    return pieces.join(QString());
}

QString formulaHtml(const QString& source)
{
    return "<code class=\"math\">" + source.toHtmlEscaped() + "</code>";
}

QString replaceFormulas(const QString& html, const std::function<QString(const Formula&)>& render)
{
    static const QRegularExpression formulas("<code class=\"math\">(.*?)</code>",
                                             QRegularExpression::DotMatchesEverythingOption);
    static const QRegularExpression tags("<[^>]*>");
    QString replaced;
    qsizetype done = 0;
    for (const QRegularExpressionMatch& match : formulas.globalMatch(html)) {
        QString source = match.captured(1).remove(tags);
        source.replace("&lt;", "<").replace("&gt;", ">").replace("&quot;", "\"").replace("&amp;", "&");
        replaced += html.sliced(done, match.capturedStart() - done) + render(Formula::from(source));
        done = match.capturedEnd();
    }
    return replaced + html.sliced(done);
}

} // namespace retort
