#include "ui/panes/editor/editor_pane.h"

#include "core/features/review/attempts.h"
#include "core/features/review/edit_listing.h"
#include "core/runtime/languages.h"
#include "core/session/edit_review.h"
#include "ui/kit/banner.h"
#include "ui/kit/dialogs.h"
#include "ui/kit/parts.h"
#include "ui/panes/editor/file_sheet.h"
#include "ui/panes/editor/history_dialog.h"
#include "ui/panes/editor/scratch_sheet.h"
#include "ui/viewers/code/changes_view.h"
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
#include <QToolButton>

namespace retort {
namespace {

constexpr int typingPauseMs = 200;
constexpr int roomForButtons = 176;
constexpr int roomForFileTree = 340;

} // namespace

EditorPane::EditorPane(ChatSession& session)
    : m_session(session), m_tabs(tabBar({tr("Proposal"), tr("Changes")})), m_pages(new QStackedWidget),
      m_proposal(new CodeEditor), m_changes(new ChangesView), m_diff(new DiffView), m_language(new QComboBox),
      m_run(new Button(tr("Run"), Look::Primary)), m_reuse(new Button(tr("Open in Scratch"), Look::Link)),
      m_findBar(new FindBar), m_error(new Banner), m_note(new Banner), m_queued(new Banner),
      m_sheets(session, *m_tabs, *m_pages), m_aid(session)
{
    // Names shorten first, and then the tabs scroll.
    m_tabs->setElideMode(Qt::ElideRight);
    m_tabs->setUsesScrollButtons(true);
    for (QToolButton* arrow : m_tabs->findChildren<QToolButton*>()) {
        arrow->setAutoRaise(true);
        arrow->setAutoFillBackground(true);
        arrow->setBackgroundRole(QPalette::Base);
    }
    m_proposal->setAccessibleName(tr("Proposed code"));
    m_proposal->setPlaceholderText(tr("Code that the model proposes opens here."));
    m_aid.serve(*m_proposal);
    m_language->setAccessibleName(tr("Language"));
    // Qt renews only the preferred width when the font changes, and not the least.
    m_language->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    for (const Language& language : languages())
        m_language->addItem(language.name, language.id);
    m_changes->setPlaceholderText(tr("Your edits appear here, and what the model changed since its previous attempt."));
    m_marksDue.setSingleShot(true);
    m_pages->addWidget(m_proposal);
    m_pages->addWidget(holding(column({m_changes, m_diff})));
    Button* addTab = iconButton("plus", tr("New Scratch tab"));
    m_heading = column({bar({m_tabs, addTab, nullptr}),
                        bar({nullptr, m_language, m_reuse, m_run, closeButton(tr("Hide the editor"))})});
    m_heading->setDirection(QBoxLayout::LeftToRight);
    setLayout(column({holding(m_heading), rule(), m_pages, m_findBar, m_error, m_note, m_queued}));

    const JsonObject& drafts = session.info().drafts;
    m_draftOf = drafts["edit_of"].toInteger();
    m_draft = drafts["edit"].toString();
    connect(&m_sheets, &SheetTabs::added, this, &EditorPane::adopt);
    m_sheets.restore();

    connect(m_tabs, &QTabBar::currentChanged, this, &EditorPane::onTabChanged);
    connect(&m_sheets, &SheetTabs::changed, this, &EditorPane::onTabChanged);
    connect(&m_sheets, &SheetTabs::changed, this, &EditorPane::draftChanged);
    connect(&m_sheets, &SheetTabs::shown, this, &Pane::wanted);
    connect(addTab, &Button::clicked, &m_sheets, &SheetTabs::addScratch);
    connect(m_language, &QComboBox::currentIndexChanged, this, [this] {
        if (const auto* scratch = qobject_cast<ScratchSheet*>(m_sheets.inFront()))
            scratch->editor()->setLanguage(m_language->currentData().toString());
        showMarks();
        emit draftChanged();
    });
    connect(m_proposal, &CodeEditor::escaped, this, &EditorPane::stopWork);
    connect(m_proposal, &CodeEditor::textChanged, this, &EditorPane::onProposalEdited);
    connect(m_run, &Button::clicked, this, [this] {
        if (Sheet* sheet = m_sheets.inFront())
            sheet->setFocus();
        m_sheets.inFront() ? runSheet(Sheet::Part::All) : run();
    });
    connect(m_reuse, &Button::clicked, this,
            [this] { openInScratch(m_session.log().cell(m_shown).proposal->language, m_proposal->code()); });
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

QString EditorPane::codeOf(const Cell& cell) const
{
    return cell.id == m_draftOf && !cell.start ? m_draft : cell.code();
}

QString EditorPane::reviewedCode() const
{
    const Cell cell = m_session.log().cell(m_session.reviewing());
    return cell ? codeOf(cell) : QString();
}

bool EditorPane::hasReviewInFront() const
{
    return m_shown != 0 && m_shown == m_session.reviewing() && !m_sheets.inFront();
}

void EditorPane::saveDrafts(JsonObject& drafts) const
{
    m_sheets.save(drafts);
    if (const Cell edited = m_session.log().cell(m_draftOf);
        edited ? !edited.start : m_draftOf && m_session.isLoading()) {
        drafts["edit_of"] = m_draftOf;
        drafts["edit"] = m_draft;
    }
}

void EditorPane::showCell(EntryId id)
{
    const Cell cell = m_session.log().cell(id);
    if (cell && id != m_shown) {
        m_shown = 0;
        m_proposal->setLanguage(cell.proposal->language);
        m_proposal->setCode(codeOf(cell));
        m_shown = id;
    }
    m_tabs->setCurrentIndex(showsEdit() ? ChangesTab : ProposalTab);
    onTabChanged();
}

bool EditorPane::showsEdit() const
{
    const Cell cell = m_session.log().cell(m_shown);
    return cell && isEdit(cell.proposal->language);
}

bool EditorPane::hidesDiff() const
{
    return showsEdit() && m_tabs->currentIndex() != ChangesTab;
}

void EditorPane::showDiff()
{
    m_changes->setVisible(!showsEdit());
    m_diff->setVisible(showsEdit());
    if (const Cell cell = m_session.log().cell(m_shown); showsEdit() && !hidesDiff()) {
        const EditListing listing = EditListing::of(m_session, cell, codeOf(cell));
        m_diff->present(listing.diff, listing.instead);
        m_run->setEnabled(listing.instead.isEmpty());
    }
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
        m_proposal->goTo(place.line, place.column);
    }
    showMarks();
}

void EditorPane::editReview(bool onlyLooks)
{
    showCell(m_session.reviewing());
    emit wanted();
    if (onlyLooks && showsEdit())
        return m_diff->setFocus();
    m_tabs->setCurrentIndex(ProposalTab);
    m_proposal->setFocus();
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
    if (m_tabs->currentIndex() == ChangesTab)
        m_tabs->setCurrentIndex(ProposalTab);
    emit wanted();
    CodeEditor* editor = m_sheets.inFront() ? m_sheets.inFront()->editor() : m_proposal;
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

void EditorPane::showHistory()
{
    auto* history = new HistoryDialog(m_session.log(), this);
    connect(history, &HistoryDialog::editChosen, this,
            [this](const CodeCell& cell) { openInScratch(cell.language, cell.code); });
    connect(history, &HistoryDialog::runChosen, this, [this](const CodeCell& cell) { enqueue({cell}); });
    history->open();
}

void EditorPane::run()
{
    const EntryId waiting = m_session.reviewing();
    if (m_sheets.inFront() && (!waiting || isInSheet())) {
        runSheet(Sheet::Part::Current);
    } else if (waiting && waiting == m_shown && !m_sheets.inFront() && !hidesDiff()) {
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
    enqueue(cells);
}

void EditorPane::runAgain(EntryId id)
{
    if (const Cell cell = m_session.log().cell(id))
        enqueue({{cell.proposal->language, cell.code()}});
}

void EditorPane::editAgain(EntryId id)
{
    if (const Cell cell = m_session.log().cell(id))
        openInScratch(cell.proposal->language, cell.code());
}

void EditorPane::keepAsVariable(EntryId id)
{
    const Cell cell = m_session.log().cell(id);
    if (!cell)
        return;
    askText(this, tr("The query runs again, and its result becomes a data frame in Python. Its name:"), "result",
            tr("Keep"), [this, language = cell.proposal->language, code = cell.code()](const QString& name) {
                enqueue({{language, "-- into: " + name.simplified() + '\n' + code}});
            });
}

void EditorPane::enqueue(const QList<CodeCell>& cells)
{
    if (const Result<> added = m_session.queue().add(cells); !added)
        emit failed(added.error());
}

void EditorPane::onTabChanged()
{
    if (m_tabs->currentIndex() == ChangesTab)
        showChanges();
    if (const auto* scratch = qobject_cast<ScratchSheet*>(m_sheets.inFront())) {
        const QSignalBlocker quiet(m_language);
        m_language->setCurrentIndex(m_language->findData(scratch->editor()->language()));
    }
    m_pages->setCurrentIndex(m_tabs->currentIndex());
    m_findBar->hide();
    refresh();
    showMarks();
    emit turned();
}

void EditorPane::onProposalEdited()
{
    // Highlighting also counts as a change of text.
    if (m_shown == 0 || m_shown != m_session.reviewing() || m_proposal->code() == reviewedCode())
        return;
    m_draftOf = m_shown;
    m_draft = m_proposal->code();
    refresh();
    emit draftChanged();
}

void EditorPane::resizeEvent(QResizeEvent*)
{
    arrangeHeading();
}

// The same for every tab with code, so that nothing jumps when another is chosen. Only a proposal in review keeps its
// one line where it can, since it has just one button and needs the height.
void EditorPane::arrangeHeading()
{
    const int needed = m_tabs->sizeHint().width() + m_language->sizeHint().width() + theme::scaled(roomForButtons);
    const bool hasButtons = !m_sheets.inFront() || m_sheets.inFront()->canRun();
    const bool isReview = !m_sheets.inFront() && (m_shown == 0 || m_shown == m_session.reviewing());
    const bool stacks = hasButtons && (m_sheets.all().size() > 1 || !isReview) && needed > width();
    m_heading->setDirection(stacks ? QBoxLayout::TopToBottom : QBoxLayout::LeftToRight);
    m_heading->setStretch(0, stacks ? 0 : 1);
}

void EditorPane::refresh()
{
    arrangeHeading();
    Sheet* sheet = m_sheets.inFront();
    const bool reviewing = m_shown != 0 && m_shown == m_session.reviewing();
    if (m_proposal->isReadOnly() == reviewing)
        m_proposal->setReadOnly(!reviewing);
    m_language->setVisible(qobject_cast<ScratchSheet*>(sheet));
    m_reuse->setVisible(!sheet && !reviewing && m_shown != 0 && !showsEdit());
    m_run->setVisible(sheet ? sheet->canRun() : reviewing);
    m_run->setLabel(sheet && m_language->isHidden() ? tr("Run all") : tr("Run"));
    m_run->setEnabled(sheet ? !sheet->isEmpty() : !m_proposal->code().trimmed().isEmpty());
    if (!sheet && showsEdit())
        m_run->setLabel(hidesDiff() ? tr("Show changes") : tr("Apply"));
    showDiff();
    const int waiting = int(m_session.queue().waiting().size());
    m_queued->present(waiting ? tr("%n cell(s) waiting to run", nullptr, waiting) : QString(), theme::Tone::Neutral,
                      tr("Clear the queue"));
    m_marksDue.start(typingPauseMs);
}

void EditorPane::showChanges()
{
    QList<ChangesView::Comparison> comparisons;
    if (const Cell cell = m_session.log().cell(m_shown); cell && !showsEdit()) {
        if (codeOf(cell) != cell.proposal->code)
            comparisons.append({tr("Your edit, against the proposal"), cell.proposal->code, codeOf(cell)});
        if (const Cell previous = previousAttempt(m_session.log(), cell.id))
            comparisons.append(
                {tr("The proposal, against the previous attempt"), previous.code(), cell.proposal->code});
    }
    m_changes->compare(comparisons);
}

void EditorPane::showMarks()
{
    CellMarks marks;
    if (Sheet* sheet = m_sheets.inFront()) {
        marks = sheet->showMarks(m_followed);
    } else {
        marks =
            marksFor(m_session, m_proposal->language(), m_proposal->code(), m_session.log().cell(m_shown), m_followed);
        m_proposal->setMarks(marks.lines);
    }
    m_error->present(marks.error, theme::Tone::Bad);
    m_note->present(marks.risks);
}

} // namespace retort
