#pragma once

#include "core/base/async.h"
#include "core/runtime/kernel.h"
#include "core/runtime/services/databases/database_outlines.h"
#include "core/runtime/services/network/contact.h"
#include "core/session/audience.h"
#include "core/session/chat_folders.h"
#include "core/session/chat_services.h"
#include "core/session/credentials.h"

#include <QPointer>
#include <QSemaphore>

namespace retort {

class CodeAssist;
class CodeCheck;
class DatabaseService;
class InputPrompts;
class LiveVariables;
class MirrorService;
class NetworkGate;
class SavingService;
class ToolService;

/// The options for a sandbox with these settings. Fails for a folder that may not be shared.
Result<SandboxOptions> sandboxOptions(const ChatSettings& settings, const QString& workDir);

/// What the services on a sandbox's stream let through, and whom they ask about the rest.
struct SandboxAccess {
    QStringList hosts;
    QStringList tools;
    Audience audience;
};

/// Keeps a chat's kernel in step with its settings, together with the services on its stream.
class ChatSandbox : public QObject {
    Q_OBJECT

public:
    /// Whose variables the sandbox has yet to be given.
    enum class Lack { None, Python, All };

    ChatSandbox(ChatFolders folders, const ChatServices& services);
    ~ChatSandbox() override;

    /// Null until first started.
    Kernel* kernel() const { return m_kernel.get(); }
    // These are null without a kernel.
    LiveVariables* variables() const { return m_kernel ? m_variables : nullptr; }
    SavingService* saving() const { return m_kernel ? m_saving : nullptr; }
    InputPrompts* inputPrompts() const { return m_kernel ? m_prompts : nullptr; }
    ToolService* tools() const { return m_kernel ? m_tools : nullptr; }
    CodeAssist* assist() const { return m_kernel ? m_assist : nullptr; }
    CodeCheck* codeCheck() const { return m_kernel ? m_check : nullptr; }
    DatabaseService* queries() const { return m_kernel ? m_queries : nullptr; }

    // These outlive every kernel.
    GrantedDatabases& databases() { return m_databases; }
    const GrantedDatabases& databases() const { return m_databases; }
    DatabaseOutlines& outlines() { return m_outlines; }
    Credentials& credentials() { return m_credentials; }
    const Credentials& credentials() const { return m_credentials; }
    /// Whether the latest search found one that has come or changed since the sandbox started, and so is not hidden.
    bool showsCredentials() const;
    /// Whether the run waits for the user: about a host, a tool or a write, or for input.
    bool waitsForUser() const;
    /// Whether a sandbox with the chat's settings is waiting for code.
    bool isReady(const ChatInfo& chat) const;
    /// What is taking time, such as building an image or copying files; else empty.
    const QString& progress() const { return m_progress; }

    Lack lacks() const { return m_kernel && m_kernel->state() != Kernel::State::Stopped ? m_lack : Lack::All; }
    void markVariablesCurrent() { m_lack = Lack::None; }
    bool isSavingVariables() const;
    /// Finishes once no save is under way.
    QFuture<bool> variablesSaved() const;

    /// With the chat's package folders and, for the cloud, the key.
    QFuture<Result<SandboxOptions>> options(const ChatInfo& chat) const;

    /// Replaces a sandbox that has other settings. Ends in `started` or `failed`, never at once.
    void start(const ChatInfo& chat);
    /// For code that has run before: it reaches these hosts alone, gets no input, and tools and databases answer
    /// from a record.
    /// With `copy`, the sandbox works on that folder until `endRerun`, and on the chat's own after it.
    void startRerun(const ChatInfo& chat, const QStringList& hosts, const QString& copy = {});
    /// Before each run of a rerun.
    void answerFrom(const QByteArray& tools, const QList<QueryUse>& queries);
    void endRerun();
    /// Also cancels a start.
    void shutDown();
    /// Whether code may soon be approved, so that a sandbox that is already there should get ready for it.
    void expectCode(bool expected);
    bool warmsUp() const { return m_warmUpTurn.semaphore() != nullptr; }

    /// Of the workspace. A sandbox that was started with others is not ready.
    void setReadOnlyFiles(const QStringList& paths) { m_readOnlyFiles = paths; }
    const QStringList& readOnlyFiles() const { return m_readOnlyFiles; }

    const Audience& audience() const { return m_access.audience; }
    void setAccess(const SandboxAccess& access);
    void grantForNextRun(const QStringList& grants);
    QStringList questions() const;
    void answer(const QString& address, bool allow);
    QList<Contact> takeContacts();

signals:
    void started();
    void failed(const QString& reason);
    void finished(const retort::RunOutcome& outcome);
    void stateLost(const QString& reason);
    void changed();
    void consoleChanged();
    void deadlineNear();
    void progressed();
    /// About a host, a tool or a write.
    void questionsChanged();
    void variablesChanged();
    void promptChanged();

private:
    void begin(const ChatInfo& chat);
    void launch(SandboxOptions options);
    void applyAccess();
    void addServices(Kernel& kernel);
    void setProgress(const QString& text);

    ChatFolders m_folders;
    const ChatServices& m_services;
    Credentials m_credentials;
    QMap<QString, FileStatus> m_hidden;
    GrantedDatabases m_databases;
    DatabaseOutlines m_outlines{m_databases};
    std::unique_ptr<Kernel> m_kernel;
    QSemaphoreReleaser m_warmUpTurn;
    QPointer<NetworkGate> m_gate;
    LiveVariables* m_variables = nullptr;
    SavingService* m_saving = nullptr;
    Lack m_lack = Lack::All;
    InputPrompts* m_prompts = nullptr;
    ToolService* m_tools = nullptr;
    CodeAssist* m_assist = nullptr;
    CodeCheck* m_check = nullptr;
    DatabaseService* m_queries = nullptr;
    QPointer<MirrorService> m_copier;
    std::optional<QStringList> m_rerunHosts;
    QString m_copy;
    ChatSettings m_startedWith;
    SandboxAccess m_access;
    QStringList m_readOnlyFiles;
    QString m_progress;
    Latest m_start;
};

} // namespace retort
