#include "core/chat/masking.h"

#include "core/base/overloaded.h"

#include <QFile>

namespace retort {
namespace {

/// Masks in place whatever text it is given.
struct TextMasker {
    const SecretMask& mask;

    void operator()(QString& text) const { text = mask.applied(text); }
    void operator()(std::optional<QString>& text) const
    {
        if (text)
            (*this)(*text);
    }
    template <typename Item>
    void operator()(QList<Item>& items) const
    {
        std::ranges::for_each(items, *this);
    }
    void operator()(ModelReply& reply) const
    {
        each(reply.text, reply.reasoning);
        for (ToolCall& call : reply.calls)
            each(call.arguments);
    }
    void operator()(Attachment& attachment) const
    {
        each(attachment.firstLines);
        attachment.profile = Json::fromText(mask.applied(attachment.profile.dump())).toObject();
    }

    void each(auto&... texts) const { ((*this)(texts), ...); }
};

} // namespace

QList<OutputItem> masked(QList<OutputItem> items, const SecretMask& mask)
{
    if (mask.isEmpty())
        return items;
    for (OutputItem& item : items) {
        TextMasker{mask}.each(item.text, item.table.columns, item.table.rows, item.table.caption);
        for (OutputForm& form : item.forms) {
            const bool isText = !form.mimeType.startsWith("image/") || form.mimeType.contains("svg");
            if (const QByteArray data = isText ? mask.applied(form.data) : form.data; data != form.data)
                form = makeForm(form.mimeType, data);
        }
    }
    return items;
}

RunResult masked(RunResult result, const SecretMask& mask)
{
    if (mask.isEmpty())
        return result;
    const TextMasker masker{mask};
    RunOutput& output = result.output;
    masker.each(output.out, output.err, output.console, output.result, output.error, output.hints,
                output.hintsWithValues, result.variables, result.dataWarnings, result.diff);
    output.items = masked(output.items, mask);
    for (ToolUse& use : result.toolUses)
        masker.each(use.arguments, use.answer);
    for (QueryUse& use : result.queries)
        masker.each(use.statement, use.parameters, use.error);
    for (Contact& contact : result.contacts)
        masker.each(contact.detail);
    return result;
}

ModelRequest masked(ModelRequest request, const SecretMask& mask)
{
    if (mask.isEmpty())
        return request;
    for (Message& message : request.messages)
        TextMasker{mask}.each(message.text, message.reply);
    return request;
}

ChatLog masked(const ChatLog& log, const SecretMask& mask)
{
    if (mask.isEmpty() || log.entries().isEmpty())
        return log;
    const TextMasker masker{mask};
    const Overloaded cases{[&](UserMessage& message) { masker.each(message.text, message.attachments); },
                           [&](Reply& reply) { masker.each(reply.content); },
                           [&](Proposal& proposal) { masker.each(proposal.code); },
                           [&](Decision& decision) { masker.each(decision.code, decision.reason); },
                           [&](RunResult& result) { result = masked(result, mask); },
                           [&](Notice& notice) { masker.each(notice.text, notice.forModel, notice.table); },
                           [&](TurnEnd& end) { masker.each(end.text); },
                           [&](Summary& summary) { masker.each(summary.text); },
                           [](const auto&) {}};
    QList<Entry> entries = log.entries();
    for (Entry& entry : entries)
        std::visit(cases, entry.body);
    return {entries, entries.last().id};
}

bool maskFile(const QString& path, const SecretMask& mask)
{
    if (mask.isEmpty())
        return true;
    QFile file(path);
    if (file.open(QIODevice::ReadWrite)) {
        const QByteArray text = mask.applied(file.readAll());
        if (file.seek(0) && file.write(text) == text.size() && file.resize(text.size()))
            return true;
    }
    file.remove();
    return false;
}

} // namespace retort
