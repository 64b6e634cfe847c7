#pragma once

#include "core/agent/chat_folders.h"
#include "core/agent/chat_services.h"
#include "core/kernel/kernel.h"
#include "core/network/contact.h"

#include <QPointer>

namespace retort {

class NetworkGate;

/// The options for a sandbox with these settings. Fails for a folder that may not be shared.
Result<SandboxOptions> sandboxOptions(const ChatSettings& settings, const QString& workDir);

/// Keeps a chat's kernel in step with its settings, together with its network gate and its packages.
class ChatSandbox : public QObject {
    Q_OBJECT

public:
    ChatSandbox(ChatFolders folders, const ChatServices& services);
    ~ChatSandbox() override;

    /// Null until first started.
    Kernel* kernel() const { return m_kernel.get(); }
    /// Whether a sandbox with the chat's settings is waiting for code.
    bool isReady(const ChatInfo& chat) const;
    /// What is taking time, such as building an image or copying files; else empty.
    const QString& progress() const { return m_progress; }

    /// With the chat's package folders and, for the cloud, the key.
    QFuture<Result<SandboxOptions>> options(const ChatInfo& chat) const;

    /// Replaces a sandbox that has other settings. Ends in `started` or `failed`, never at once.
    void start(const ChatInfo& chat);
    /// Also cancels a start.
    void shutDown();

    void setGrants(const QStringList& grants);
    void grantForNextRun(const QStringList& grants);
    /// Whether anybody is there to answer about a host.
    void setAsking(bool asking) { m_asking = asking; }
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
    void questionsChanged();

private:
    void launch(const SandboxOptions& options);
    void setProgress(const QString& text);

    ChatFolders m_folders;
    const ChatServices& m_services;
    std::unique_ptr<Kernel> m_kernel;
    QPointer<NetworkGate> m_gate;
    ChatSettings m_startedWith;
    QStringList m_grants;
    QString m_progress;
    int m_starts = 0;
    bool m_asking = true;
};

} // namespace retort
