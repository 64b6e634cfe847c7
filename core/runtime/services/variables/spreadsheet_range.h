#pragma once

#include <QStringList>

namespace retort {

/// Whether the whole text is a number as Python writes one.
bool isPlainNumber(const QString& text);

/// Whether it is a number, plain or as people write one: "-1,250.5", "12%" or "$3".
bool isFigure(const QString& text);

/// With an apostrophe in front if a spreadsheet would take the text for a formula. A plain number stays as it is.
QString withoutFormula(const QString& text);

/// Cells for the clipboard, in the two forms that spreadsheets paste.
class SpreadsheetRange {
public:
    enum class Kind { Text, Number, Other };

    /// Excel's and LibreOffice's attributes for a cell of text, which keep leading zeros.
    static constexpr QLatin1StringView textMarks{" style=\"mso-number-format:'\\@'\" sdnum=\"1033;0;@\""};

    void addCell(const QString& text, Kind kind);
    void endRow();

    const QString& tabSeparated() const { return m_text; }
    QString html() const;

private:
    QString m_text;
    QString m_html;
    bool m_inRow = false;
};

} // namespace retort
