#include "ui/dialogs/settings/cloud_sandboxes.h"

#include "core/base/async.h"
#include "core/sandbox/backend.h"
#include "ui/kit/dialogs.h"

namespace retort {

CloudSandboxes::CloudSandboxes(ChatSession& chat, std::function<QFuture<QString>()> key)
    : ItemList(tr("Cloud sandboxes"), tr("None listed")), m_chat(chat), m_key(std::move(key))
{
    addButton(tr("List sandboxes"), [this] { reload(); });
    addItemButton(tr("Use in this chat"), [this](const QString& id) { attach(id); });
    addItemButton(tr("Shut down…"), [this](const QString& id) {
        confirm(this, tr("Shut down the sandbox %1?").arg(id),
                tr("Its programs end, and files that are only there are lost."), tr("Shut down"),
                [this, id] { discard(id); });
    });
}

void CloudSandboxes::discard(const QString& id)
{
    const auto ask = [this, id](const QString& key) { return usualCloud().discard(key, id, this); };
    whenDone(chain(m_key(), this, ask), this, [this](const Result<>& discarded) {
        if (discarded)
            reload();
        else
            emit reported(discarded.error());
    });
}

void CloudSandboxes::attach(const QString& id)
{
    m_chat.setCloudSandbox(id);
    emit reported(tr("With E2B as its sandbox, the open chat uses %1 from its next run.").arg(id));
}

void CloudSandboxes::reload()
{
    const auto ask = [this](const QString& key) { return usualCloud().list(key, this); };
    whenDone(chain(m_key(), this, ask), this, [this](const Result<QList<CloudListing>>& listed) {
        QList<Item> items;
        for (const CloudListing& sandbox : listed.value_or(QList<CloudListing>())) {
            const QString until = QLocale().toString(sandbox.expires.toLocalTime().time(), QLocale::ShortFormat);
            QStringList facts{sandbox.id, sandbox.paused ? tr("paused") : tr("until %1").arg(until)};
            if (sandbox.id == m_chat.info().cloudSandbox)
                facts << tr("this chat");
            if (!sandbox.offline)
                facts << tr("may have internet");
            items.append({sandbox.id, facts.join(" · ")});
        }
        setItems(items);
        emit reported(listed ? QString() : listed.error());
    });
}

} // namespace retort
