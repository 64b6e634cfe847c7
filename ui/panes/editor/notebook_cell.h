#pragma once

#include "core/session/cell_queue.h"
#include "ui/panes/editor/cell_marks.h"

#include <QWidget>

class QAbstractScrollArea;
class QLabel;

namespace retort {

class CodeEditor;
class FormulaCache;

/// One cell of a notebook, as tall as its text: code with a button and its state, or Markdown.
class NotebookCell : public QWidget {
    Q_OBJECT

public:
    /// `number` counts the code cells from 1.
    NotebookCell(const CodeCell& content, int number, FormulaCache& formulas);

    /// Null for Markdown.
    CodeEditor* editor() const { return m_editor; }
    CodeCell content() const;
    /// `run` is the latest of this code, if any.
    const CellMarks& showState(const ChatSession& session, const Cell& run, bool isQueued, const ErrorPlace& followed);

signals:
    void runClicked();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void fitHeight();

    CodeCell m_content;
    CodeEditor* m_editor = nullptr;
    QAbstractScrollArea* m_view = nullptr;
    QLabel* m_state = nullptr;
    CellMarks m_marks;
    QString m_marked; ///< What `m_marks` were made from.
};

} // namespace retort
