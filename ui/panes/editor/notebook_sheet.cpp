#include "ui/panes/editor/notebook_sheet.h"

#include "core/session/chat_session.h"
#include "ui/kit/parts.h"
#include "ui/kit/theme.h"
#include "ui/panes/editor/notebook_cell.h"
#include "ui/viewers/code/code_editor.h"
#include "ui/viewers/code/line_edits.h"

#include <QBoxLayout>
#include <QElapsedTimer>
#include <QKeyEvent>
#include <QScrollArea>

namespace retort {
namespace {

constexpr int addingSliceMs = 15;

} // namespace

NotebookSheet::NotebookSheet(ChatSession& session, Notebook notebook)
    : m_session(session), m_notebook(std::move(notebook)), m_scroll(new QScrollArea),
      m_column(column({nullptr}, theme::space::small))
{
    m_column->setContentsMargins(0, theme::space::medium, 0, theme::space::medium);
    QWidget* cells = holding(m_column);
    m_scroll->setAccessibleName(tr("Notebook"));
    m_scroll->setFrameShape(QFrame::NoFrame);
    m_scroll->setWidgetResizable(true);
    m_scroll->setWidget(cells);
    cells->setBackgroundRole(QPalette::Base);
    if (m_notebook.cells.isEmpty())
        m_column->insertWidget(0, holding(row({mutedLabel(tr("This notebook has no cells."))}, theme::space::large)));
    setLayout(column({m_scroll}));
    setFocusProxy(m_scroll);
    connect(&m_adding, &QTimer::timeout, this, &NotebookSheet::addSomeCells);
}

void NotebookSheet::showEvent(QShowEvent*)
{
    m_adding.start();
}

void NotebookSheet::addSomeCells()
{
    QElapsedTimer clock;
    clock.start();
    while (m_cells.size() < m_notebook.cells.size() && !clock.hasExpired(addingSliceMs))
        addCell();
    if (m_cells.size() == m_notebook.cells.size()) {
        m_adding.stop();
        emit editorChanged();
    }
}

void NotebookSheet::addCell()
{
    auto* cell = new NotebookCell(m_notebook.cells.at(m_cells.size()), int(m_codeCells.size()) + 1, m_formulas);
    m_column->insertWidget(int(m_cells.size()), cell);
    m_cells << cell;
    if (!cell->editor())
        return;
    m_codeCells << cell;
    cell->editor()->installEventFilter(this);
    connect(cell->editor(), &CodeEditor::edited, this, &Sheet::edited);
    connect(cell->editor(), &CodeEditor::cursorPositionChanged, this, &NotebookSheet::revealCursor,
            Qt::QueuedConnection);
    connect(cell, &NotebookCell::runClicked, this, [this, cell] {
        enter(cell);
        emit runRequested(Part::Current);
    });
    emit editorAdded(cell->editor());
}

CodeEditor* NotebookSheet::editor() const
{
    const NotebookCell* cell = m_current ? m_current : m_codeCells.value(0);
    return cell ? cell->editor() : nullptr;
}

void NotebookSheet::enter(NotebookCell* cell)
{
    const bool isNew = std::exchange(m_current, cell) != cell;
    setFocusProxy(cell->editor());
    cell->editor()->setFocus();
    if (isNew)
        emit editorChanged();
}

void NotebookSheet::revealCursor()
{
    if (!m_current || !editor()->hasFocus())
        return;
    const QPoint cursor = editor()->viewport()->mapTo(m_scroll->widget(), editor()->cursorRect().center());
    m_scroll->ensureVisible(0, cursor.y(), 0, 2 * editor()->fontMetrics().height());
}

bool NotebookSheet::step(int cells)
{
    NotebookCell* next = m_codeCells.value(std::max<qsizetype>(m_codeCells.indexOf(m_current), 0) + cells);
    if (!next)
        return false;
    enter(next);
    next->editor()->moveCursor(cells > 0 ? QTextCursor::Start : QTextCursor::End);
    revealCursor();
    return true;
}

bool NotebookSheet::eventFilter(QObject* watched, QEvent* event)
{
    if (event->type() == QEvent::FocusIn)
        enter(static_cast<NotebookCell*>(watched->parent()));
    const auto* press = event->type() == QEvent::KeyPress ? static_cast<QKeyEvent*>(event) : nullptr;
    if (!press || (press->modifiers() & ~Qt::KeypadModifier) ||
        (press->key() != Qt::Key_Up && press->key() != Qt::Key_Down))
        return false;
    const bool down = press->key() == Qt::Key_Down;
    QTextCursor cursor = static_cast<CodeEditor*>(watched)->textCursor();
    return !cursor.movePosition(down ? QTextCursor::Down : QTextCursor::Up) && step(down ? 1 : -1);
}

Notebook NotebookSheet::current() const
{
    Notebook notebook = m_notebook;
    for (qsizetype index = 0; index < m_cells.size(); ++index)
        notebook.cells[index] = m_cells[index]->content();
    return notebook;
}

QList<CodeCell> NotebookSheet::takeToRun(Part part)
{
    if (part == Part::All || !editor())
        return part == Part::All ? current().codeCells() : QList<CodeCell>();
    CodeCell cell{editor()->language(), editor()->code()};
    if (part == Part::Selection && editor()->textCursor().hasSelection())
        cell.code = pieceAt(editor()->textCursor()).code;
    else if (part == Part::Selection)
        step(1);
    return Notebook{{cell}}.codeCells();
}

CellMarks NotebookSheet::showMarks(const ErrorPlace& followed)
{
    QHash<QString, Cell> runs;
    for (const Cell& cell : m_session.log().cellsOf(0))
        runs.insert(cell.code(), cell);
    QSet<QString> queued;
    for (const CodeCell& cell : m_session.queue().waiting())
        queued << cell.code;
    CellMarks ofCurrent;
    for (NotebookCell* cell : std::as_const(m_codeCells)) {
        const QString code = cell->content().code;
        const CellMarks& marks = cell->showState(m_session, runs.value(code), queued.contains(code), followed);
        if (cell->editor() == editor())
            ofCurrent = marks;
    }
    return ofCurrent;
}

bool NotebookSheet::goTo(const ErrorPlace& place)
{
    const Cell failed = m_session.log().cell(place.cell);
    const auto found = std::ranges::find_if(
        m_codeCells, [&](const NotebookCell* cell) { return failed && cell->content().code == failed.code(); });
    if (found == m_codeCells.end())
        return false;
    enter(*found);
    editor()->goTo(place.line, place.column);
    QMetaObject::invokeMethod(this, &NotebookSheet::revealCursor, Qt::QueuedConnection);
    return true;
}

JsonObject NotebookSheet::stored() const
{
    JsonArray cells;
    const Notebook notebook = current();
    for (const CodeCell& cell : notebook.cells)
        cells << JsonObject{{"language", cell.language}, {"code", cell.code}};
    return {{"cells", cells}};
}

Notebook NotebookSheet::fromStored(const Json& stored)
{
    Notebook notebook;
    const JsonArray cells = stored["cells"].toArray();
    for (const Json& cell : cells)
        notebook.cells.append({cell["language"].toString(), cell["code"].toString()});
    return notebook;
}

} // namespace retort
