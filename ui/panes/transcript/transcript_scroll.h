#pragma once

#include "ui/panes/transcript/row_widgets.h"

class QAbstractScrollArea;

namespace retort {

/// Which rows of the transcript are in view, and where. The position is a row and an offset into it, so rows that are
/// laid out late, or change their height, never move what is being read. Until the reader scrolls, it follows the end.
class TranscriptScroll : public QObject {
    Q_OBJECT

public:
    TranscriptScroll(RowModel& model, QAbstractScrollArea& area);

    /// The rows in view, from the top down.
    const QList<PlacedRow>& placed() const { return m_placed; }
    /// In the viewport; null for a row out of view.
    QRect rectOf(qsizetype row) const;
    /// Whether all of the row is in view.
    bool shows(qsizetype row) const;
    bool followsEnd() const { return m_following; }
    /// The top row, if the reader has scrolled away from the end.
    std::optional<qsizetype> firstRowRead() const;

    void followEnd();
    /// Keeps the top row in place when a row is about to grow.
    void hold() { m_following = false; }
    void scrollBy(int pixels);
    /// Puts the row at the top, less so many of its pixels.
    void showRow(qsizetype row, int offset = 0);
    /// Follows the end, but no further than keeps the cell in view. Only `insist` moves a reader who has scrolled.
    void reveal(EntryId cell, bool insist);
    void followScrollBar(int moved);
    void followRows(qsizetype prepended);
    /// Places the rows now. After a change of the model, that happens by itself a moment later.
    void arrange();
    void forgetFarLayouts();

signals:
    void arranged();

private:
    int viewportHeight() const;
    void settleAnchor();
    void syncScrollBar();

    RowModel& m_model;
    QAbstractScrollArea& m_area;
    QTimer m_arrangeSoon;
    QList<PlacedRow> m_placed;
    qsizetype m_anchorRow = 0;
    int m_anchorOffset = 0;
    bool m_following = true;
    bool m_heldAtCell = false; ///< Away from the end by reveal(), not by the reader.
    bool m_syncing = false;
};

} // namespace retort
