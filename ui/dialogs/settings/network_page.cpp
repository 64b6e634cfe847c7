#include "ui/dialogs/settings/network_page.h"

#include "core/runtime/services/network/grants.h"
#include "ui/kit/banner.h"
#include "ui/kit/dialogs.h"
#include "ui/kit/item_list.h"
#include "ui/kit/parts.h"

#include <QBoxLayout>

namespace retort {

NetworkPage::NetworkPage(Engine& engine, ChatSession& chat) : m_problem(new Banner)
{
    const QString forChat = tr("Allowed in this chat");
    const QString always = tr("Always allowed");
    ItemList* chatGrants = grantList(
        forChat, [&chat] { return chat.info().allowedHosts; },
        [&chat](const QStringList& grants) {
            chat.permissions().setForChat(Grant::Host, grants);
            return Result<>();
        });
    ItemList* lastingGrants = grantList(
        always, [&engine] { return engine.settings()->allowedHosts; },
        [&chat](const QStringList& grants) { return chat.permissions().setForAllChats(Grant::Host, grants); });
    QLabel* lead = mutedLabel(tr("Code can send anything in its folder to these hosts. You are asked about all "
                                 "others. Changes here take effect at once."));
    setLayout(column({lead, plainLabel(forChat), chatGrants, plainLabel(always), lastingGrants, m_problem, nullptr},
                     theme::space::medium));
}

ItemList* NetworkPage::grantList(const QString& name, const std::function<QStringList()>& grants,
                                 const std::function<Result<>(const QStringList&)>& apply)
{
    auto* list = new ItemList(name, tr("None"));
    list->setValues(grants());
    list->setFixedHeight(130);
    const auto change = [=, this](const QStringList& changed) {
        const Result<> applied = apply(changed);
        list->setValues(grants());
        m_problem->present(applied ? QString() : applied.error(), theme::Tone::Bad);
    };
    list->addButton(tr("Add…"), [=, this] {
        askText(this, tr("A host, or a host and port:"), {}, tr("Allow"), [=, this](const QString& typed) {
            if (const Result<QString> grant = normalizeGrant(typed.trimmed()))
                change(grants() << *grant);
            else
                m_problem->present(grant.error(), theme::Tone::Bad);
        });
    });
    list->addItemButton(tr("Revoke"), [=](const QString& grant) {
        QStringList rest = grants();
        rest.removeAll(grant);
        change(rest);
    });
    return list;
}

} // namespace retort
