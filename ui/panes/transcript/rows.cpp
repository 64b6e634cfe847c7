#include "ui/panes/transcript/rows.h"

#include "core/agent/restores.h"
#include "core/base/overloaded.h"
#include "core/base/text.h"

namespace retort {
namespace {

constexpr qsizetype maxProblemsShown = 20;

qsizetype lastRowOf(const QList<Row>& rows, EntryId entry)
{
    const auto found = std::ranges::find(rows.crbegin(), rows.crend(), entry, &Row::entry);
    return found == rows.crend() ? rows.size() - 1 : rows.crend() - found - 1;
}

qsizetype addCard(QList<Row>& rows, EntryId id, const Proposal& proposal)
{
    const qsizetype end = rows.size() - 1;
    rows.insert(end, {Row::Kind::Card, id});
    if (proposal.firstLine == 0 || end == 0 || rows[end - 1].entry != proposal.reply)
        return end;
    rows[end - 1].lastLine = proposal.firstLine - 1;
    rows.insert(end + 1, {Row::Kind::Prose, proposal.reply, proposal.lastLine + 1});
    return end - 1;
}

} // namespace

qsizetype addRows(QList<Row>& rows, const Entry& entry)
{
    const qsizetype end = rows.size() - 1;
    const auto add = [&](Row::Kind kind, bool expanded = false) {
        rows.insert(end, {.kind = kind, .entry = entry.id, .expanded = expanded});
        return end;
    };
    const Overloaded place{
        [&](const UserMessage&) { return add(Row::Kind::Message); },
        [&](const Reply& reply) {
            // A verdict is shown on the cards of the reply that it is about.
            if (reply.reviews)
                return lastRowOf(rows, reply.reviews + 1);
            return add(Row::Kind::Prose, std::exchange(rows.last().expanded, false));
        },
        [&](const Proposal& proposal) { return addCard(rows, entry.id, proposal); },
        [&](const RunResult& result) { return lastRowOf(rows, result.proposal); },
        [&](const Notice& notice) { return notice.text.isEmpty() ? end : add(Row::Kind::Notice); },
        [&](const TurnEnd& turnEnd) { return turnEnd.text.isEmpty() ? end : add(Row::Kind::Notice); },
        [&](const Restore&) { return add(Row::Kind::Notice); },
        [&](const Restored& restored) {
            if (!restored.problems.isEmpty())
                add(Row::Kind::Notice);
            // Only now does that row say what was done.
            return lastRowOf(rows, restored.restore);
        },
        [&](const OneOf<Decision, RunStart, Resume, Handover, Summary> auto&) { return end; },
    };
    return std::visit(place, entry.body);
}

QString sourceText(const Row& row, const ChatLog& log)
{
    const Entry* entry = log.entry(row.entry);
    if (!entry)
        return {};
    const Overloaded text{
        [](const OneOf<UserMessage, Notice, TurnEnd> auto& body) { return body.text; },
        [&](const Reply& reply) {
            const QStringList lines = withUnixLineEnds(reply.content.text).split('\n');
            return lines.mid(row.firstLine - 1, row.lastLine - row.firstLine + 1).join('\n');
        },
        [&](const Proposal&) { return log.cell(row.entry).code(); },
        [&](const Restore&) { return describeRestore(log, *entry); },
        [](const Restored& restored) { return restored.problems.mid(0, maxProblemsShown).join('\n'); },
        [](const OneOf<Decision, RunStart, RunResult, Resume, Handover, Summary> auto&) { return QString(); },
    };
    return std::visit(text, entry->body);
}

} // namespace retort
