#include "ui/window/chat_commands.h"

#include "core/base/overloaded.h"
#include "core/chat/log_queries.h"
#include "core/runtime/services/databases/database_service.h"
#include "core/runtime/services/databases/query_words.h"
#include "ui/dialogs/instructions/remember_dialog.h"
#include "ui/dialogs/undo/past_actions.h"
#include "ui/kit/dialogs.h"
#include "ui/panes/chat/composer.h"
#include "ui/panes/chat/database_button.h"
#include "ui/panes/editor/editor_pane.h"
#include "ui/panes/output/output_pane.h"
#include "ui/panes/transcript/card_row.h"
#include "ui/panes/transcript/text_dialogs.h"
#include "ui/panes/transcript/transcript_view.h"
#include "ui/window/chat_page.h"

#include <QClipboard>
#include <QGuiApplication>

namespace retort {
namespace {

constexpr qint64 mostPictureBytesCopied = 4'000'000;

QMap<QString, OutputForm> picturesToCopy(const BlobStore& blobs, const QList<FileVersion>& files)
{
    QMap<QString, OutputForm> pictures;
    qint64 room = mostPictureBytesCopied;
    for (const FileVersion& file : files) {
        const QString type = pictureMimeType(file.path.section('.', -1).toLower());
        // An SVG may hold scripts, which must not reach another program unasked.
        if (type.contains("svg") || file.size > room)
            continue;
        room -= file.size;
        if (const Result<QByteArray> bytes = blobs.read(file.hash, file.size))
            pictures.insert(file.path.section('/', -1), {type, *bytes});
    }
    return pictures;
}

} // namespace

ChatCommands::ChatCommands(ChatPage& page, FileActions& files) : m_page(page), m_session(page.session()), m_files(files)
{
}

void ChatCommands::escape()
{
    if (m_page.transcript().stopFinding())
        return;
    if (m_session.isWorking())
        m_session.stop();
    else if (!m_page.rightSide().isHidden())
        m_page.rightSide().setOpen(false);
}

void ChatCommands::find()
{
    if (m_page.editor().isAncestorOf(m_page.window()->focusWidget()))
        m_page.editor().find();
    else if (m_page.transcript().isVisible())
        m_page.transcript().find();
}

void ChatCommands::runOrSend()
{
    const EntryId waiting = m_session.reviewing();
    if (m_page.composer().hasFocus() && m_page.composer().hasText())
        m_page.composer().send();
    else if (!m_page.editor().isHidden())
        m_page.editor().run();
    else if (waiting && !cardShowsAll(m_page.editor().reviewedListing()))
        m_page.editor().editReview(true);
    else if (waiting && !m_page.transcript().showsEndOf(waiting))
        m_page.transcript().scrolling().reveal(waiting, true);
    else if (waiting)
        m_page.report(m_session.approve(waiting, m_page.editor().reviewedCode()));
}

void ChatCommands::runAll()
{
    const EntryId waiting = m_session.reviewing();
    const bool isInSheet =
        m_page.editor().sheets().inFront() && m_page.editor().isAncestorOf(m_page.window()->focusWidget());
    if (isInSheet ||
        !canRunAll(m_session.log(), waiting, {m_page.editor().reviewedCode(), m_page.editor().showsReview()}))
        return m_page.editor().runSheet(Sheet::Part::All);
    // As with the button, the way leads past all of them.
    if (const EntryId last = proposalsBehind(m_session.log(), waiting).last(); !m_page.transcript().showsEndOf(last))
        m_page.transcript().scrolling().reveal(last, true);
    else
        perform(action::ApproveAll{waiting, m_page.editor().reviewedCode()});
}

EntryId ChatCommands::lastAnswer() const
{
    const QList<Entry>& entries = m_session.log().entries();
    const auto last = std::find_if(entries.rbegin(), entries.rend(), [](const Entry& entry) {
        const auto* reply = entry.as<Reply>();
        return reply && !reply->reviews && !reply->content.text.trimmed().isEmpty();
    });
    return last == entries.rend() || m_session.isWorking() ? 0 : last->id;
}

void ChatCommands::copyLastAnswer()
{
    const EntryId answer = lastAnswer();
    if (answer == 0)
        return;
    action::CopyMarkdown copy{m_session.log().entry(answer)->as<Reply>()->content.text};
    TranscriptModel& model = m_page.transcript().model();
    for (qsizetype row = 0; row < model.rows().size(); ++row) {
        if (model.rows().at(row).entry != answer)
            continue;
        for (const RowLayout::Picture& picture : model.layout(row).pictures)
            copy.pictures << picture.file;
    }
    perform(copy);
}

void ChatCommands::rememberLastAnswer()
{
    if (const EntryId answer = lastAnswer())
        perform(action::Remember{answer});
}

void ChatCommands::decline()
{
    if (const EntryId proposal = m_session.reviewing()) {
        askText(&m_page, tr("Tell the model why, or what to do instead (optional):"), {}, tr("Decline"),
                [this, proposal](const QString& reason) { m_session.decline(proposal, reason); });
    }
}

void ChatCommands::rewordMessage(EntryId message)
{
    if (!message || m_session.isBusy())
        return;
    editMessage(&m_page, m_session.log().entry(message)->as<UserMessage>()->text, [this, message](const QString& text) {
        m_page.saveDrafts();
        m_page.report(m_session.history().resend(message, text));
    });
}

void ChatCommands::editLastMessage()
{
    rewordMessage(m_session.history().lastMessage());
}

void ChatCommands::rewindLastMessage()
{
    m_page.saveDrafts();
    m_page.past().rewind(m_session.history().lastMessage());
}

void ChatCommands::regenerate()
{
    m_page.saveDrafts();
    m_page.report(m_session.history().regenerate());
}

void ChatCommands::perform(const ChatAction& wanted)
{
    const auto showCell = [this](EntryId cell) {
        if (!m_session.log().cell(cell))
            return;
        m_page.editor().showCell(cell);
        m_page.output().showRun(cell);
    };
    const auto copy = [this](const RichText& text) {
        text.toClipboard();
        emit m_page.succeeded(tr("Copied"));
    };
    const Overloaded cases{
        [this](const action::Approve& it) { m_page.report(m_session.approve(it.proposal, it.code)); },
        [this](const action::ApproveAll& it) { m_page.report(m_session.approveAll(it.proposal, it.code)); },
        [this](const action::EditProposal& it) { m_page.editor().editReview(it.onlyLooks); },
        [this](const action::Decline&) { decline(); },
        [this](const action::Stop&) { m_session.stopRun(); },
        [this](const action::KeepRunning&) { m_session.extendDeadline(); },
        [this](const action::AnswerHost& it) { m_session.permissions().answerHost(it.address, it.answer); },
        [this](const action::AnswerTool& it) { m_session.permissions().answerTool(it.question, it.answer); },
        [this](const action::AnswerWrite& it) { m_session.permissions().answerWrite(it.question, it.allow); },
        [this](const action::ReviewWrite& it) {
            const DatabaseService* queries = m_session.sandbox().queries();
            if (const auto asked = queries ? queries->question() : std::nullopt; asked && asked->id == it.question)
                reviewWrite(&m_page, *asked, [this, it] { perform(action::AnswerWrite{it.question, true}); });
        },
        [this](const action::ChooseDatabase&) { m_page.composer().databases().showChoices(); },
        [this](const action::UseDatabaseAndRunAgain& it) {
            m_session.permissions().grantDatabase({it.connection});
            m_page.editor().reuse().runAgain(it.cell);
        },
        [this](const action::ShowQueries& it) {
            if (const RunResult* result = m_session.log().cell(it.cell).result)
                showText(&m_page, tr("Queries"), listQueries(result->queries));
        },
        [this](const action::KeepAsVariable& it) { m_page.editor().reuse().keepAsVariable(it.cell); },
        [this](const action::AllowAndRunAgain& it) { m_session.allowAndRunAgain(it.cell); },
        [this](const action::InstallAndRunAgain& it) { m_session.installAndRunAgain(it.cell); },
        [this](const action::RunBlock& it) { m_page.report(m_session.runFromReply(it.reply, it.language, it.code)); },
        [this](const action::RunAgain& it) { m_page.editor().reuse().runAgain(it.cell); },
        [this](const action::EditAgain& it) { m_page.editor().reuse().editAgain(it.cell); },
        [this](const action::Continue& it) { m_session.resume(it.output); },
        [this](const action::AllowFiles&) { emit m_page.settingsRequested(SettingsDialog::SandboxTab); },
        [this](const action::HandOver& it) { m_session.handOver(it.agent); },
        [this](const action::ChangeTokenCap&) { emit m_page.settingsRequested(SettingsDialog::LimitsTab); },
        [this](const action::Remember& it) {
            rememberEntry(m_session, it.entry, &m_page, [this](const QString& where) { emit m_page.succeeded(where); });
        },
        [this](const action::EditMessage& it) { rewordMessage(it.message); },
        // These two replace the transcript, whose button is still being pressed.
        [this](const action::Regenerate&) { QTimer::singleShot(0, this, &ChatCommands::regenerate); },
        [this](const action::SwitchVersion& it) {
            m_page.saveDrafts();
            QTimer::singleShot(0, this, [this, it] { m_page.past().switchVersion(it.alternative); });
        },
        [this](const action::AllowChangesAndRunAgain& it) { m_session.allowChangesAndRunAgain(it.cell); },
        [this](const action::Undo& it) { m_page.past().undo(it.entry); },
        [this](const action::Rewind& it) {
            m_page.saveDrafts();
            m_page.past().rewind(it.message);
        },
        [this](const action::RebuildVariables& wanted) { m_page.past().rebuildVariables(wanted.runsAll); },
        [&](const action::Toggle& it) { showCell(it.cell); },
        [&](const action::ShowOutput& it) {
            showCell(it.cell);
            m_page.rightSide().openPane(m_page.output());
        },
        [this](const action::ShowCode& it) {
            m_page.editor().showCell(it.cell);
            m_page.rightSide().openPane(m_page.editor());
        },
        [this](const action::ShowError& it) {
            m_page.output().showRun(it.cell);
            m_page.editor().showError(it.cell);
        },
        [this](const action::ShowOutputLine& it) {
            m_page.editor().showCell(it.cell);
            m_page.output().showLine(it.cell, it.line);
        },
        [this](const action::OpenTable& it) { m_page.output().showTable(it.cells(), it.variable); },
        [this](const action::ShowToolCalls& it) {
            if (const RunResult* result = m_session.log().cell(it.cell).result)
                showToolCalls(&m_page, result->toolUses);
        },
        [this](const action::ShowArguments& it) { showText(&m_page, tr("Arguments"), it.text); },
        [this](const action::ShowFile& it) { m_page.output().showFile(it.owner, it.file); },
        [this](const action::SaveFile& it) { m_files.saveAs(it.file); },
        [this](const action::CopyPicture& it) { m_files.copyPicture(it.file); },
        [this](const action::CopyText& it) {
            QGuiApplication::clipboard()->setText(it.text);
            emit m_page.succeeded(tr("Copied"));
        },
        [&](const action::CopyMarkdown& it) {
            copy(richMarkdown(it.text, picturesToCopy(m_session.runner().blobs(), it.pictures),
                              &m_page.transcript().model().formulas()));
        },
        [&](const action::CopyTable& it) { copy(richTable(it.cells())); },
        [this](const action::OpenInScratch& it) { m_page.editor().openInScratch(it.language, it.code); },
    };
    std::visit(cases, wanted);
}

} // namespace retort
