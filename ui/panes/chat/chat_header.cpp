#include "ui/panes/chat/chat_header.h"

#include "core/sandbox/backend.h"
#include "core/session/chat_rules.h"
#include "ui/kit/button.h"
#include "ui/kit/parts.h"

#include <QBoxLayout>
#include <QMenu>

namespace retort {

using theme::Tone;

QString approvalName(Approval approval)
{
    switch (approval) {
    case Approval::AutomaticWhileConfined:
        return ChatHeader::tr("Run without asking (sandbox only)");
    case Approval::Never:
        return ChatHeader::tr("Never run");
    case Approval::AskFirst:
        break;
    }
    return ChatHeader::tr("Ask first");
}

ChatHeader::ChatHeader(ChatSession& session)
    : m_session(session), m_title(new ElidedLabel), m_team(new Button({}, Look::Chip)),
      m_sandbox(new Button({}, Look::Chip)), m_network(new Button({}, Look::Chip)),
      m_approval(new Button({}, Look::Chip)), m_side(iconButton("side-panel", tr("Show or hide the side panel")))
{
    auto* sidebar = iconButton("sidebar", tr("Show or hide the list of chats"));
    m_title->setFont(theme::titleFont());
    m_sandbox->setIconSize({theme::scaled(12), theme::scaled(12)});
    m_side->setTone(Tone::Neutral);
    m_side->setTip(tr("Show or hide the side panel: code, output, files and variables (F4)"));
    m_chips = holding(row({m_team, m_sandbox, m_network, m_approval}));
    m_titleRow = bar({sidebar, m_title, m_side});
    m_chipRow = row({m_chips, nullptr});
    m_chipRow->setContentsMargins(theme::space::large, 0, theme::space::medium, theme::space::medium);
    setLayout(column({m_titleRow, holding(m_chipRow), rule()}));
    setSideOpen(false);

    connect(sidebar, &Button::clicked, this, &ChatHeader::sidebarClicked);
    connect(m_side, &Button::clicked, this, &ChatHeader::sideClicked);
    connect(m_team, &Button::clicked, this, [this] { emit teamClicked(m_team); });
    connect(m_sandbox, &Button::clicked, this, &ChatHeader::sandboxClicked);
    connect(m_network, &Button::clicked, this, &ChatHeader::networkClicked);
    connect(m_approval, &Button::clicked, this, &ChatHeader::chooseApproval);
    connect(&session, &ChatSession::infoChanged, this, &ChatHeader::refresh);
    connect(&session.sandbox(), &ChatSandbox::changed, this, &ChatHeader::refresh);
    refresh();
}

void ChatHeader::setSideOpen(bool open)
{
    m_side->setLabel(open ? QString() : ' ' + tr("Code and files"));
    placeChips();
}

bool ChatHeader::event(QEvent* event)
{
    if (event->type() == QEvent::Resize || event->type() == QEvent::LayoutRequest)
        placeChips();
    return QWidget::event(event);
}

void ChatHeader::placeChips()
{
    constexpr int widestTitle = 420;
    constexpr int otherParts = 72;
    const int title = std::min(m_title->fontMetrics().horizontalAdvance(m_title->text()), theme::scaled(widestTitle));
    const bool below =
        title + m_chips->sizeHint().width() + m_side->sizeHint().width() + theme::scaled(otherParts) > width();
    auto* wanted = below ? m_chipRow : static_cast<QBoxLayout*>(m_titleRow->layout());
    if (wanted->indexOf(m_chips) < 0) {
        wanted->insertWidget(wanted->count() - 1, m_chips);
        m_chips->show();
    }
    m_chipRow->parentWidget()->setVisible(below);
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
    m_title->setToolTip(plainTip(m_title->text()));

    const ChatSettings& settings = m_session.settings();
    m_team->setLabel((settings.team ? tr("Team") : tr("Assistant")) + " ▾");
    m_team->setTone(settings.team ? Tone::Accent : Tone::Neutral);
    m_team->setTip(settings.team ? settings.team->name : tr("One assistant. Pick a team instead."));
    const Kernel* kernel = m_session.sandbox().kernel();
    const SandboxBackend& backend = backendOf(settings.sandbox);
    const bool unconfined = isUnconfined(m_session);
    const QStringList gaps = kernel ? kernel->info().gaps : QStringList();
    const bool remote = backend.cloud || (kernel && kernel->info().copiesFiles);
    m_sandbox->setLabel(unconfined ? tr("No sandbox") : backend.words().shortTitle);
    m_sandbox->setTone(unconfined ? Tone::Bad : backend.exists() ? Tone::Good : Tone::Warning);
    if (const bool warns = !unconfined && !gaps.isEmpty(); std::exchange(m_warns, warns) != warns)
        m_sandbox->setIcon(warns ? theme::icon("warning") : QIcon());
    const QString reach = unconfined ? tr("Code can read and change your files.")
                          : remote
                              ? tr("Code sees a copy of this chat's folder.")
                              : tr("Code sees this chat's folder, the folders you granted, and the system's programs.");
    const QString warning =
        gaps.isEmpty() ? QString() : "\n\n" + tr("Not guaranteed here:") + "\n• " + gaps.join("\n• ");
    m_sandbox->setTip(reach + warning);
    m_sandbox->setAccessibleDescription(reach + warning);

    const QStringList hosts = m_session.permissions().granted(Grant::Host);
    const bool open = unconfined || (kernel && kernel->info().network);
    m_network->setLabel(open              ? tr("Network on")
                        : hosts.isEmpty() ? tr("Network off")
                                          : tr("%n host(s) allowed", nullptr, int(hosts.size())));
    m_network->setTone(open ? Tone::Bad : hosts.isEmpty() ? Tone::Neutral : Tone::Warning);
    m_network->setTip(open ? QString()
                           : (hosts + QStringList{tr("You are asked before code reaches any other host.")}).join('\n'));

    const bool teamMayNot = settings.team && !settings.team->runsCode;
    m_approval->setEnabled(!teamMayNot);
    m_approval->setTip(teamMayNot ? tr("The team's file does not let it run code.") : tr("When the model's code runs"));
    const Approval approval = approvalInEffect(settings);
    const bool automatic = approval == Approval::AutomaticWhileConfined;
    m_approval->setLabel((automatic ? tr("Run without asking") : approvalName(approval)) + " ▾");
    m_approval->setTone(automatic ? Tone::Warning : Tone::Neutral);
    placeChips();
}

} // namespace retort
