#pragma once

#include "ui/panes/transcript/row_model.h"

namespace retort {

/// What one run has shown, as rows: one for each item or stretch of a long text, and its error in the last.
class OutputModel : public RowModel {
public:
    using RowModel::RowModel;

    /// `links` are the lines of the error that can be followed.
    void setRun(EntryId cell, const QList<OutputItem>& items, const QStringList& error, const QStringList& links);
    QString textOf(qsizetype row) const override;
    /// Null for the last row.
    const OutputItem* itemOf(qsizetype row) const { return row < m_pieces.size() ? &m_pieces[row] : nullptr; }

private:
    void layOut(RowCanvas& canvas, const Row& row) override;

    EntryId m_cell = 0;
    QList<OutputItem> m_pieces;
    QStringList m_error;
    QStringList m_links;
};

} // namespace retort
