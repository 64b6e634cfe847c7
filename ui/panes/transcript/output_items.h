#pragma once

#include "ui/panes/transcript/prose_block.h"
#include "ui/panes/transcript/row_sources.h"

#include <QCoreApplication>

namespace retort {

/// In the middle of the column, and no larger than it is.
void placePicture(RowCanvas& canvas, PictureCache& pictures, const FileVersion& file);

/// Lays out what a run has shown: shortened for its card, or in full for the output pane.
class OutputItems {
    Q_DECLARE_TR_FUNCTIONS(retort::OutputItems)

public:
    enum class Extent { Short, Full };

    OutputItems(RowCanvas& canvas, RowSources& sources, EntryId cell, Extent extent);

    /// One below another, and a link to the pane if something is left out. Of many, the first and the last few.
    void addAll(const QList<OutputItem>& items, const QStringList& error);
    void add(const OutputItem& item);
    /// Console text, which scrolls sideways.
    void addLines(const QStringList& lines);
    /// Wrapped, since its last line is a sentence. `links` are as for documents::console.
    void addError(const QStringList& lines, const QStringList& links = {});

private:
    QStringList shortened(QStringList lines, qsizetype head, qsizetype tail);
    TableLimits tableLimits() const;
    void addMarkdown(const QString& markdown);
    void addMath(const QString& latex);
    void addHtml(const OutputItem& item);
    void addPage(const OutputItem& item);
    void addPicture(const OutputItem& item);

    RowCanvas& m_canvas;
    RowSources& m_sources;
    EntryId m_cell;
    bool m_isShort;
    bool m_leftOut = false;
};

} // namespace retort
