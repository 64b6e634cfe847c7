#pragma once

#include "core/session/cell_queue.h"
#include "core/session/chat_loop.h"
#include "core/session/draft_files.h"
#include "core/session/message_queue.h"
#include "core/session/read_ahead.h"

namespace retort {

class Attacher;

/// One open chat, as the window, the terminal and the server use it. What the user does is appended to the log, and the
/// loop then does what the log calls for. Going back is in history(), and grants and questions in permissions().
class ChatSession : public QObject {
    Q_OBJECT

public:
    using Activity = retort::Activity;

    ChatSession(std::unique_ptr<StoredChat> chat, const ChatFolders& folders, const ChatServices& services);
    /// Keeps the reply or the output that was under way.
    ~ChatSession() override;

    const ChatInfo& info() const { return m_chat->info(); }
    const ChatSettings& settings() const { return m_chat->settings(); }
    const ChatLog& log() const { return m_chat->log(); }
    const ChatFolders& folders() const { return m_folders; }
    const ChatServices& services() const { return m_services; }
    const ChatSandbox& sandbox() const { return m_sandbox; }
    /// To read their catalogs. They are granted in permissions().
    GrantedDatabases& databases() { return m_sandbox.databases(); }
    const CodeRunner& runner() const { return m_runner; }
    const Responder& responder() const { return m_responder; }
    const ReadAhead& reader() const { return m_reader; }
    DataReader& data() const { return *m_services.data; }
    Attacher& attacher() const { return *m_attacher; }
    DraftFiles& draftFiles() { return m_draftFiles; }
    EditReview& edits() const { return *m_edits; }
    ChatInstructions& instructions() const { return *m_instructions; }
    CellQueue& queue() { return m_queue; }
    MessageQueue& nextMessages() { return m_nextMessages; }
    Permissions& permissions() { return m_permissions; }
    const Permissions& permissions() const { return m_permissions; }
    History& history() { return m_history; }
    const History& history() const { return m_history; }

    Activity activity() const { return m_loop.activity(); }
    bool isBusy() const { return m_loop.isBusy(); }
    /// The log has only its latest entries. Until the rest has come the chat is busy, so nothing is sent or run.
    bool isLoading() const { return m_chat->isPartial(); }
    /// Busy with a step. Loading is over too soon to be shown as one, and leaves nothing to stop.
    bool isWorking() const { return isBusy() && !isLoading(); }
    /// The proposal that waits for the user, or 0.
    EntryId reviewing() const { return activity() == Activity::Reviewing ? m_loop.proposal() : 0; }
    /// The proposal that is being run, or 0.
    EntryId running() const { return m_loop.running(); }
    /// Whether the user's own code can start now, as it also can while the model writes.
    bool canRunCode() const { return !isBusy() || m_loop.canRunBeside(); }
    /// Who is being asked, and for what, while the activity is Asking.
    const step::AskModel& asking() const { return m_responder.asking(); }
    /// What is being done while the activity is Preparing; may be empty.
    QString statusText() const { return m_loop.statusText(); }
    bool runsModelsCode() const { return m_permissions.consent() != Policy::Consent::Never; }
    int contextTokens() const { return m_fit.inputsFor({}).windowTokens; }

    /// Why the chat cannot be saved, and so cannot go on; empty when all is well.
    const QString& saveProblem() const { return m_chat->saveProblem(); }
    /// Another program had the chat when it was opened, so this copy can only be read.
    bool isLockedOut() const { return m_chat->isLockedOut(); }
    bool hasUnsavedEntries() const { return m_chat->hasUnsavedEntries(); }

    /// Closes what an earlier program left under way. Runs nothing and asks nothing.
    void recover();
    void finishLoading(ChatLog whole, const QHash<EntryId, QList<EntryId>>& forks);
    Result<> openWorkspace() { return m_runner.openWorkspace(); }

