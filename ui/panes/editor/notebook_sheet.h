#pragma once

#include "core/session/notebook_file.h"
#include "ui/panes/editor/sheet.h"
#include "ui/viewers/formula_cache.h"

#include <QTimer>

class QBoxLayout;
class QScrollArea;

namespace retort {

class NotebookCell;

/// A copy of a notebook's cells, to read, change and run. The file itself is never written.
class NotebookSheet : public Sheet {
    Q_OBJECT

public:
    NotebookSheet(ChatSession& session, Notebook notebook);

    static Notebook fromStored(const Json& stored);

    CodeEditor* editor() const override;
    bool isEmpty() const override { return m_notebook.cells.isEmpty(); }
    QList<CodeCell> takeToRun(Part part) override;
    CellMarks showMarks(const ErrorPlace& followed) override;
    bool goTo(const ErrorPlace& place) override;
    JsonObject stored() const override;

protected:
    void showEvent(QShowEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    /// A few at a time, and only once it is shown, so that a long notebook does not stall the window.
    void addSomeCells();
    void addCell();
    void enter(NotebookCell* cell);
    void revealCursor();
    /// To the code cell that many further; false if there is none.
    bool step(int cells);
    Notebook current() const;

    ChatSession& m_session;
    FormulaCache m_formulas{m_session};
    Notebook m_notebook;
    QScrollArea* m_scroll;
    QBoxLayout* m_column;
    QList<NotebookCell*> m_cells;
    QList<NotebookCell*> m_codeCells;
    NotebookCell* m_current = nullptr;
    QTimer m_adding;
};

} // namespace retort
