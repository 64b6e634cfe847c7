#include "ui/window/chat_page.h"

#include "core/base/text.h"
#include "core/chat/log_queries.h"
#include "core/runtime/languages.h"
#include "core/session/edit_review.h"
#include "ui/dialogs/instructions/instructions_banner.h"
#include "ui/dialogs/undo/past_actions.h"
#include "ui/kit/banner.h"
#include "ui/kit/parts.h"
#include "ui/panes/chat/chat_header.h"
#include "ui/panes/chat/composer.h"
#include "ui/panes/chat/database_button.h"
#include "ui/panes/chat/empty_chat.h"
#include "ui/panes/editor/editor_pane.h"
#include "ui/panes/output/output_pane.h"
#include "ui/panes/transcript/card_row.h"
#include "ui/panes/transcript/transcript_view.h"
#include "ui/viewers/grid/input_bar.h"

#include <QAccessible>
#include <QBoxLayout>
#include <QStackedWidget>

namespace retort {
namespace {

constexpr int draftPauseMs = 1500;
/// A longer proposal is reviewed in the editor, where the chat stays in view beside it.
constexpr int linesReviewedOnCard = 20;

} // namespace

ChatPage::ChatPage(ChatSession& session)
    : m_session(session), m_files(session.runner().blobs(), session.runner().pages(), this),
      m_composer(new Composer(session)), m_rightSide(new SidePanel(*m_composer)), m_chatArea(new QStackedWidget),
      m_problem(new Banner), m_unsaved(new Banner), m_reopened(new Banner), m_past(new PastActions(session, this))
{
    Audience audience = session.permissions().audience();
    audience.answersInput = true;
    audience.answersWrites = true;
    session.permissions().setAudience(audience);
    m_past->setParent(this);
    addWidget(makeCentre());
    makePanes();
    addBanner(new InstructionsBanner(session, *this));
    addWidget(m_rightSide);
    setChildrenCollapsible(false);
    setSizes({1000, 1000});

    m_draftPause.setSingleShot(true);
    m_draftPause.setInterval(draftPauseMs);
    connect(&m_draftPause, &QTimer::timeout, this, &ChatPage::saveDrafts);
    connect(m_composer, &Composer::draftChanged, &m_draftPause, qOverload<>(&QTimer::start));
    connect(m_composer, &Composer::sent, this, [this] {
        m_problem->clear();
        m_transcript->scrolling().followEnd();
        saveDrafts();
    });
    const auto complain = [this](const QString& reason) { showProblem(reason); };
    connect(m_composer, &Composer::failed, this, complain);
    connect(&m_composer->databases(), &DatabaseButton::browseRequested, this, [this] { m_output->showData(); });
    connect(&m_files, &FileActions::failed, this, complain);
    connect(&m_files, &FileActions::succeeded, this, &ChatPage::succeeded);
    connect(m_past, &PastActions::failed, this, complain);
    connect(m_past, &PastActions::rewound, this, [this](const QString& message) {
        if (!m_composer->hasText())
            m_composer->setText(message);
    });
    const auto offerRebuild = [this] {
        if (!m_session.history().lacksVariables() || m_session.isLockedOut())
            return;
        if (m_session.history().hasSavedVariables())
            m_reopened->present(tr("This chat's saved variables come back with its next step."), theme::Tone::Neutral,
                                tr("Load now"));
        else
            m_reopened->present(tr("The variables of this chat's earlier runs are gone."), theme::Tone::Neutral,
                                tr("Rebuild the variables…"));
    };
    offerRebuild();
    // Queued, since the chat is still busy as it comes to rest, which takes the offer away.
    connect(&session, &ChatSession::loaded, this, offerRebuild, Qt::QueuedConnection);
    connect(&session, &ChatSession::loaded, this, &ChatPage::showLastRun);
    connect(m_reopened, &Banner::actionClicked, this, [this] {
        m_session.history().hasSavedVariables() ? m_session.history().loadVariables() : m_past->rebuildVariables();
    });
    connect(m_problem, &Banner::actionClicked, m_problem, &Banner::clear);
    connect(m_unsaved, &Banner::actionClicked, this, [this] {
        if (m_session.isLockedOut())
            emit reopenRequested();
        else
            m_session.advance();
    });
    connect(&session, &ChatSession::entryAppended, this, &ChatPage::onEntry);
    connect(&session, &ChatSession::activityChanged, this, &ChatPage::onActivityChanged);
    connect(&session, &ChatSession::infoChanged, this, &ChatPage::onActivityChanged);
    connect(m_rightSide, &SidePanel::changed, this, &ChatPage::shareReview);
    connect(&session, &ChatSession::branchChanged, this, &ChatPage::replacePanes);
    onActivityChanged();
}

void ChatPage::makePanes()
{
    m_transcript = new TranscriptView(m_session, m_files);
    m_chatArea->addWidget(m_transcript);
    m_rightSide->replacePanes([this] {
        return QList<Pane*>{
            m_editor = new EditorPane(m_session),
            m_output = new OutputPane(m_session, m_files),
        };
    });
    for (Pane* pane : m_rightSide->panes()) {
        connect(pane, &Pane::wanted, this, [this, pane] {
            pane == m_editor && m_editor->hasReviewInFront() ? m_rightSide->lend(*pane) : m_rightSide->openPane(*pane);
        });
        // Not put off by more typing, so that a crash costs only the last moment's.
        connect(pane, &Pane::draftChanged, this, [this] {
            if (!m_draftPause.isActive())
                m_draftPause.start();
        });
        connect(pane, &Pane::failed, this, [this](const QString& reason) { showProblem(reason); });
    }
    connect(m_editor, &Pane::draftChanged, this, &ChatPage::shareReview);
    connect(m_editor, &EditorPane::turned, this, &ChatPage::shareReview);
    connect(m_editor, &EditorPane::turned, this, [this] {
        if (m_editor->sheets().inFront() && !m_editor->isHidden())
            m_rightSide->openPane(*m_editor);
    });
    connect(&m_files, &FileActions::notebookRequested, m_editor, &EditorPane::openStoredNotebook);
    connect(&m_files, &FileActions::editRequested, m_editor, &EditorPane::openFile);
    connect(m_transcript, &TranscriptView::requested, &m_commands, &ChatCommands::perform);
    connect(m_output, &OutputPane::requested, &m_commands, &ChatCommands::perform);
    connect(m_output, &OutputPane::placeChosen, m_editor, &EditorPane::showPlace);
    showLastRun();
}

void ChatPage::replacePanes()
{
    m_composer->setFocus();
    delete m_transcript;
    m_lastReviewed = 0;
    makePanes();
    m_chatArea->setCurrentWidget(m_transcript);
}

ChatPage::~ChatPage()
{
    m_session.disconnect(this);
    saveDrafts();
    // The panes refer to m_files, which goes before Qt would delete them.
    m_transcript->hide(); // Or it would be laid out for the room that the others leave.
    delete m_rightSide;
    delete m_transcript;
}

QWidget* ChatPage::makeCentre()
{
    auto* header = new ChatHeader(m_session);
    connect(header, &ChatHeader::sidebarClicked, this, &ChatPage::sidebarClicked);
    connect(header, &ChatHeader::sideClicked, this, [this] {
        m_rightSide->toggle();
        // The output is on its card already.
        if (!m_rightSide->isHidden() && m_output->showsOutput())
            m_output->showFiles();
    });
    connect(m_rightSide, &SidePanel::changed, header,
            [this, header] { header->setSideOpen(!m_rightSide->isHidden()); });
    connect(header, &ChatHeader::sandboxClicked, this, [this] { emit settingsRequested(SettingsDialog::SandboxTab); });
    connect(header, &ChatHeader::networkClicked, this, [this] { emit settingsRequested(SettingsDialog::NetworkTab); });
    connect(header, &ChatHeader::teamClicked, this, &ChatPage::teamMenuRequested);
    m_empty = new EmptyChat(m_session.info().workDir);
    connect(m_empty, &EmptyChat::sampleChosen, this, &ChatPage::sampleChosen);
    connect(m_empty, &EmptyChat::suggested, m_composer, &Composer::setText);
    m_chatArea->addWidget(m_empty);

    m_composer->setMaximumWidth(theme::scaled(theme::widestColumn));
    QWidget* composerRow = holding(row({m_composer}, theme::space::page));
    composerRow->layout()->setContentsMargins(theme::space::page, theme::space::small, theme::space::page + 10,
                                              theme::space::large);
    m_centre = column({header, m_unsaved, m_problem, m_reopened, m_chatArea, new InputBar(m_session), composerRow});
    m_centre->setStretchFactor(m_chatArea, 1);
    return holding(m_centre);
}

void ChatPage::showLastRun()
{
    const EntryId cell = lastStartedRun(m_session.log());
    for (Pane* pane : m_rightSide->panes())
        pane->showLastRun(cell);
}

void ChatPage::saveDrafts()
{
    JsonObject drafts;
    m_composer->saveDrafts(drafts);
    for (const Pane* pane : m_rightSide->panes())
        pane->saveDrafts(drafts);
    m_session.setDrafts(drafts);
}

void ChatPage::addBanner(QWidget* banner)
{
    m_centre->insertWidget(1, banner);
}

void ChatPage::showProblem(const QString& text, theme::Tone tone)
{
    m_problem->present(text, tone, tr("Dismiss"));
}

void ChatPage::onEntry(EntryId id)
{
    const Entry& entry = *m_session.log().entry(id);
    if (const auto* decision = entry.as<Decision>(); decision && decision->automatic)
        m_editor->offerCell(decision->proposal);
    if (const auto* reply = entry.as<Reply>(); reply && QAccessible::isActive()) {
        QAccessibleAnnouncementEvent announcement(m_transcript, reply->content.text);
        QAccessible::updateAccessibility(&announcement);
    }
}

void ChatPage::onActivityChanged()
{
    m_chatArea->setCurrentIndex(m_session.log().entries().isEmpty() ? 0 : 1);
    m_unsaved->present(m_session.saveProblem(), theme::Tone::Bad, tr("Try again"));
    if (m_session.isWorking())
        m_reopened->clear();
    const EntryId waiting = m_session.reviewing();
    if (waiting && std::exchange(m_lastReviewed, waiting) != waiting) {
        m_editor->offerCell(waiting);
        const QString code = m_editor->reviewedListing();
        const bool isLong = lineCount(code) > linesReviewedOnCard || !cardShowsAll(code);
        if (m_editor->hasReviewInFront() && (isLong || !m_editor->isHidden()))
            m_rightSide->lend(*m_editor);
    } else if (m_session.activity() == ChatSession::Activity::Idle) {
        m_rightSide->takeBack();
    }
    shareReview();
}

void ChatPage::shareReview()
{
    if (const Cell cell = m_session.log().cell(m_session.reviewing()); cell && isEdit(cell.proposal->language))
        m_session.edits().follow(m_editor->reviewedCode());
    m_transcript->model().setReview({m_editor->reviewedCode(), m_editor->showsReview()});
}

void ChatPage::report(const Result<>& result)
{
    if (!result)
        showProblem(result.error());
}

} // namespace retort
