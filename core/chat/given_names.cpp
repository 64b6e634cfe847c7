#include "core/chat/given_names.h"

#include "core/base/sha256.h"

namespace retort {
namespace {

QString nameBroughtAlong(const ChatLog& log, const QString& named)
{
    for (const Entry& entry : log.entries()) {
        if (entry.as<Reply>() || (entry.as<Proposal>() && entry.as<Proposal>()->byUser()))
            break;
        if (const auto* notice = entry.as<Notice>(); notice && notice->kind == Notice::Kind::NewData) {
            const QString key = givenNameRow(named, {}).first();
            const auto row = std::ranges::find(notice->table, key, [](const QStringList& one) { return one.value(0); });
            return row == notice->table.end() ? QString() : row->value(1);
        }
    }
    return {};
}

} // namespace

QString descriptionOf(const ChatLog& log, const Proposal& proposal)
{
    const Entry* entry = log.entry(proposal.reply);
    const Reply* reply = entry ? entry->as<Reply>() : nullptr;
    if (!reply)
        return nameBroughtAlong(log, proposal.code);
    for (const ToolCall& call : reply->content.calls) {
        if (call.id == proposal.callId)
            return Json::fromText(call.arguments.toUtf8())["description"].toString().trimmed();
    }
    return {};
}

QString titleWithoutNewData(const ChatLog& log, const QString& title)
{
    const QString earlier = nameBroughtAlong(log, title);
    return earlier.isEmpty() ? title : earlier;
}

QStringList givenNameRow(const QString& named, const QString& name)
{
    return {QString::fromLatin1(sha256(named.toUtf8()).toHex()), name};
}

} // namespace retort
