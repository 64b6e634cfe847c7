#pragma once

#include "ui/panes/transcript/chat_action.h"

#include <QObject>

namespace retort {

class ChatPage;
class ChatSession;
class FileActions;

/// Does what the user asks of a chat's page, by a key, a menu or a button in the chat.
class ChatCommands : public QObject {
    Q_OBJECT

public:
    ChatCommands(ChatPage& page, FileActions& files);

    void perform(const ChatAction& wanted);
    /// Ctrl+Enter: sends the message being typed, else runs the code in view.
    void runOrSend();
    /// Ctrl+Shift+Enter: runs the proposals that wait, else or in a sheet of the editor all its cells.
    void runAll();
    /// Esc: ends finding, else stops what is under way, else closes the side panel.
    void escape();
    /// Ctrl+F: in the editor if the user is there, else in the chat.
    void find();
    void decline();
    void editLastMessage();
    /// Asks the last message again, and keeps the answer so far as another version.
    void regenerate();
    void rewindLastMessage();
    /// 0 if there is none, as while the model is at work.
    EntryId lastAnswer() const;
    void copyLastAnswer();
    void rememberLastAnswer();

private:
    void rewordMessage(EntryId message);

    ChatPage& m_page;
    ChatSession& m_session;
    FileActions& m_files;
};

} // namespace retort
