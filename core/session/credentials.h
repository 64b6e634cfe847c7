#pragma once

#include "core/chat/chat_store.h"
#include "core/files/credential_search.h"

#include <QFuture>
#include <QObject>

namespace retort {

/// The credential files in the folders that a chat's code works with: which of them it may not see, and their values.
class Credentials : public QObject {
    Q_OBJECT

public:
    explicit Credentials(QString workspace) : m_workspace(std::move(workspace)) {}

    /// Whether the folders should be searched before the chat's next run or request. A chat's own folder is searched
    /// only once such a file was attached.
    bool isSearchDue(const ChatInfo& chat, const ChatLog& log);
    /// Learns which files the user attached, and which code wrote. `isSearchDue` does so too.
    void readLog(const ChatLog& log);
    /// When it ends, the calls below answer from what it found.
    QFuture<Result<>> search(const ChatInfo& chat);

    const SecretMask& mask() const { return m_found.mask; }
    /// Those that need the user's leave, granted or not. Not those that the user attached or the chat's code made.
    QStringList files() const;
    QMap<QString, FileStatus> toHide(const ChatSettings& settings) const;
    /// The values that code can find in the files that are not hidden from it, in all their spellings.
    QStringList readableSecrets(const ChatSettings& settings, bool seesRepositories) const;
    /// For the user and the model; empty when there is nothing to say.
    QString describe(const ChatSettings& settings) const;
    /// Relative, if it is in the workspace.
    QString nameOf(const QString& path) const;

private:
    QString m_workspace;
    std::shared_ptr<CredentialSearch> m_search = std::make_shared<CredentialSearch>();
    FoundCredentials m_found;
    QStringList m_attached;
    bool m_hasAttachments = false;
    QMultiHash<QString, std::pair<QDateTime, QDateTime>> m_writtenDuring; ///< By the runs that made or changed a file.
    EntryId m_searchedAt = -1;
};

} // namespace retort
