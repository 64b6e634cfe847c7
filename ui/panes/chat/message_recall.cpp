#include "ui/panes/chat/message_recall.h"

#include "core/chat/chat_log.h"

#include <QPlainTextEdit>

#include <ranges>

namespace retort {

bool MessageRecall::step(const ChatLog& log, bool backwards)
{
    if (m_box.document()->isEmpty())
        m_stepsBack = 0;
    else if (m_box.toPlainText() != m_shown ||
             m_box.textCursor().movePosition(backwards ? QTextCursor::Up : QTextCursor::Down))
        return false;

    QStringList texts{QString()};
    for (const Entry& entry : log.entries() | std::views::reverse) {
        if (const auto* message = entry.as<UserMessage>(); message && !message->text.isEmpty())
            texts << message->text;
    }
    texts.removeDuplicates();
    const qsizetype wanted = m_stepsBack + (backwards ? 1 : -1);
    if (wanted < 0 || wanted >= texts.size())
        return false;
    m_stepsBack = wanted;
    m_box.setPlainText(texts.at(wanted));
    m_box.moveCursor(QTextCursor::End);
    m_shown = m_box.toPlainText();
    return true;
}

} // namespace retort
