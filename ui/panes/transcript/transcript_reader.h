#pragma once

#include "ui/panes/transcript/transcript_selection.h"

#include <QCoreApplication>

namespace retort {

/// Reading the transcript row by row, with the keyboard or a screen reader.
class TranscriptReader {
    Q_DECLARE_TR_FUNCTIONS(retort::TranscriptReader)

public:
    TranscriptReader(const ChatSession& session, RowModel& model, TranscriptScroll& scroll,
                     TranscriptSelection& selection, QAbstractScrollArea& area);

    qsizetype rowCount() const;
    /// The row in words, with what it folds away.
    QString spokenText(qsizetype row) const;

    /// The row that the reader is at, or -1.
    qsizetype currentRow() const { return m_current; }
    /// Shows and selects the row, and gives it the focus.
    void goTo(qsizetype row);
    void goToLast();
    /// To the next row that says something: 1 for down, -1 for up.
    void step(int direction);
    void followRows(qsizetype prepended);

private:
    const ChatSession& m_session;
    RowModel& m_model;
    TranscriptScroll& m_scroll;
    TranscriptSelection& m_selection;
    QAbstractScrollArea& m_area;
    qsizetype m_current = -1;
};

} // namespace retort
