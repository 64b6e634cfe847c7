#pragma once

#include "ui/panes/transcript/row_canvas.h"

namespace retort {

class FormulaCache;

/// How much of a long table is shown, and what is offered under it.
struct TableLimits {
    qsizetype rows = 30;
    std::optional<ChatAction> showMore;
    bool isComplete = true; ///< One that is still being written cannot be copied.
};

/// Above a block of markdownBlocks that follows another.
int roomAbove(const QString& html);

/// One block of markdownBlocks or simplifyHtml, with its formulas typeset. `pictures` are those of SimpleHtml.
void addProse(RowCanvas& canvas, const QString& html, FormulaCache& formulas, const TableLimits& limits,
              const QList<QImage>& pictures = {});

/// A data frame with all its columns. `variableIsThere` says whether its variable can be asked for.
void addTable(RowCanvas& canvas, const InlineTable& table, const TableLimits& limits, bool variableIsThere);

} // namespace retort
