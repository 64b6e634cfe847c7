#include "core/runtime/services/variables/spreadsheet_range.h"

#include <QLocale>
#include <QRegularExpression>

namespace retort {

bool isPlainNumber(const QString& text)
{
    static const QRegularExpression number(R"(\A-?([0-9]+\.?[0-9]*|\.[0-9]+)([eE][-+]?[0-9]+)?\z)");
    return text.contains(number);
}

bool isFigure(const QString& text)
{
    static const QRegularExpression figure(R"(\A[-+\x{2212}]?\p{Sc}?-?[0-9][0-9,.\x{A0}\x{202F}]*( ?[%\p{Sc}])?\z)");
    return text.contains(figure) || isPlainNumber(text);
}

QString withoutFormula(const QString& text)
{
    // Spreadsheets skip blanks and quotes before the sign, and some take its full-width form too.
    static const QRegularExpression formula(R"(\A[\s\p{Z}\p{C}\x22]*[-=+@\x{FF0B}\x{FF0D}\x{FF1D}\x{FF20}])");
    return text.contains(formula) && !isPlainNumber(text) ? '\'' + text : text;
}

void SpreadsheetRange::addCell(const QString& text, Kind kind)
{
    // A spreadsheet reads what is pasted by the user's locale, where "1.250" may be over a thousand.
    const bool isNumber = kind == Kind::Number && isPlainNumber(text);
    const QString safe = isNumber                                 ? QString(text).replace('.', QLocale().decimalPoint())
                         : kind == Kind::Number && isFigure(text) ? text
                                                                  : withoutFormula(text);

    // Not every spreadsheet honours quotes, and there a tab or a line break would start a cell that may be a formula.
    static const QRegularExpression breaks(R"([\p{Cc}\p{Zl}\p{Zp}]+)");
    QString plain = QString(safe).replace(breaks, " ");
    if (plain.startsWith('"'))
        plain = '"' + plain.replace('"', "\"\"") + '"';
    m_text += m_inRow ? '\t' + plain : plain;

    m_html += m_inRow ? "" : "<tr>";
    m_html += kind == Kind::Text ? "<td" + QString(textMarks) + '>' : "<td>";
    QStringList lines = safe.split(breaks);
    for (QString& line : lines)
        line = (&line == &lines.first() ? line : withoutFormula(line)).toHtmlEscaped();
    m_html += lines.join("<br style=\"mso-data-placement:same-cell\">") + "</td>";
    m_inRow = true;
}

void SpreadsheetRange::endRow()
{
    m_text += '\n';
    m_html += "</tr>\n";
    m_inRow = false;
}

QString SpreadsheetRange::html() const
{
    return "<meta charset=\"utf-8\"><table>\n" + m_html + "</table>";
}

} // namespace retort
