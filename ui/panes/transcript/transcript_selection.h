#pragma once

#include "ui/panes/transcript/transcript_scroll.h"

#include <QTextCursor>

namespace retort {

/// The selected text of the transcript, which may span rows that are not laid out.
class TranscriptSelection {
public:
    /// What lies at a point of the viewport.
    struct Hit {
        TextPosition position;
        QTextDocument* document = nullptr; ///< Null between texts.
        QString link;
    };

    TranscriptSelection(RowModel& model, TranscriptScroll& scroll, QWidget& viewport);

    Hit hitTest(QPoint point) const;
    bool isEmpty() const { return m_start == m_end; }
    /// The row of the end that moves.
    qsizetype caretRow() const { return m_end.row; }
    RichText contents() const;
    QString text() const { return contents().plain; }
    /// Selects as much of one text of a row as is selected; null if that is nothing.
    QTextCursor cursorIn(qsizetype row, qsizetype part, QTextDocument& document) const;

    void select(TextPosition from, TextPosition to);
    void selectRow(qsizetype row) { select({row}, {row + 1}); }
    /// Selects within one text, and brings the start into view.
    void reveal(TextPosition from, TextPosition to);
    void selectAll();
    void selectWordAt(QPoint point);
    /// Selects the first such word in the row and brings it into view. False if the row shows none.
    bool findWord(qsizetype row, const QString& word);
    void extendTo(TextPosition position) { select(m_start, position); }
    void extendByRows(int rows);
    void followRows(qsizetype prepended);

private:
    RowModel& m_model;
    TranscriptScroll& m_scroll;
    QWidget& m_viewport;
    TextPosition m_start;
    TextPosition m_end;
};

} // namespace retort
