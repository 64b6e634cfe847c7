#include "ui/dialogs/settings/tools_page.h"

#include "core/base/text.h"
#include "core/chat/settings/tool_settings.h"
#include "core/runtime/services/tools/tool_hub.h"
#include "ui/dialogs/settings/tool_server_dialog.h"
#include "ui/kit/banner.h"
#include "ui/kit/dialogs.h"
#include "ui/kit/item_list.h"
#include "ui/kit/parts.h"

#include <QBoxLayout>
#include <QPlainTextEdit>

namespace retort {

ToolsPage::ToolsPage(Engine& engine, ChatSession& chat)
    : m_engine(engine), m_chat(chat), m_servers(new ItemList(tr("Tool servers"), tr("No servers"))),
      m_details(new QPlainTextEdit), m_grants(new ItemList(tr("Allowed without asking"), tr("None"))),
      m_problem(new Banner), m_failure(new Banner)
{
    auto* add = new Button(tr("Add…"));
    auto* fromFile = new Button(tr("Import…"));
    auto* example = new Button(tr("Add the example"));
    fromFile->setTip(tr("Reads the servers of an mcpServers file."));
    connect(add, &Button::clicked, this, [this] { edit({}); });
    connect(fromFile, &Button::clicked, this, [this] {
        chooseFiles(this, tr("Import tool servers"), tr("Server lists (*.json);;All files (*)"),
                    [this](const QStringList& paths) { offerImport(paths.value(0)); });
    });
    connect(example, &Button::clicked, this,
            [this] { change({}, exampleToolServer(m_engine.settings()->toolServers)); });
    const bool areStored = engine.tools().servers() == engine.settings()->toolServers;
    m_servers->addItemButton(tr("Restart"), [this](const QString& name) { m_engine.tools().restart(name); });
    if (areStored) {
        m_servers->addItemButton(tr("Edit…"), [this](const QString& name) { edit(name); });
        m_servers->addItemButton(tr("Remove"), [this](const QString& name) {
            confirm(this, tr("Remove the server “%1”?").arg(name), tr("Its tools will be gone from all chats."),
                    tr("Remove"), [this, name] { change(name, {}); });
        });
    }
    m_grants->addItemButton(tr("Revoke"), [this](const QString& grant) { revoke(grant); });
    m_details->setAccessibleName(tr("Tools of the server"));
    m_details->setReadOnly(true);
    m_details->setTextInteractionFlags(Qt::TextSelectableByMouse | Qt::TextSelectableByKeyboard);
    m_details->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Ignored);
    m_details->setPlaceholderText(tr("The tools of the chosen server appear here."));

    QLabel* lead = mutedLabel(tr("Code can call the tools of MCP servers. They run outside the sandbox, so you are "
                                 "asked first. Changes here take effect at once."));
    QWidget* adding = holding(row({add, fromFile, example, nullptr}));
    QBoxLayout* all = column(
        {lead, adding, m_servers, m_failure, m_details, plainLabel(tr("Allowed without asking")), m_grants, m_problem},
        theme::space::medium);
    all->setStretchFactor(m_servers, 2);
    all->setStretchFactor(m_details, 3);
    all->setStretchFactor(m_grants, 2);
    setLayout(all);
    if (!areStored) {
        lead->setText(tr("These servers come from --tools. Start Retort without it to use or change your own."));
        adding->hide();
    }

    connect(m_servers, &ItemList::chosenChanged, this, &ToolsPage::describeChosen);
    connect(&engine.tools(), &ToolHub::changed, this, &ToolsPage::refresh);
    connect(&engine.settings(), &Settings::changed, this, &ToolsPage::refresh, Qt::QueuedConnection);
    connect(&chat, &ChatSession::infoChanged, this, &ToolsPage::refresh);
}

void ToolsPage::showEvent(QShowEvent*)
{
    m_engine.tools().start(m_chat.folders().workspace);
    refresh();
}

