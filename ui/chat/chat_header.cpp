#include "ui/chat/chat_header.h"

#include "ui/widgets/button.h"
#include "ui/widgets/parts.h"

#include <QBoxLayout>
#include <QMenu>

namespace retort {

using theme::Tone;

QString approvalName(Approval approval)
{
    switch (approval) {
    case Approval::AutomaticWhileConfined:
        return ChatHeader::tr("Run automatically while confined");
    case Approval::Never:
        return ChatHeader::tr("Never run");
    case Approval::AskFirst:
        break;
    }
    return ChatHeader::tr("Ask first");
}

ChatHeader::ChatHeader(ChatSession& session)
    : m_session(session), m_title(new ElidedLabel), m_sandbox(new Button({}, Look::Chip)),
      m_network(new Button({}, Look::Chip)), m_approval(new Button({}, Look::Chip))
{
    auto* sidebar = iconButton("sidebar", tr("Show or hide the list of chats"));
    m_title->setFont(theme::titleFont());
    m_approval->setTip(tr("When the model's code runs"));
    setLayout(column({bar({sidebar, m_title, m_sandbox, m_network, m_approval}), rule()}));

    connect(sidebar, &Button::clicked, this, &ChatHeader::sidebarClicked);
    connect(m_sandbox, &Button::clicked, this, &ChatHeader::sandboxClicked);
    connect(m_network, &Button::clicked, this, &ChatHeader::sandboxClicked);
    connect(m_approval, &Button::clicked, this, &ChatHeader::chooseApproval);
    connect(&session, &ChatSession::infoChanged, this, &ChatHeader::refresh);
    connect(&session.runner(), &CodeRunner::kernelChanged, this, &ChatHeader::refresh);
    refresh();
}

void ChatHeader::chooseApproval()
{
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    for (const Approval approval : {Approval::AskFirst, Approval::AutomaticWhileConfined, Approval::Never}) {
        QAction* action = menu->addAction(approvalName(approval), this, [this, approval] {
            ChatSettings settings = m_session.settings();
            settings.approval = approval;
            m_session.setSettings(settings);
        });
        action->setCheckable(true);
        action->setChecked(approval == m_session.settings().approval);
    }
    menu->popup(m_approval->mapToGlobal(QPoint(0, m_approval->height())));
}

void ChatHeader::refresh()
{
    m_title->setText(m_session.info().title.isEmpty()
                         ? (m_session.log().entries().isEmpty() ? tr("New chat") : tr("Untitled"))
                         : m_session.info().title);

    // A sandbox that is alive counts as much as the one that the next run will get.
    const ChatSettings& settings = m_session.settings();
    const Kernel* kernel = m_session.runner().kernel();
    const bool unconfined =
        settings.sandbox == SandboxKind::Host || (kernel && kernel->options().kind == SandboxKind::Host);
    const QStringList gaps = kernel ? kernel->info().gaps : QStringList();
    m_sandbox->setLabel(unconfined ? tr("Unconfined") : gaps.isEmpty() ? tr("Local sandbox") : tr("Local sandbox *"));
    m_sandbox->setTone(unconfined ? Tone::Bad : Tone::Good);
    const QString reach = unconfined ? tr("Code can read and change your files.")
                                     : tr("Code sees only this chat's folder and the system's programs.");
    m_sandbox->setTip((QStringList{reach} + gaps).join("\n* "));
    m_network->setLabel(unconfined ? tr("Network on") : tr("Network off"));
    m_network->setTone(unconfined ? Tone::Bad : Tone::Neutral);

    const bool automatic =
        settings.approval == Approval::AutomaticWhileConfined && settings.sandbox != SandboxKind::Host;
    const Approval manual = settings.approval == Approval::Never ? Approval::Never : Approval::AskFirst;
    m_approval->setLabel((automatic ? tr("Automatic") : approvalName(manual)) + " ▾");
    m_approval->setTone(automatic ? Tone::Warning : Tone::Neutral);
}

} // namespace retort
