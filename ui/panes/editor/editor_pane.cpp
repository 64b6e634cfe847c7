#include "ui/panes/editor/editor_pane.h"

#include "core/features/review/edit_listing.h"
#include "core/runtime/languages.h"
#include "core/session/edit_review.h"
#include "ui/kit/banner.h"
#include "ui/kit/button.h"
#include "ui/kit/parts.h"
#include "ui/panes/editor/editor_heading.h"
#include "ui/panes/editor/file_sheet.h"
#include "ui/panes/editor/scratch_sheet.h"
#include "ui/viewers/code/code_editor.h"
#include "ui/viewers/code/diff_view.h"
#include "ui/viewers/code/find_bar.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QFileInfo>
#include <QKeyEvent>
#include <QSplitter>
#include <QStackedWidget>
#include <QTabBar>

namespace retort {
namespace {

constexpr int typingPauseMs = 200;
constexpr int roomForFileTree = 340;

} // namespace

EditorPane::EditorPane(ChatSession& session)
    : m_session(session), m_heading(new EditorHeading(closeButton(tr("Hide the editor")))), m_tabs(m_heading->tabs),
      m_pages(new QStackedWidget), m_findBar(new FindBar), m_error(new Banner), m_note(new Banner),
      m_queued(new Banner), m_proposal(session, *m_pages), m_sheets(session, *m_tabs, *m_pages),
      m_reuse(session, *this), m_aid(session)
{
    m_aid.serve(m_proposal.editor());
    m_marksDue.setSingleShot(true);
    setLayout(column({m_heading, rule(), m_pages, m_findBar, m_error, m_note, m_queued}));
    connect(&m_sheets, &SheetTabs::added, this, &EditorPane::adopt);
    m_sheets.restore();

    connect(m_tabs, &QTabBar::currentChanged, this, &EditorPane::onTabChanged);
    connect(&m_sheets, &SheetTabs::changed, this, &EditorPane::onTabChanged);
    connect(&m_sheets, &SheetTabs::changed, this, &EditorPane::draftChanged);
    connect(&m_sheets, &SheetTabs::shown, this, &Pane::wanted);
    connect(m_heading->addTab, &Button::clicked, &m_sheets, &SheetTabs::addScratch);
    connect(m_heading->language, &QComboBox::currentIndexChanged, this, [this] {
        if (const auto* scratch = qobject_cast<ScratchSheet*>(m_sheets.inFront()))
            scratch->editor()->setLanguage(m_heading->language->currentData().toString());
        showMarks();
        emit draftChanged();
    });
    connect(&m_proposal.editor(), &CodeEditor::escaped, this, &EditorPane::stopWork);
    connect(&m_proposal, &ProposalPages::edited, this, &EditorPane::refresh);
    connect(&m_proposal, &ProposalPages::edited, this, &EditorPane::draftChanged);
    connect(&m_reuse, &CodeReuse::editWanted, this, &EditorPane::openInScratch);
    connect(m_heading->run, &Button::clicked, this, [this] {
        if (Sheet* sheet = m_sheets.inFront())
            sheet->setFocus();
        m_sheets.inFront() ? runSheet(Sheet::Part::All) : run();
    });
    connect(m_heading->reuse, &Button::clicked, this,
            [this] { openInScratch(m_proposal.shown().proposal->language, m_proposal.editor().code()); });
    connect(m_queued, &Banner::actionClicked, &session.queue(), &CellQueue::clear);
    connect(&session.queue(), &CellQueue::changed, this, &EditorPane::refresh);
    connect(&session.queue(), &CellQueue::failed, this, &EditorPane::failed);
    connect(&session, &ChatSession::activityChanged, this, &EditorPane::refresh);
    connect(&session, &ChatSession::entryAppended, this, [this] { m_marksDue.start(0); });
    connect(&session.edits(), &EditReview::compared, this, &EditorPane::refresh);
    connect(&m_marksDue, &QTimer::timeout, this, &EditorPane::showMarks);
    refresh();
}

EditorPane::~EditorPane()
{
    // Its parts still send signals as they go, and this pane's members go first.
    for (const QObject* part : findChildren<QObject*>())
        part->disconnect(this);
}

void EditorPane::adopt(Sheet* sheet)
{
    if (sheet->editor() && sheet->canRun())
        adoptEditor(sheet->editor());
    connect(sheet, &Sheet::editorAdded, this, &EditorPane::adoptEditor);
    connect(sheet, &Sheet::edited, this, &EditorPane::refresh);
    connect(sheet, &Sheet::edited, this, &EditorPane::draftChanged);
    connect(sheet, &Sheet::editorChanged, this, [this] { m_marksDue.start(0); });
    connect(sheet, &Sheet::runRequested, this, &EditorPane::runSheet);
}

void EditorPane::adoptEditor(CodeEditor* editor)
{
    m_aid.serve(*editor);
    editor->installEventFilter(this);
    connect(editor, &CodeEditor::escaped, this, &EditorPane::stopWork);
}

void EditorPane::stopWork()
{
    if (m_session.isWorking())
        m_session.stop();
}

bool EditorPane::eventFilter(QObject* watched, QEvent* event)
{
    const auto* press = event->type() == QEvent::KeyPress ? static_cast<QKeyEvent*>(event) : nullptr;
    if (!press || (press->key() != Qt::Key_Return && press->key() != Qt::Key_Enter) ||
        (press->modifiers() & ~Qt::KeypadModifier) != Qt::ShiftModifier)
        return Pane::eventFilter(watched, event);
    if (!press->isAutoRepeat())
        runSheet(Sheet::Part::Selection);
    return true;
}

QString EditorPane::reviewedListing() const
{
    const QString code = reviewedCode();
    return EditListing::of(m_session, m_session.log().cell(m_session.reviewing()), code).diffOr(code);
}

void EditorPane::saveDrafts(JsonObject& drafts) const
{
    m_sheets.save(drafts);
    m_proposal.saveDraft(drafts);
}

void EditorPane::showCell(EntryId cell)
{
    m_proposal.show(cell);
    m_tabs->setCurrentIndex(m_proposal.showsEdit() ? EditorHeading::ChangesTab : EditorHeading::ProposalTab);
    onTabChanged();
}

bool EditorPane::hidesDiff() const
{
    return m_proposal.showsEdit() && m_tabs->currentIndex() != EditorHeading::ChangesTab;
}

void EditorPane::offerCell(EntryId cell)
{
    if (!isInSheet())
        showCell(cell);
}

void EditorPane::showLastRun(EntryId cell)
{
    if (cell)
        offerCell(cell);
}

void EditorPane::showError(EntryId cell)
{
    if (const std::optional<ErrorPlace> place = ownErrorPlace(m_session.log(), cell))
        showPlace(*place);
    else
        showCell(cell);
    emit wanted();
}

void EditorPane::showPlace(const ErrorPlace& place)
{
    m_followed = place;
    const QList<Sheet*> sheets = QList{&m_sheets.latest()} + m_sheets.all();
    if (const auto holder = std::ranges::find_if(sheets, [&](Sheet* sheet) { return sheet->goTo(place); });
        holder != sheets.end()) {
        m_sheets.show(**holder);
    } else {
        showCell(place.cell);
        emit wanted();
        m_proposal.editor().goTo(place.line, place.column);
    }
    showMarks();
}

void EditorPane::editReview(bool onlyLooks)
{
    showCell(m_session.reviewing());
    emit wanted();
    if (onlyLooks && m_proposal.showsEdit())
        return m_proposal.diff().setFocus();
    m_tabs->setCurrentIndex(EditorHeading::ProposalTab);
    m_proposal.editor().setFocus();
}

void EditorPane::showScratch()
{
    m_sheets.show(m_sheets.latest());
}

void EditorPane::openInScratch(const QString& language, const QString& code)
{
    m_sheets.openInScratch({languageOf(language).id.isEmpty() ? mainLanguage().id : language, code});
}

void EditorPane::openNotebook(const QString& path)
{
    addNotebook(QFileInfo(path).fileName(), QtConcurrent::run(readNotebook, path));
}

void EditorPane::openStoredNotebook(const FileVersion& file)
{
    addNotebook(QFileInfo(file.path).fileName(), QtConcurrent::run([blobs = m_session.runner().blobs(), file] {
                    return blobs.read(file.hash, maxNotebookBytes + 1).and_then([&](const QByteArray& bytes) {
                        return parseNotebook(bytes, file.path);
                    });
                }));
}

void EditorPane::addNotebook(const QString& name, const QFuture<Result<Notebook>>& reading)
{
    whenDone(reading, this, [this, name](const Result<Notebook>& notebook) {
        if (!notebook) {
            emit failed(notebook.error());
            return;
        }
        m_sheets.addNotebook(name, *notebook);
        // Its results are in the chat too, so the cells need the room more than the output does.
        takeMostRoom();
    });
}

void EditorPane::openFile(const QString& path)
{
    m_sheets.openFile(path);
    takeMostRoom();
}

void EditorPane::takeMostRoom()
{
    auto* panes = qobject_cast<QSplitter*>(parentWidget());
    if (!panes)
        return;
    const int whole = panes->height();
    // The next file is chosen in the tree below.
    const int left = qobject_cast<FileSheet*>(m_sheets.inFront()) ? theme::scaled(roomForFileTree) : 0;
    if (const int room = std::clamp(whole - left, whole / 2, whole * 2 / 3); panes->sizes().first() < room)
        panes->setSizes({room, whole - room});
}

bool EditorPane::isInSheet() const
{
    // Not hasFocus, which is false while the window is not the active one.
    return m_sheets.inFront() && m_sheets.inFront()->isAncestorOf(window()->focusWidget());
}

CodeEditor* EditorPane::enterEditor()
{
    if (m_tabs->currentIndex() == EditorHeading::ChangesTab)
        m_tabs->setCurrentIndex(EditorHeading::ProposalTab);
    emit wanted();
    CodeEditor* editor = m_sheets.inFront() ? m_sheets.inFront()->editor() : &m_proposal.editor();
    if (editor)
        editor->setFocus();
    return editor;
}

void EditorPane::find()
{
    if (CodeEditor* editor = enterEditor())
        m_findBar->open(editor);
}

void EditorPane::complete()
{
    if (CodeEditor* editor = enterEditor(); editor && !editor->isReadOnly())
        m_aid.complete(*editor);
}

void EditorPane::showHelp()
{
    if (CodeEditor* editor = enterEditor())
        m_aid.showHelp(*editor);
}

void EditorPane::toggleComment()
{
    if (CodeEditor* editor = enterEditor())
        editor->toggleComment();
}

void EditorPane::run()
{
    const EntryId waiting = m_session.reviewing();
    if (m_sheets.inFront() && (!waiting || isInSheet())) {
        runSheet(Sheet::Part::Current);
    } else if (hasReviewInFront() && !hidesDiff()) {
        if (const Result<> approved = m_session.approve(waiting, reviewedCode()); !approved)
            emit failed(approved.error());
    } else if (waiting) {
        showCell(waiting);
    }
}

void EditorPane::runSheet(Sheet::Part part)
{
    if (!m_sheets.inFront() || isHidden())
        return showScratch();
    const QList<CodeCell> cells = m_sheets.inFront()->takeToRun(part);
    m_aid.dismiss();
    m_reuse.enqueue(cells);
}

void EditorPane::onTabChanged()
{
    if (m_tabs->currentIndex() == EditorHeading::ChangesTab)
        m_proposal.showChanges();
    if (const auto* scratch = qobject_cast<ScratchSheet*>(m_sheets.inFront())) {
        const QSignalBlocker quiet(m_heading->language);
        m_heading->language->setCurrentIndex(m_heading->language->findData(scratch->editor()->language()));
    }
    m_pages->setCurrentIndex(m_tabs->currentIndex());
    m_findBar->hide();
    refresh();
    showMarks();
    emit turned();
}

void EditorPane::refresh()
{
    Sheet* sheet = m_sheets.inFront();
    const bool reviewing = m_proposal.showsWaiting();
    // The same for every tab with code, so that nothing jumps when another is chosen. Only a proposal in review keeps
    // its one line where it can, since it has just one button and needs the height.
    const bool isReview = !sheet && (reviewing || !m_proposal.shown());
    m_heading->setMayStack((!sheet || sheet->canRun()) && (m_sheets.all().size() > 1 || !isReview));
    if (m_proposal.editor().isReadOnly() == reviewing)
        m_proposal.editor().setReadOnly(!reviewing);
    m_heading->language->setVisible(qobject_cast<ScratchSheet*>(sheet));
    m_heading->reuse->setVisible(!sheet && !isReview && !m_proposal.showsEdit());
    m_heading->run->setVisible(sheet ? sheet->canRun() : reviewing);
    m_heading->run->setLabel(sheet && m_heading->language->isHidden() ? tr("Run all") : tr("Run"));
    m_heading->run->setEnabled(sheet ? !sheet->isEmpty() : !m_proposal.editor().code().trimmed().isEmpty());
    if (!sheet && m_proposal.showsEdit())
        m_heading->run->setLabel(hidesDiff() ? tr("Show changes") : tr("Apply"));
    if (m_proposal.showsEdit() && !hidesDiff())
        m_heading->run->setEnabled(m_proposal.showDiff());
    const int waiting = int(m_session.queue().waiting().size());
    m_queued->present(waiting ? tr("%n cell(s) waiting to run", nullptr, waiting) : QString(), theme::Tone::Neutral,
                      tr("Clear the queue"));
    m_marksDue.start(typingPauseMs);
}

void EditorPane::showMarks()
{
    Sheet* sheet = m_sheets.inFront();
    const CellMarks marks = sheet ? sheet->showMarks(m_followed) : m_proposal.showMarks(m_followed);
    m_error->present(marks.error, theme::Tone::Bad);
    m_note->present(marks.risks);
}

} // namespace retort