void ToolsPage::edit(const QString& name)
{
    auto* dialog = new ToolServerDialog(name, m_engine.settings()->toolServers, this);
    connect(dialog, &QDialog::accepted, this, [=, this] { change(name, {{dialog->name(), dialog->definition()}}); });
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->open();
}

void ToolsPage::offerImport(const QString& path)
{
    const Result<ToolImport> found = readToolImport(path, m_engine.settings()->toolServers);
    if (!found)
        return m_problem->present(found.error(), theme::Tone::Bad);
    confirm(this, tr("Run these commands on this computer, with your rights?"), found->commands, tr("Import"),
            [this, found] { change({}, found->servers, found->remarks); });
}

void ToolsPage::change(const QString& removed, const JsonObject& added, const QString& remark)
{
    AppSettings settings = m_engine.settings().values();
    if (const Result<> changed = changeToolServers(settings, removed, added); !changed)
        return m_problem->present(changed.error(), theme::Tone::Bad);
    if (QStringList grants = m_chat.info().allowedTools; removeLapsedGrants(grants, settings.toolServers))
        m_chat.permissions().setForChat(Grant::Tool, grants);
    const Result<> saved = m_engine.settings().set(settings);
    m_problem->present(saved ? remark : saved.error(), saved ? theme::Tone::Warning : theme::Tone::Bad);
    m_engine.tools().start(m_chat.folders().workspace);
    refresh();
    if (!added.isEmpty())
        m_servers->choose(added.keys().first());
}

void ToolsPage::revoke(const QString& grant)
{
    if (QStringList grants = m_chat.info().allowedTools; grants.removeAll(grant) > 0)
        m_chat.permissions().setForChat(Grant::Tool, grants);
    if (AppSettings settings = m_engine.settings().values(); settings.allowedTools.removeAll(grant) > 0)
        m_problem->present(m_engine.settings().set(settings).error_or(QString()), theme::Tone::Bad);
    refresh();
}

void ToolsPage::refresh()
{
    if (!isVisible())
        return;
    const JsonObject servers = m_engine.tools().servers();
    const QStringList names = servers.keys();
    const QString chosen = m_servers->chosen();
    QList<ItemList::Item> items;
    for (const QString& name : names)
        items.append({name, tr("%1: %2").arg(name, stateOf(name))});
    m_servers->setItems(items);
    if (!names.isEmpty())
        m_servers->choose(names.contains(chosen) ? chosen : names.first());
    describeChosen();

    const QStringList always = m_engine.settings()->allowedTools;
    QStringList grants = m_chat.info().allowedTools + always;
    grants.removeDuplicates();
    items.clear();
    for (const QString& grant : std::as_const(grants)) {
        const QString label = !isCurrentToolGrant(grant, servers) ? tr("%1, for a server that has changed or is gone")
                              : always.contains(grant)            ? tr("%1, always")
                                                                  : tr("%1, in this chat");
        items.append({grant, label.arg(labelOfToolGrant(grant))});
    }
    m_grants->setItems(items);
}

void ToolsPage::describeChosen()
{
    const QString server = m_servers->chosen();
    QStringList lines;
    for (const McpTool& tool : m_engine.tools().tools()) {
        if (tool.server == server)
            lines << (signatureOf(tool) + '\n' + visibleLine(tool.description, 600)).trimmed();
    }
    m_details->setPlainText(lines.join("\n\n"));
    m_failure->present(m_engine.tools().problem(server), theme::Tone::Bad);
}

QString ToolsPage::stateOf(const QString& server) const
{
    const ToolHub& hub = m_engine.tools();
    if (hub.servers()[server]["disabled"].toBool())
        return tr("switched off");
    if (hub.isStarting(server))
        return tr("starting…");
    const auto count = int(std::ranges::count(hub.tools(), server, &McpTool::server));
    return count == 0 && !hub.problem(server).isEmpty() ? tr("does not work") : tr("%n tool(s)", nullptr, count);
}

} // namespace retort
