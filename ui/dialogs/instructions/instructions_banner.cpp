#include "ui/dialogs/instructions/instructions_banner.h"

#include "core/base/text.h"
#include "core/session/chat_instructions.h"
#include "core/session/chat_session.h"
#include "ui/dialogs/instructions/instructions_dialog.h"

#include <QEvent>

namespace retort {

InstructionsBanner::InstructionsBanner(ChatSession& session, QWidget& page) : m_session(session)
{
    page.installEventFilter(this);
    connect(&session, &ChatSession::settled, this, [this] { m_session.instructions().read(); });
    connect(&session.instructions(), &ChatInstructions::changed, this, &InstructionsBanner::refresh);
    connect(this, &Banner::actionClicked, this, [this, &page] { reviewInstructions(m_session.instructions(), &page); });
}

bool InstructionsBanner::eventFilter(QObject*, QEvent* event)
{
    if (event->type() == QEvent::Show || event->type() == QEvent::WindowActivate) {
        refresh();
        m_session.instructions().read();
    }
    return false;
}

void InstructionsBanner::refresh()
{
    QList<InstructionFile> waiting = m_session.instructions().files();
    waiting.removeIf([](const InstructionFile& file) { return !file.awaitsApproval(); });
    if (waiting.isEmpty())
        return clear();
    const InstructionFile& first = waiting.first();
    const QString name = first.skill.isEmpty() ? first.path : tr("The skill %1").arg(revealHidden(first.skill));
    const QString news =
        waiting.size() > 1
            ? tr("This folder has %n file(s) of instructions that you have not approved.", nullptr, int(waiting.size()))
        : first.state == InstructionFile::State::Changed ? tr("%1 has changed.").arg(name)
                                                         : tr("%1 has instructions for the model.").arg(name);
    present(news + ' ' + tr("The model gets only what you approve."), theme::Tone::Accent, tr("Review…"));
}

} // namespace retort
