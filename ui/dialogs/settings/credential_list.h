#pragma once

#include <QListWidget>

namespace retort {

class ChatSession;

/// The credential files of a chat's folders, each with a box to let code read it.
class CredentialList : public QListWidget {
    Q_OBJECT

public:
    CredentialList(ChatSession& chat, const QStringList& allowed);

    QStringList allowed() const;

signals:
    /// The folders have been searched.
    void filled();
};

} // namespace retort
