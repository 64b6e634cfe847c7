#include "core/session/permissions.h"

#include "core/chat/settings/saved_databases.h"
#include "core/runtime/services/databases/database_service.h"
#include "core/runtime/services/network/grants.h"
#include "core/runtime/services/tools/tool_service.h"

namespace retort {
namespace {

/// Of a ChatInfo or of AppSettings.
auto& grantsIn(auto& holder, Grant kind)
{
    return kind == Grant::Host ? holder.allowedHosts : holder.allowedTools;
}

} // namespace

QStringList missingGrants(const RunResult& result)
{
    QStringList grants;
    for (const Contact& contact : result.contacts) {
        if (contact.outcome == Contact::Outcome::Unanswered)
            grants << grantFor(contact.address);
    }
    grants.removeAll(QString());
    grants.removeDuplicates();
    return grants;
}

Permissions::Permissions(StoredChat& chat, ChatSandbox& sandbox, Settings& settings)
    : m_chat(chat), m_sandbox(sandbox), m_settings(settings)
{
    connect(&settings, &Settings::changed, this, &Permissions::apply);
    apply();
}

void Permissions::setAudience(const Audience& audience)
{
    m_audience = audience;
    apply();
}

Policy::Consent Permissions::consent() const
{
    const ChatSettings& settings = m_chat.settings();
    if (settings.team && !settings.team->runsCode)
        return Policy::Consent::Never;
    if (m_audience.consent)
        return *m_audience.consent;
    if (settings.approval == Approval::Never)
        return Policy::Consent::Never;
    // A cloud sandbox that was made elsewhere may have a way out.
    const bool confined = backendOf(settings.sandbox).isConfined &&
                          !(m_sandbox.isReady(m_chat.info()) && m_sandbox.kernel()->info().network);
    return settings.approval == Approval::AutomaticWhileConfined && confined ? Policy::Consent::Automatic
                                                                             : Policy::Consent::Ask;
}

QStringList Permissions::granted(Grant kind) const
{
    QStringList all = grantsIn(m_chat.info(), kind) + grantsIn(m_settings.values(), kind);
    if (kind == Grant::Host)
        all += m_audience.hosts;
    all.removeDuplicates();
    return all;
}

void Permissions::setForChat(Grant kind, QStringList grants)
{
    grants.removeDuplicates();
    grantsIn(m_chat.changeInfo(), kind) = grants;
    apply();
    m_chat.save();
}

Result<> Permissions::setForAllChats(Grant kind, QStringList grants)
{
    grants.removeDuplicates();
    return m_settings.change([&](AppSettings& values) { grantsIn(values, kind) = grants; });
}

// A lasting grant answers the question by itself, so that revoking it also ends what it let through.
bool Permissions::grantForGood(Grant kind, const QString& grant, Answer answer)
{
    if (answer == Answer::ThisChat)
        setForChat(kind, grantsIn(m_chat.info(), kind) + QStringList{grant});
    else if (answer == Answer::Always)
        std::ignore = setForAllChats(kind, grantsIn(m_settings.values(), kind) + QStringList{grant});
    return answer == Answer::ThisChat || answer == Answer::Always;
}

void Permissions::answerHost(const QString& address, Answer answer)
{
    if (m_sandbox.questions().contains(address) && !grantForGood(Grant::Host, grantFor(address), answer))
        m_sandbox.answer(address, answer == Answer::ThisRun);
}

void Permissions::answerTool(qint64 question, Answer answer)
{
    const QList<ToolQuestion> open = m_sandbox.tools() ? m_sandbox.tools()->questions() : QList<ToolQuestion>();
    const auto asked = std::ranges::find(open, question, &ToolQuestion::id);
    if (asked != open.end() && !grantForGood(Grant::Tool, asked->grant, answer))
        m_sandbox.tools()->answer(question, answer == Answer::ThisRun);
}

void Permissions::grantDatabase(const DatabaseGrant& grant)
{
    exchangeDatabase(grant.connection.name, grant);
}

void Permissions::revokeDatabase(const QString& name)
{
    exchangeDatabase(name, std::nullopt);
}

void Permissions::exchangeDatabase(const QString& name, const std::optional<DatabaseGrant>& grant)
{
    QList<DatabaseGrant>& grants = m_chat.changeInfo().databases;
    grants.removeIf(
        [&](const DatabaseGrant& each) { return each.connection.name.compare(name, Qt::CaseInsensitive) == 0; });
    if (grant)
        grants << *grant;
    apply();
    m_chat.save();
}

void Permissions::answerWrite(qint64 question, bool allow)
{
    if (m_sandbox.queries())
        m_sandbox.queries()->answer(question, allow);
}

void Permissions::apply()
{
    m_sandbox.databases().setGrants(grantsInForce(m_audience.databases + m_chat.info().databases, m_settings.values()));
    m_sandbox.setAccess({granted(Grant::Host), granted(Grant::Tool), m_audience});
    emit changed();
}

} // namespace retort
