#include "core/chat/log_queries.h"

#include "core/runtime/languages.h"

namespace retort {
namespace {

template <typename Test>
const Entry* lastEntryThat(const ChatLog& log, Test test)
{
    const auto found = std::find_if(log.entries().crbegin(), log.entries().crend(), test);
    return found == log.entries().crend() ? nullptr : &*found;
}

} // namespace

bool stillCounts(const ChatLog& log, const Cell& cell)
{
    return cell && cell.start && cell.result && !log.undoOf(cell.id);
}

QList<Cell> runsThatCount(const ChatLog& log)
{
    QList<Cell> cells;
    for (const Entry& entry : log.entries()) {
        const auto* result = entry.as<RunResult>();
        if (const Cell cell = result ? log.cell(result->proposal) : Cell(); stillCounts(log, cell))
            cells << cell;
    }
    return cells;
}

EntryId lastStartedRun(const ChatLog& log)
{
    const Entry* found = lastEntryThat(log, [&](const Entry& entry) {
        const Cell cell = log.cell(entry.as<RunStart>() ? entry.as<RunStart>()->proposal : 0);
        return cell && !isEdit(cell.proposal->language);
    });
    return found ? found->as<RunStart>()->proposal : 0;
}

Cell lastUserCell(const ChatLog& log, const QString& language, const QString& code)
{
    const Entry* found = lastEntryThat(log, [&](const Entry& entry) {
        const auto* proposal = entry.as<Proposal>();
        return proposal && proposal->byUser() && proposal->code == code && proposal->language == language;
    });
    return found ? log.cell(found->id) : Cell();
}

QString lastSnapshot(const ChatLog& log)
{
    const Entry* found = lastEntryThat(
        log, [](const Entry& entry) { return entry.as<RunResult>() && !entry.as<RunResult>()->snapshot.isEmpty(); });
    return found ? found->as<RunResult>()->snapshot : QString();
}

Usage lastCountedUsage(const ChatLog& log)
{
    const Entry* found = lastEntryThat(
        log, [](const Entry& entry) { return entry.as<Reply>() && entry.as<Reply>()->content.usage.inputTokens > 0; });
    return found ? found->as<Reply>()->content.usage : Usage();
}

bool isLastAnswer(const ChatLog& log, EntryId reply)
{
    const Entry* found = lastEntryThat(log, [](const Entry& entry) {
        return entry.as<Reply>() || entry.as<UserMessage>() ||
               (entry.as<Proposal>() && entry.as<Proposal>()->byModel());
    });
    return found && found->id == reply;
}

QString lastNotice(const ChatLog& log, Notice::Kind kind)
{
    const Entry* found = lastEntryThat(
        log, [kind](const Entry& entry) { return entry.as<Notice>() && entry.as<Notice>()->kind == kind; });
    return found ? found->as<Notice>()->text : QString();
}

bool canResumeFrom(const ChatLog& log, EntryId turnEnd)
{
    const Entry* found = lastEntryThat(log, [](const Entry& entry) {
        return !entry.as<RunResult>() && !entry.as<Notice>() && !entry.as<Restore>() && !entry.as<Restored>();
    });
    return found && found->id == turnEnd &&
           lastEntryThat(log, [](const Entry& entry) { return entry.as<UserMessage>(); });
}

bool wasRunAgain(const ChatLog& log, const Cell& cell)
{
    return std::ranges::any_of(log.cellsOf(0), [&](const Cell& later) {
        return later.id > cell.id && later.start && later.code() == cell.code();
    });
}

QList<EntryId> proposalsBehind(const ChatLog& log, EntryId proposal)
{
    const Cell first = log.cell(proposal);
    QList<EntryId> behind;
    for (const Cell& cell : first&& first.proposal->byModel() ? log.cellsOf(first.proposal->reply) : QList<Cell>()) {
        if (cell.id >= proposal && isEdit(cell.proposal->language))
            break;
        if (cell.id > proposal && !cell.decision && !cell.result && cell.proposal->problem.isEmpty())
            behind << cell.id;
    }
    return behind;
}

bool wasFollowedBySuccess(const ChatLog& log, const Cell& cell)
{
    if (!cell.result || !cell.proposal->byModel() ||
        !QList{RunStatus::Error, RunStatus::Timeout, RunStatus::Skipped}.contains(cell.result->output.status))
        return false;
    const QList<Entry>& entries = log.entries();
    for (auto entry = std::ranges::upper_bound(entries, cell.id, {}, &Entry::id);
         entry != entries.end() && !entry->as<UserMessage>(); ++entry) {
        const auto* result = entry->as<RunResult>();
        if (!result || result->proposal < cell.id || result->output.status != RunStatus::Ok)
            continue;
        const Cell later = log.cell(result->proposal);
        // An edit that was applied does not show that the code now works.
        if (languageOf(later.proposal->language).role != languageOf(cell.proposal->language).role)
            continue;
        // The user's own code is another try only if it is the same.
        if (later.proposal->byModel() || later.code() == cell.code())
            return true;
    }
    return false;
}

bool wasTakenBack(const ChatLog& log, EntryId restore)
{
    return std::ranges::any_of(log.entries(), [restore](const Entry& later) {
        return later.as<Restore>() && later.as<Restore>()->undoes == restore;
    });
}

} // namespace retort
