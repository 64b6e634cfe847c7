#include "core/session/chat_session.h"

#include "core/agent/loaded_tables.h"
#include "core/agent/proposals.h"
#include "core/agent/restores.h"
#include "core/agent/team_talk.h"
#include "core/base/text.h"
#include "core/chat/log_queries.h"
#include "core/chat/sent_log/sent_log.h"
#include "core/files/restore.h"
#include "core/runtime/languages.h"
#include "core/runtime/services/packages/installs.h"
#include "core/runtime/services/packages/missing_package.h"
#include "core/runtime/services/tools/tool_hub.h"
#include "core/session/attacher.h"
#include "core/session/chat_instructions.h"
#include "core/session/crash_journal.h"
#include "core/session/edit_review.h"
#include "core/session/file_views.h"
#include "core/session/nameables.h"

#include <QThreadPool>

namespace retort {
namespace {

constexpr qsizetype mostEntriesFreedAtOnce = 2000;

} // namespace

ChatSession::ChatSession(std::unique_ptr<StoredChat> chat, const ChatFolders& folders, const ChatServices& services)
    : m_chat(std::move(chat)), m_folders(folders), m_services(services), m_sandbox(folders, services),
      m_runner(folders, m_sandbox), m_draftFiles(m_runner, folders.own + "/unsent-copies.json"),
      m_responder(services, folders.own), m_fit(*m_chat, services),
      m_reader(*m_chat, m_fit, services, readerOf(m_runner.blobs())),
      m_permissions(*m_chat, m_sandbox, *services.settings),
      m_history(*m_chat, m_folders, m_sandbox, m_runner, [this] { return isBusy(); }),
      m_edits(std::make_unique<EditReview>(m_runner)),
      m_instructions(std::make_unique<ChatInstructions>(*m_chat, m_runner, *services.settings, folders.data)),
      m_loop({*m_chat, m_sandbox, m_runner, m_responder, m_fit, m_permissions, m_history, *services.tools, m_folders,
              *m_edits, *m_instructions}),
      m_attacher(new Attacher(*services.data, folders.workspace, [this] { return settings(); }))
{
    m_attacher->setParent(this);
    connect(m_chat.get(), &StoredChat::appended, this, &ChatSession::entryAppended);
    connect(m_chat.get(), &StoredChat::saved, this, &ChatSession::infoChanged);
    connect(&m_permissions, &Permissions::changed, this, &ChatSession::infoChanged);
    connect(&m_history, &History::branchChanged, this, &ChatSession::branchChanged);
    connect(&m_loop, &ChatLoop::settled, this, &ChatSession::settled);
    connect(&m_loop, &ChatLoop::activityChanged, this, [this] {
        if (activity() == Activity::Asking)
            m_reader.stop();
        emit activityChanged();
    });
    connect(&m_sandbox, &ChatSandbox::started, this, &ChatSession::noteWhereCodeRuns);
    connect(&m_sandbox, &ChatSandbox::stateLost, this, [this](const QString& reason) {
        const bool comeBack = m_sandbox.lacks() != ChatSandbox::Lack::None;
        m_chat->append(
            Notice{Notice::Kind::PartlyLost,
                   comeBack ? tr("%1 What was saved of them comes back before the next run.").arg(reason) : reason});
        m_chat->save();
    });
    new CrashJournal(*this, *m_chat, m_runner);
}

ChatSession::~ChatSession()
{
    m_chat->blockSignals(true);
    m_loop.abandon();
    std::ignore = m_chat->write();
    // By then this copy is the last, and freeing a long log takes as long as a frame.
    if (log().entries().size() > mostEntriesFreedAtOnce) {
        connect(this, &QObject::destroyed,
                [last = log()]() mutable { QThreadPool::globalInstance()->start([gone = std::move(last)] {}); });
    }
}

void ChatSession::recover()
{
    const bool claimed = m_chat->claim();
    if (isLoading())
        m_loop.hold();
    else
        m_loop.next(claimed ? Job::Next::Rest : Job::Next::Pause);
}

void ChatSession::finishLoading(ChatLog whole, const QHash<EntryId, QList<EntryId>>& forks)
{
    m_chat->complete(std::move(whole), forks);
    emit loaded();
    recover();
}

void ChatSession::noteWhereCodeRuns()
{
    const KernelInfo& sandbox = m_sandbox.kernel()->info();
    if (!sandbox.confined || sandbox.network)
        m_responder.sentLog().note(sandbox.confined ? SentFact::NetworkWasOpen : SentFact::RanOnHost);
    if (!sandbox.remoteId.isEmpty())
        m_responder.sentLog().note(SentFact::RanOnE2b);
    if (backendOf(settings().sandbox).canCopyFiles && sandbox.copiesFiles)
        m_responder.sentLog().note(SentFact::RanOnRemoteEngine);
}

Result<> ChatSession::checkReady()
{
    if (isBusy())
        return failure(tr("Wait for the current step, or stop it."));
    return m_chat->lock();
}

void ChatSession::act(EntryBody entry)
{
    m_chat->append(std::move(entry));
    m_loop.next();
}

void ChatSession::advance()
{
    if (!isBusy() && !isLockedOut())
        m_loop.next();
}

void ChatSession::readAhead(const QString& text, const QStringList& files)
{
    if (activity() != Activity::Idle || isLockedOut() || !ReadAhead::suits(settings()))
        return;
    UserMessage draft{withUnixLineEnds(text).trimmed()};
    for (const QString& file : files) {
        // The words come after the profiles, so they would be read in vain.
        if (m_attacher->pending(file).isUnderWay()) {
            draft.text.clear();
            break;
        }
        draft.attachments += m_attacher->preview(file);
    }
    if (runsModelsCode())
        m_services.tools->start(m_folders.workspace);
    const auto read = [this, draft](bool) {
        if (activity() == Activity::Idle && ReadAhead::suits(settings()))
            m_reader.read(draft, m_loop.offered(), runsModelsCode() && !m_sandbox.isReady(info()));
    };
    info().workDir.isEmpty() ? read(true) : whenDone(m_loop.outlineProject(), this, read);
}

QFuture<Result<>> ChatSession::send(const QString& text, const QStringList& files,
                                    const QHash<QString, QString>& realNames)
{
    if (const Result<> ready = checkMessageLength(text).and_then([this] { return checkReady(); }); !ready)
        return readyFuture(ready);
    const Promise<Result<>> sent;
    const auto onAttached = [this, text, realNames, sent](const Result<QList<Attachment>>& attachments) {
        QStringList paths;
        for (const Attachment& attachment : attachments.value_or(QList<Attachment>()))
            paths << attachment.file.path;
        m_draftFiles.endSending(paths);
        sent.give(attachments.transform([&](QList<Attachment> attached) {
            for (Attachment& attachment : attached)
                attachment.realName = realNames.value(attachment.file.path);
            appendMessage(text, attached);
        }));
        return Job::Next::GoOn;
    };
    m_draftFiles.beginSending(files);
    m_loop.begin(new WaitJob(m_runner.attach(files, *m_attacher), onAttached, [this] { m_attacher->stop(); }));
    return sent.future();
}

void ChatSession::appendMessage(const QString& text, const QList<Attachment>& attachments)
{
    m_chat->append(UserMessage{.text = withUnixLineEnds(text).trimmed(),
                               .attachments = attachments,
                               .references = resolveReferences(*this, text)});
    const QStringList unseen = picturesTooLargeToSend(attachments, readerOf(m_runner.blobs()));
    if (!unseen.isEmpty() && m_fit.inputsFor({}).seesPictures) {
        m_chat->append(
            Notice{Notice::Kind::Context,
                   tr("The model is not shown %1, as it takes pictures of up to 3.5 MB and 8,000 pixels on a side. "
                      "Code can still read the file, and show a smaller copy.")
                       .arg(namePaths(unseen))});
    }
}

Result<> ChatSession::approve(EntryId proposal, const QString& code)
{
    if (proposal == 0 || proposal != reviewing())
        return {};
    const Proposal& proposed = *log().cell(proposal).proposal;
    Decision decision = code != proposed.code ? Decision{proposal, Decision::Verdict::Edited, code}
                                              : Decision{proposal, Decision::Verdict::Approved};
    return checkCodeLength(code)
        .and_then([&] { return isEdit(proposed.language) ? m_edits->basisOf(code) : Result<QString>(); })
        .transform([&](const QString& basis) {
            decision.basis = basis;
            act(decision);
        });
}

Result<> ChatSession::approveAll(EntryId proposal, const QString& code)
{
    if (proposal == 0 || proposal != reviewing())
        return {};
    return checkCodeLength(code).and_then([&] {
        for (const EntryId later : proposalsBehind(log(), proposal))
            m_chat->append(Decision{later, Decision::Verdict::Approved});
        return approve(proposal, code);
    });
}

void ChatSession::decline(EntryId proposal, const QString& reason)
{
    if (proposal != 0 && proposal == reviewing())
        act(Decision{.proposal = proposal, .verdict = Decision::Verdict::Declined, .reason = reason.trimmed()});
}

Result<> ChatSession::runCode(const QString& language, const QString& code)
{
    if (!m_loop.canRunBeside())
        return runFromReply(0, language, code);
    return checkCodeLength(code).transform([&] {
        m_chat->append(Proposal{.language = language, .code = code});
        m_loop.runBeside();
    });
}

void ChatSession::prepareSandbox()
{
    const SandboxBackend& backend = backendOf(settings().sandbox);
    if (activity() == Activity::Idle && !m_sandbox.kernel() && !isLockedOut() && !log().expectsVariables() &&
        backend.isConfined && !backend.takesImage && m_runner.prepareWorkspace())
        m_sandbox.start(info());
}

Result<> ChatSession::record(const QList<EntryBody>& entries)
{
    return checkReady().and_then([&] {
        for (const EntryBody& entry : entries)
            m_chat->append(entry);
        return m_chat->save() ? Result<>() : failure(saveProblem());
    });
}

Result<> ChatSession::loadTables(const QList<LoadedTable>& tables)
{
    return checkReady().transform([&] {
        const EntryId cell = m_chat->append(loadingCell(log(), tables));
        act(Decision{cell, Decision::Verdict::Approved});
    });
}

Result<> ChatSession::runFromReply(EntryId reply, const QString& language, const QString& code)
{
    const auto isLater = [reply](const Entry& entry) {
        return entry.id > reply && (entry.as<Reply>() || entry.as<UserMessage>());
    };
    return checkCodeLength(code).and_then([this] { return checkReady(); }).transform([&] {
        if (reply && activity() == Activity::Idle && std::ranges::none_of(log().entries(), isLater))
            m_chat->append(Resume{});
        act(Proposal{.language = language, .code = code});
    });
}

void ChatSession::allowAndRunAgain(EntryId cell)
{
    const RunResult* result = log().cell(cell).result;
    if (!result || !log().cell(cell).start || !checkReady())
        return;
    m_permissions.setForChat(Grant::Host, info().allowedHosts + missingGrants(*result));
    appendRunAgain(cell);
    m_loop.next();
}

void ChatSession::allowChangesAndRunAgain(EntryId cell)
{
    const RunResult* result = log().cell(cell).result;
    if (!result || !checkReady())
        return;
    m_runner.guard().allow(result->guardedFiles);
    appendRunAgain(cell);
    m_loop.next();
}

void ChatSession::installAndRunAgain(EntryId cell)
{
    const RunResult* result = log().cell(cell).start ? log().cell(cell).result : nullptr;
    const auto package = result ? missingPackage(result->output.error.value_or(QString())) : std::nullopt;
    if (!package || !checkReady())
        return;
    if (const Result<> opened = m_runner.openWorkspace(); !opened)
        return m_loop.giveUp(opened.error());
    const auto index = chain(m_sandbox.options(info()), this, [this](const Result<SandboxOptions>& options) {
        return options ? installGrants(*options, this) : readyFuture<Result<QStringList>>(failure(options.error()));
    });
    m_loop.begin(new WaitJob(index, [this, cell, package](const Result<QStringList>& hosts) {
        if (hosts)
            appendRunAgain(cell,
                           Proposal{.language = mainLanguage().id, .code = installCode(*package), .hosts = *hosts});
        else
            m_chat->append(TurnEnd{TurnEnd::Reason::Unavailable, hosts.error()});
        return Job::Next::GoOn;
    }));
}

void ChatSession::appendRunAgain(EntryId cell, const std::optional<Proposal>& first)
{
    Proposal again{.language = log().cell(cell).proposal->language, .code = log().cell(cell).code()};
    // The model goes on from the new result, in place of whatever it proposed after the failure.
    if (log().cell(cell).proposal->byModel())
        m_chat->append(Resume{});
    if (first)
        again.needs = m_chat->append(*first);
    m_chat->append(again);
}

void ChatSession::resume(Resume::Output output)
{
    if (activity() == Activity::Idle && !isLockedOut())
        act(Resume{output});
}

void ChatSession::handOver(const QString& agent)
{
    if (activity() == Activity::Idle && !isLockedOut() && settings().team && agentNamed(*settings().team, agent))
        act(Handover{agent});
}

void ChatSession::restartSandbox()
{
    if (isBusy() || isLockedOut())
        return;
    m_sandbox.shutDown();
    m_history.noteLostVariables(tr("The sandbox was restarted, so all variables are gone. Files remain."));
    m_chat->save();
}

QFuture<Result<bool>> ChatSession::saveFile(const QString& path, const QByteArray& content, const QString& formerHash)
{
    return m_runner.onFiles([path, content, formerHash](Workspace& workspace, const BlobStore&) {
        return workspace.saveForUser(path, content, formerHash);
    });
}

void ChatSession::stop()
{
    m_draftFiles.giveWay();
    m_queue.clear();
    m_nextMessages.hold();
    m_loop.stop();
}

void ChatSession::stopRun()
{
    m_draftFiles.giveWay();
    m_queue.clear();
    m_nextMessages.hold();
    m_loop.stopRun();
}

void ChatSession::setSettings(const ChatSettings& settings)
{
    if (settings == info().settings)
        return;
    m_chat->changeInfo().settings = settings;
    m_fit.forgetOverflow();
    m_reader.stop();
    if (!isBusy())
        m_loop.dropOutdatedSandbox();
    if (reviewing() && settings.approval == Approval::Never)
        m_loop.next();
    else
        m_chat->save();
}

} // namespace retort
