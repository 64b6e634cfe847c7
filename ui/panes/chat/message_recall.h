#pragma once

#include <QString>

class QPlainTextEdit;

namespace retort {

class ChatLog;

/// Up and Down in an empty message box step through the chat's earlier messages. They never replace what was typed.
class MessageRecall {
public:
    explicit MessageRecall(QPlainTextEdit& box) : m_box(box) {}

    /// False if the key should move the cursor as usual.
    bool step(const ChatLog& log, bool backwards);

private:
    QPlainTextEdit& m_box;
    qsizetype m_stepsBack = 0;
    QString m_shown;
};

} // namespace retort