    // While the chat is busy, these do nothing.
    /// Does what the log calls for, after saving whatever could not be saved before.
    void advance();
    /// Lets the built-in model read a message that is not sent yet.
    void readAhead(const QString& text, const QStringList& files);
    /// Fails, with nothing sent, if a file cannot be attached.
    /// `realNames` are by path in the workspace: see Attachment::realName.
    QFuture<Result<>> send(const QString& text, const QStringList& files = {},
                           const QHash<QString, QString>& realNames = {});
    /// `code` is what the user saw last, edited or not. Fails if it is too long, or an edit with no diff in edits().
    Result<> approve(EntryId proposal, const QString& code);
    /// The proposal that waits, and those after it that the user saw with it. They still stop at the first failure.
    Result<> approveAll(EntryId proposal, const QString& code);
    void decline(EntryId proposal, const QString& reason);
    /// Runs code from a reply's text as the user's own. After the latest reply, the model goes on from the result.
    Result<> runFromReply(EntryId reply, const QString& language, const QString& code);
    /// Grants the chat what the cell gave up waiting for, and runs its code again.
    void allowAndRunAgain(EntryId cell);
    /// The same for files that the cell could not change, since there is no room for their versions.
    void allowChangesAndRunAgain(EntryId cell);
    /// Installs the package that the cell lacked, with the index open for that run alone, and runs its code again.
    void installAndRunAgain(EntryId cell);
    void resume(Resume::Output output = Resume::Output::Unasked);
    /// Answers a team that asks who speaks next.
    void handOver(const QString& agent);
    void restartSandbox();

    /// Fails unless `canRunCode`. The queue waits for that.
    Result<> runCode(const QString& language, const QString& code);
    /// Stores entries that call for no step, such as a notice. Fails while the chat is busy.
    Result<> record(const QList<EntryBody>& entries);
    /// Runs Retort's cell that loads these tables, by the latest attachments at their paths.
    Result<> loadTables(const QList<LoadedTable>& tables);
    /// Starts a sandbox for the editor's questions, where that costs nothing and there is nothing to tell of it.
    void prepareSandbox();

    /// As Workspace::saveForUser, also during a run.
    QFuture<Result<bool>> saveFile(const QString& path, const QByteArray& content, const QString& formerHash);

    void stop();
    /// Stops the code that runs, but not a model that was writing beside it.
    void stopRun();
    void extendDeadline() { m_runner.extendDeadline(settings().limits.timeoutSeconds); }

    void setSettings(const ChatSettings& settings);
    /// Added to the system prompt. Never stored.
    void setInstructions(const QString& instructions) { m_loop.setInstructions(instructions); }
    /// The id of a cloud sandbox to attach to; empty for a new one.
    void setCloudSandbox(const QString& id) { store(&ChatInfo::cloudSandbox, id); }
    void setTitle(const QString& title) { store(&ChatInfo::title, title.simplified()); }
    void setPinned(bool pinned) { store(&ChatInfo::pinned, pinned); }
    void setDrafts(const JsonObject& drafts) { store(&ChatInfo::drafts, drafts); }

signals:
    void entryAppended(retort::EntryId id);
    void activityChanged();
    void infoChanged();
    /// The log is another one, so every id taken from the old one is void.
    void branchChanged();
    /// The log has gained its older entries.
    void loaded();
    /// Nothing more happens until the user acts.
    void settled();

private:
    template <typename Value>
    void store(Value ChatInfo::* field, const Value& value)
    {
        if (info().*field == value)
            return;
        m_chat->changeInfo().*field = value;
        m_chat->save();
    }

    Result<> checkReady();
    void act(EntryBody entry);
    void appendMessage(const QString& text, const QList<Attachment>& attachments);
    /// As the user's own code, once `first` has succeeded.
    void appendRunAgain(EntryId cell, const std::optional<Proposal>& first = {});
    void noteWhereCodeRuns();

    std::unique_ptr<StoredChat> m_chat;
    ChatFolders m_folders;
    const ChatServices& m_services;
    ChatSandbox m_sandbox;
    CodeRunner m_runner;
    DraftFiles m_draftFiles; ///< Goes before the runner, which waits for its copying.
    Responder m_responder;
    ModelFit m_fit;
    ReadAhead m_reader;
    Permissions m_permissions;
    History m_history;
    std::unique_ptr<EditReview> m_edits;
    std::unique_ptr<ChatInstructions> m_instructions;
    ChatLoop m_loop;
    CellQueue m_queue{*this};
    MessageQueue m_nextMessages{*this};
    Attacher* m_attacher;
};

} // namespace retort
