#pragma once

#include "core/runtime/output_item.h"

class QTextDocument;
class QTextTable;

// Tables inside the documents of the transcript, whether a frame, Markdown or HTML gave them.
namespace retort {

/// Its first rows, with a Styler's colours.
QString inlineTableHtml(const InlineTable& table, qsizetype rows);

/// Gives each table of the document rules and stripes, and aligns its numbers. Only long texts are wrapped, so a table
/// may be wider than `room`. `textColumns` are as in InlineTable.
void styleTables(QTextDocument& document, int room, const QList<int>& textColumns = {});
QList<int> textColumnsOf(const QTextTable& table);

/// The cells of the first table in such HTML. Its first row gives the names.
InlineTable tableInHtml(const QString& html);

} // namespace retort
