#include "ui/panes/editor/typing_aid.h"

#include "core/base/text.h"
#include "core/runtime/languages.h"
#include "core/session/chat_session.h"
#include "ui/panes/editor/known_words.h"
#include "ui/viewers/code/code_editor.h"

#include <QKeyEvent>
#include <QScrollBar>
#include <QTextBlock>

namespace retort {
namespace {

constexpr qsizetype lettersThatInvite = 2;
constexpr int rowsInPage = 8;

bool isPlain(const QKeyEvent& press)
{
    return !(press.modifiers() & ~Qt::KeypadModifier);
}

bool isF1(const QEvent& event)
{
    const auto& press = static_cast<const QKeyEvent&>(event);
    return press.key() == Qt::Key_F1 && isPlain(press);
}

} // namespace

TypingAid::TypingAid(ChatSession& session) : m_session(session), m_sqlWords(session.databases())
{
    m_moved.setSingleShot(true);
    connect(&m_moved, &QTimer::timeout, this, &TypingAid::followCursor);
    connect(&m_popups, &CodePopups::matchClicked, this, [this] { insert(m_popups.chosenMatch()); });
    const auto askAgain = [this] {
        if (const auto ask = std::exchange(m_onceStarted, {}); ask && m_editor)
            ask();
    };
    connect(&session.sandbox(), &ChatSandbox::started, this, askAgain);
    connect(&m_sqlWords, &SqlWords::learned, this, askAgain);
}

void TypingAid::serve(CodeEditor& editor)
{
    editor.installEventFilter(this);
    connect(&editor, &CodeEditor::cursorPositionChanged, this, [this, &editor] {
        if (&editor == m_editor)
            m_moved.start();
    });
    connect(editor.verticalScrollBar(), &QScrollBar::actionTriggered, this, &TypingAid::dismiss);
}

CodePlace TypingAid::place() const
{
    // As the editor shows it, so that positions agree.
    return {m_editor->language(), m_editor->document()->toRawText().replace(QChar::ParagraphSeparator, '\n'),
            m_editor->textCursor().position()};
}

CodeAssist* TypingAid::worker() const
{
    return m_session.sandbox().assist();
}

void TypingAid::dismiss()
{
    m_completing.cancel();
    m_describing.cancel();
    m_moved.stop();
    m_offer.reset();
    m_onceStarted = {};
    m_isWanted = false;
    m_popups.hideMatches();
    m_popups.hideLine();
    m_popups.hideHelp();
}

bool TypingAid::eventFilter(QObject* watched, QEvent* event)
{
    const QEvent::Type type = event->type();
    // A note that comes or goes below the editor sends it a move to where it is.
    const auto* move = type == QEvent::Move ? static_cast<QMoveEvent*>(event) : nullptr;
    if (watched == m_editor &&
        (type == QEvent::FocusOut || type == QEvent::Hide || (move && move->pos() != move->oldPos())))
        dismiss();
    if (type == QEvent::ShortcutOverride && isF1(*event)) {
        event->accept();
        return true;
    }
    if (type != QEvent::KeyPress)
        return false;
    m_editor = static_cast<CodeEditor*>(watched);
    return takeKey(*static_cast<QKeyEvent*>(event));
}

bool TypingAid::takeKey(const QKeyEvent& press)
{
    if (takeKeyInPopup(press))
        return true;
    const QTextCursor cursor = m_editor->textCursor();
    // Elsewhere the two indent and outdent.
    const QString before = cursor.block().text().left(cursor.positionInBlock());
    const bool followsCode =
        !cursor.hasSelection() && !before.trimmed().isEmpty() && !m_editor->stateAtCursor().inComment;
    const bool ctrlSpace = press.key() == Qt::Key_Space && press.modifiers() == Qt::ControlModifier;
    if (isF1(press) || (press.key() == Qt::Key_Backtab && followsCode && !m_editor->isReadOnly())) {
        showHelp(*m_editor);
        return true;
    }
    if (!m_editor->isReadOnly() && (ctrlSpace || (press.key() == Qt::Key_Tab && followsCode && isPlain(press)))) {
        complete(*m_editor);
        return true;
    }
    if (!press.text().isEmpty() && !m_editor->isReadOnly()) {
        m_typed = press.text();
        m_moved.start();
    }
    return false;
}

bool TypingAid::takeKeyInPopup(const QKeyEvent& press)
{
    static const QHash<int, int> moves{
        {Qt::Key_Up, -1}, {Qt::Key_Down, 1}, {Qt::Key_PageUp, -rowsInPage}, {Qt::Key_PageDown, rowsInPage}};
    // Keys can come faster than the list follows them.
    if (m_moved.isActive() && m_popups.showsMatches())
        showMatches();
    const bool lists = m_popups.showsMatches();
    const bool enter = press.key() == Qt::Key_Return || press.key() == Qt::Key_Enter;
    if (press.key() == Qt::Key_Escape && (lists || m_popups.showsHelp() || m_popups.showsLine())) {
        dismiss();
    } else if (isPlain(press) && moves.contains(press.key()) && (lists || m_popups.showsHelp())) {
        m_completing.cancel();
        m_isWanted = true;
        m_popups.move(moves.value(press.key()));
    } else if (isPlain(press) && lists && (press.key() == Qt::Key_Tab || (enter && m_isWanted))) {
        insert(m_popups.chosenMatch());
    } else {
        return false;
    }
    return true;
}

bool TypingAid::invitesCompletion(const CodePlace& here) const
{
    const LineState state = m_editor->stateAtCursor();
    const QString before = here.code.left(here.cursor);
    if (state.inComment || m_editor->textCursor().hasSelection())
        return false;
    if (!state.quote.isNull())
        return m_editor->textCursor().positionInBlock() > state.stringStart || before.chopped(1).endsWith('[');
    const qsizetype start = wordStart(here);
    return before.left(start).endsWith('.') || (here.cursor - start >= lettersThatInvite && !before[start].isDigit());
}

void TypingAid::followCursor()
{
    if (!m_editor)
        return;
    const QString typed = std::exchange(m_typed, {});
    const bool wrote = !typed.isEmpty() && typed.front().isPrint();
    m_popups.hideHelp();
    m_onceStarted = {};
    if (wrote)
        m_session.prepareSandbox();
    if (wrote && fittingMatches() && m_offer->found.start < m_offer->before.size()) {
        showMatches();
    } else if (const bool goesOn = wrote || (typed == "\b" && m_popups.showsMatches());
               goesOn && invitesCompletion(place())) {
        m_isWanted = false;
        showMatches();
        askForMatches();
    } else {
        m_completing.cancel();
        m_offer.reset();
        m_popups.hideMatches();
    }
    if (m_popups.showsLine() || (wrote && (typed == "(" || typed == "," || typed == "=" || typed == " ")))
        askForSignature();
}

void TypingAid::complete(CodeEditor& editor)
{
    m_editor = &editor;
    m_typed.clear();
    m_moved.stop();
    m_isWanted = true;
    m_session.prepareSandbox();
    askForMatches();
}

void TypingAid::askForMatches()
{
    const CodePlace asked = place();
    m_onceStarted = [this] { askForMatches(); };
    const LineState state = m_editor->stateAtCursor();
    const QFuture<Completions> answer = SqlWords::serves(asked) ? readyFuture(m_sqlWords.complete(asked, state))
                                        : worker()              ? worker()->complete(asked)
                                                                : readyFuture(Completions());
    whenDone(answer, m_completing.renew(), [this, asked, state](const Completions& found) {
        if (m_editor)
            onMatches(asked, state, found);
    });
}

void TypingAid::onMatches(const CodePlace& asked, const LineState& state, Completions found)
{
    const Completions known = knownWords(m_session, asked, state);
    if (found.matches.isEmpty())
        found.start = known.start;
    for (const Completion& word : known.start == found.start ? known.matches : QList<Completion>()) {
        if (std::ranges::find(found.matches, word.text, &Completion::text) == found.matches.end())
            found.matches << word;
    }
    m_offer = {asked.code.left(asked.cursor), found};
    const QList<Completion> fitting = fittingMatches().value_or(QList<Completion>());
    const bool answersTab = m_isWanted && !m_editor->isReadOnly() && place().cursor == asked.cursor;
    const bool isWhole = !m_sqlWords.isReading();
    if (answersTab && isWhole && fitting.size() == 1)
        return insert(revealHidden(fitting.first().text));
    showMatches();
    if (fitting.isEmpty())
        m_offer.reset();
    if (answersTab && !isWhole)
        m_isWanted = true;
    else if (answersTab && fitting.isEmpty())
        tellOfNothing(tr("No completions."));
}

std::optional<QList<Completion>> TypingAid::fittingMatches() const
{
    const CodePlace here = place();
    if (!m_offer || !QStringView(here.code).left(here.cursor).startsWith(m_offer->before) ||
        wordStart(here) > m_offer->before.size())
        return std::nullopt;
    const QString typed = here.code.sliced(m_offer->found.start, here.cursor - m_offer->found.start);
    QList<Completion> matches = m_offer->found.matches;
    // The worker knows best what fits the text that it saw.
    if (here.cursor > m_offer->before.size()) {
        // In SQL, a match may begin with a quotation mark or a schema.
        const bool isQuery = languageOf(here.language).isForQueries;
        matches.removeIf([&](const Completion& match) {
            return isQuery ? !match.text.contains(typed, Qt::CaseInsensitive) : !match.text.startsWith(typed);
        });
    }
    if (!m_isWanted && matches.size() == 1 && matches.first().text == typed)
        matches.clear();
    return matches;
}

void TypingAid::showMatches()
{
    if (const QList<Completion> matches = fittingMatches().value_or(QList<Completion>()); matches.isEmpty()) {
        m_isWanted = false;
        m_popups.hideMatches();
    } else {
        m_popups.showMatches(*m_editor, int(m_offer->found.start), matches);
    }
}

void TypingAid::insert(const QString& match)
{
    if (!m_editor || !fittingMatches())
        return;
    QTextCursor cursor = m_editor->textCursor();
    cursor.clearSelection();
    cursor.setPosition(int(m_offer->found.start), QTextCursor::KeepAnchor);
    m_completing.cancel();
    m_offer.reset();
    m_onceStarted = {};
    m_isWanted = false;
    m_typed.clear();
    m_popups.hideMatches();
    cursor.insertText(match);
    m_editor->setTextCursor(cursor);
}

void TypingAid::askForSignature()
{
    whenDone(worker() ? worker()->signature(place()) : readyFuture(Signature()), m_describing.renew(),
             [this](const Signature& signature) {
                 if (m_editor && !signature.name.isEmpty())
                     m_popups.showSignature(*m_editor, signature);
                 else
                     m_popups.hideLine();
             });
}

void TypingAid::showHelp(CodeEditor& editor)
{
    dismiss();
    m_editor = &editor;
    m_session.prepareSandbox();
    m_onceStarted = [this] { showHelp(*m_editor); };
    whenDone(worker() ? worker()->help(place()) : readyFuture(CodeHelp()), m_completing.renew(),
             [this](const CodeHelp& help) {
                 if (m_editor && !help.title.isEmpty())
                     m_popups.showHelp(*m_editor, help);
                 else if (m_editor)
                     tellOfNothing(tr("No help is known for this."));
             });
}

void TypingAid::tellOfNothing(const QString& text)
{
    const Kernel* kernel = m_session.sandbox().kernel();
    const Kernel::State state = kernel ? kernel->state() : Kernel::State::Stopped;
    m_isWanted = state == Kernel::State::Starting;
    m_describing.cancel();
    m_popups.showRemark(*m_editor, state == Kernel::State::Idle   ? text
                                   : state == Kernel::State::Busy ? tr("More is known when the running code has ended.")
                                   : state == Kernel::State::Starting
                                       ? tr("Starting the sandbox…")
                                       : tr("Run some code to get help on its variables."));
}

} // namespace retort
