#pragma once

#include <QSet>
#include <QString>

namespace retort {

class ChatSession;
class OpenChats;

/// A preview copies its file into the project's versions, which go with the project's last chat. This removes them for
/// a project in which no chat was ever stored. It never touches versions that had files before the project was shown.
class PreviewCopies {
public:
    explicit PreviewCopies(const OpenChats& chats) : m_chats(chats) {}

    /// Before anything of the chat is previewed.
    void note(const ChatSession& chat);
    /// Except those of the chat that is on screen, if any.
    void removeUnused(const ChatSession* shown);

private:
    const OpenChats& m_chats;
    QSet<QString> m_folders;
};

} // namespace retort
