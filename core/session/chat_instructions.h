#pragma once

#include "core/agent/standing.h"
#include "core/base/async.h"

namespace retort {

class CodeRunner;
class InstructionApprovals;
class SecretMask;
class Settings;
class StoredChat;
struct ChatInfo;

/// The standing instructions of one chat: the user's own, and those of its project as far as they are approved.
class ChatInstructions : public QObject {
    Q_OBJECT

public:
    ChatInstructions(StoredChat& chat, CodeRunner& runner, Settings& settings, QString dataFolder);

    bool isProject() const;
    /// The folder whose instructions count: the chat's project, or the one that it inherited. Else empty.
    QString source() const;
    /// For a chat that repeats the other's work in a folder of its own. It lasts, and needs the same approvals.
    Result<> inheritFrom(const ChatInfo& other);
    /// As of the latest `read`, approved or not.
    const QList<InstructionFile>& files() const { return m_files; }
    /// What the model gets.
    Standing standing(const SecretMask& secrets) const;

    QFuture<Result<>> read();
    /// Whether the files should be read before the next request.
    bool isReadDue();
    /// Logs which files the model is not given and why, when they are others than before.
    void tellOfUnused();

    /// About the file as the user was shown it.
    QFuture<Result<>> decide(const InstructionFile& file, bool approved);

    // Each keeps text that the user has approved.
    Result<> addToOwn(const QString& text);
    /// The file stays approved if it was, or is new.
    QFuture<Result<>> addToProject(const QString& text);
    QFuture<Result<>> addSkill(const QString& name, const QString& description, const QString& text);

signals:
    void changed();

private:
    InstructionApprovals approvals() const;
    QFuture<Result<>> add(const QString& path, const QString& text);

    StoredChat& m_chat;
    CodeRunner& m_runner;
    Settings& m_settings;
    QString m_dataFolder;
    QString m_inherited;
    QList<InstructionFile> m_files;
    QList<InstructionFile> m_toldUnused;
    qint64 m_readsBegun = 0;
    qint64 m_latestRead = 0;
    EntryId m_readAt = -1;
};

} // namespace retort
