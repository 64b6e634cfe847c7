#pragma once

#include "app/terminal_command.h"
#include "core/session/turn_events.h"

namespace retort {

/// What `run`, `exec` and `undo` share: one chat, reported in the terminal until it ends in an exit status.
class TerminalChat : public TerminalCommand {
    Q_DECLARE_TR_FUNCTIONS(retort::TerminalChat)

public:
    using TerminalCommand::TerminalCommand;

    /// Opens the chat, calls begin(), and returns the exit status once end() is called.
    int exec();

protected:
    /// Empty for a new one.
    virtual QString chatId() const { return m_line.value("chat"); }
    /// What a new chat starts with, before the options are laid over it.
    virtual void prepare(ChatSettings& /*settings*/, QString& /*workDir*/) {}
    virtual void begin() = 0;
    virtual void onUnavailable() { end("error", Unavailable); }
    /// The session waits for the user, and no error or interruption has ended the command.
    virtual void onSettled() = 0;

    /// Attaches the files of --attach, and sends the text if there is any.
    void send(const QString& text);
    void setConsent(Policy::Consent consent);

    ChatSession* m_session = nullptr;
    bool m_anyRunFailed = false;
    bool m_finishedRestore = false;           ///< One that was open when the chat was opened.
    std::optional<TurnEnd::Reason> m_turnEnd; ///< Until the chat goes on.

private:
    Result<> openChat();
    void listen();
    void askAboutWrite();
    void reportRun(const Cell& cell);
    void settle();
    void interrupt();

    std::unique_ptr<TurnEvents> m_events;
    qint64 m_writeAsked = 0;
    bool m_interrupted = false;
    bool m_begun = false;
    bool m_isSending = false;
    bool m_settledWhileSending = false;
};

} // namespace retort
