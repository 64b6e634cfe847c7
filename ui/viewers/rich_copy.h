#pragma once

#include "core/runtime/output_item.h"

#include <QMap>
#include <QRect>

class QTextDocument;
class QTextTable;

// What the transcript puts on the clipboard. The HTML has no colours or fonts, and so suits any page that it is pasted
// into. A formula is a picture there and else its source, and no cell of a table becomes a spreadsheet's formula.
namespace retort {

class FormulaCache;

struct RichText {
    QString plain;
    QString html;

    /// As a paragraph of its own.
    void append(const RichText& more);
    void toClipboard() const;
};

RichText richPlain(const QString& text);
/// The plain form is the Markdown itself. Each of `pictures`, by its file's name, follows the first block that names
/// it.
RichText richMarkdown(const QString& markdown, QMap<QString, OutputForm> pictures = {},
                      FormulaCache* formulas = nullptr);
RichText richTable(const InlineTable& table);
/// Between two positions. Cells are taken whole, as they are shown selected.
RichText richRange(const QTextDocument& document, int from, int to);

/// All its text, with the source of each formula.
QString readableText(const QTextDocument& document);
/// Row by row. `cells` counts columns across and rows down.
QList<QStringList> cellTexts(const QTextTable& table, const QRect& cells);

} // namespace retort
