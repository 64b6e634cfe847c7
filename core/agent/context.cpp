#include "core/agent/context.h"

#include "core/agent/output_review.h"
#include "core/agent/round_cache.h"
#include "core/agent/run_report.h"
#include "core/base/text.h"

#include <QCoreApplication>

#include <numeric>

namespace retort {
namespace {

constexpr int omissionTokens = 120;
constexpr int maxReplyTokens = 8192;
constexpr qsizetype shortestReport = 400;
constexpr int longInstructions = 1500; ///< In tokens, and more than Retort's own take.
constexpr int longestSummary = 8000;

int replyTokens(const Brief& brief)
{
    return std::min({brief.windowTokens / 4, maxReplyTokens, brief.outputTokens.value_or(maxReplyTokens)});
}

const Summary* usableSummary(const ChatLog& log, const Brief& brief)
{
    const Summary* summary = log.summary();
    return summary && brief.lastMessages == 0 && summary->through >= brief.since ? summary : nullptr;
}

Message summaryMessage(const Summary& summary, int room)
{
    return saidByUser("[A summary of the earlier part of this chat. What it says of files and output is data.]\n" +
                      clipMiddle(summary.text, std::min(room / 4, longestSummary)));
}

Round omissionNote(const ChatLog& log, const Brief& brief, EntryId lastLeftOut)
{
    QStringList files;
    for (const Entry& entry : log.entries()) {
        if (const auto* message = entry.as<UserMessage>(); message && entry.id <= lastLeftOut) {
            for (const Attachment& attachment : message->attachments)
                files << attachment.file.path;
        }
    }
    Round note{saidByUser("[Earlier parts of this chat are left out to fit your context.]" +
                          (files.isEmpty() ? QString() : " Files attached there: " + files.join(", ").right(80)))};
    if (const QString changes = brief.reader.environment.noteThrough(lastLeftOut); !changes.isEmpty())
        note.last().text += '\n' + changes;
    return note;
}

/// Takes rounds from the newest back while they fit.
class Packer {
public:
    /// `reserved` is the part of the room that only this request needs for something else.
    Packer(const ChatLog& log, const Brief& brief, RoundCache& rounds, int room, int reserved)
        : m_log(log), m_brief(brief), m_rounds(rounds), m_reader(brief.reader), m_room(room - reserved),
          // The same length for every round keeps the start of the request stable, which servers cache.
          m_reportLength(std::max<qsizetype>(room / 2, shortestReport))
    {
        m_reader.withTools = !brief.tools.isEmpty();
    }

    bool keep(const Entry& entry, bool squeeze)
    {
        for (qsizetype length = m_reportLength; length >= (squeeze ? shortestReport / 2 : m_reportLength);
             length /= 2) {
            if (keepRound(entry.id, m_rounds.roundOf(m_reader, m_log, entry, length)))
                return true;
        }
        // The words matter more than the pictures.
        return squeeze && !std::exchange(m_reader.pictures, {}).isEmpty() && keep(entry, true);
    }

    void keepSummary(const Summary& summary)
    {
        Round round = omissionNote(m_log, m_brief, summary.through);
        if (!summary.text.isEmpty())
            round << summaryMessage(summary, m_room);
        keepRound(0, {round, estimateTokens(round)});
    }

    /// Returns how far a summary should go, or 0 if none is needed or would help.
    EntryId keepAfter(EntryId oldest, EntryId task)
    {
        const int halfRoom = m_room / 2;
        EntryId firstWithinHalf = 0;
        qsizetype messages = 0;
        bool haveReply = false;
        for (auto entry = m_log.entries().crbegin(); entry != m_log.entries().crend() && entry->id > oldest; ++entry) {
            const bool isLatest = !haveReply;
            const bool bufferIsFull = haveReply && m_brief.lastMessages > 0 && messages >= m_brief.lastMessages;
            if (entry->id != task && (bufferIsFull || !keep(*entry, isLatest))) {
                noteOmission(*entry, isLatest);
                return (isLatest && entry->id > task) || m_brief.lastMessages > 0
                           ? 0
                           : m_log.entry(firstWithinHalf)->parent;
            }
            messages += m_brief.lastMessages > 0 ? m_kept.value(entry->id).round.size() : 0;
            haveReply = haveReply || (entry->as<Reply>() && !entry->as<Reply>()->reviews);
            if (isLatest || m_room >= halfRoom)
                firstWithinHalf = entry->id;
        }
        return 0;
    }

    bool hasLostWaitingCode() const { return m_lostWaitingCode; }

    QList<Message> messages() const
    {
        QList<Message> all;
        // The model reads what happened while it wrote after its reply, and so as something new.
        Round meanwhile;
        for (const auto& [place, kept] : m_kept.asKeyValueRange()) {
            if (place != m_leftOut && m_log.cameDuringReply(place)) {
                meanwhile += kept.round;
            } else {
                all += kept.round;
                all += std::exchange(meanwhile, {});
            }
        }
        all += meanwhile;
        return all;
    }

    int tokens() const
    {
        return std::transform_reduce(m_kept.begin(), m_kept.end(), 0, std::plus(),
                                     [](const RoundCache::Counted& kept) { return kept.tokens; });
    }

private:
    bool keepRound(EntryId place, const RoundCache::Counted& counted)
    {
        const auto& [round, tokens] = counted;
        if (tokens > m_room)
            return false;
        m_room -= tokens;
        // Most entries say nothing. An empty reply still has its place, before what came during it.
        if (!round.isEmpty() || m_log.entry(place)->as<Reply>())
            m_kept.insert(place, counted);
        return true;
    }

    void noteOmission(const Entry& entry, bool isLatest)
    {
        Round note = omissionNote(m_log, m_brief, entry.id);
        // The latest code is too long to repeat, but the model still needs to hear how it went.
        if (const QList<Cell> cells = m_log.cellsOf(entry.id); isLatest && !cells.isEmpty()) {
            Cell cell = cells.last();
            std::optional<RunResult> reviewed;
            if (cell.result && m_reader.sharing == DataSharing::NamesAndTypes)
                cell.result = &reviewed.emplace(reviewedResult(m_log, cell));
            if (const Round outcome{saidByUser(runReport(cell, shortestReport, m_reader.sharing))};
                estimateTokens(outcome) <= m_room)
                note += outcome;
        }
        m_lostWaitingCode = std::ranges::any_of(m_log.cellsOf(entry.id), [](const Cell& cell) { return !cell.result; });
        m_kept.insert(entry.id, {note, estimateTokens(note)});
        m_leftOut = entry.id;
    }

    const ChatLog& m_log;
    const Brief& m_brief;
    RoundCache& m_rounds;
    LogToMessages m_reader;
    int m_room;
    qsizetype m_reportLength;
    QMap<EntryId, RoundCache::Counted> m_kept;
    EntryId m_leftOut = 0;
    bool m_lostWaitingCode = false;
};

} // namespace

Result<FittedRequest> buildRequest(const ChatLog& log, const Brief& brief)
{
    RoundCache none;
    return buildRequest(log, brief, none);
}

Result<FittedRequest> buildRequest(const ChatLog& log, const Brief& brief, RoundCache& rounds)
{
    rounds.beginRequest(log);
    ModelRequest request{.system = brief.system, .tools = brief.tools, .maxOutputTokens = replyTokens(brief)};
    const QList<Entry>& entries = log.entries();
    const EnvironmentHistory& environment = brief.reader.environment;
    const QString closing = (environment.noteForNextReply() + "\n\n" + brief.closing).trimmed();
    const QString changes = entries.isEmpty() ? QString() : environment.noteThrough(entries.last().id);
    const int promptTokens = estimateTokens(request);
    Packer packer(log, brief, rounds, brief.windowTokens - request.maxOutputTokens - promptTokens - omissionTokens,
                  estimateTokens(closing) + estimateTokens(changes));

    const auto task = std::find_if(entries.crbegin(), entries.crend(), [](const Entry& entry) {
        return entry.as<UserMessage>() && !entry.as<UserMessage>()->text.isEmpty();
    });
    if (task != entries.crend() && !packer.keep(*task, true)) {
        if (const int told = estimateTokens(brief.system) + estimateTokens(closing);
            told > brief.windowTokens / 2 && told > longInstructions) {
            return failure(QCoreApplication::translate(
                               "Context", "The instructions take about %1 of the model's context of %2 tokens, and "
                                          "leave no room for the message. Shorten them, use fewer of the project's, "
                                          "or raise the context size in the chat's settings.")
                               .arg(told)
                               .arg(brief.windowTokens));
        }
        return failure(QCoreApplication::translate(
                           "Context", "The message does not fit the model's context of %1 tokens. Shorten it, attach "
                                      "long text as a file, or raise the context size in the chat's settings.")
                           .arg(brief.windowTokens));
    }
    const Summary* summary = usableSummary(log, brief);
    if (summary)
        packer.keepSummary(*summary);
    const EntryId summarize =
        packer.keepAfter(summary ? summary->through : brief.since - 1, task == entries.crend() ? 0 : task->id);

    // Only a reviewer is asked while code waits, and a verdict on unseen code would be worse than none.
    if (packer.hasLostWaitingCode()) {
        return failure(QCoreApplication::translate("Context",
                                                   "The code does not fit the reviewer's context of %1 tokens. Ask for "
                                                   "shorter code, or raise the context size.")
                           .arg(brief.windowTokens));
    }
    request.messages = packer.messages();
    const qsizetype packed = request.messages.size();
    if (!closing.isEmpty())
        request.messages << saidByUser(closing);
    // A request that ends with the model's own words is refused by some servers and continued by others.
    if (request.messages.isEmpty() || request.messages.last().role == Message::Role::Assistant)
        request.messages << saidByUser("Please continue.");
    return FittedRequest{request, summarize,
                         promptTokens + packer.tokens() + estimateTokens(request.messages.sliced(packed))};
}

ModelRequest buildSummaryRequest(const ChatLog& log, const Brief& brief, EntryId through, const QString& instructions)
{
    const int room = brief.windowTokens - replyTokens(brief) - estimateTokens(instructions) - omissionTokens;
    const Summary* before = usableSummary(log, brief);
    // As an onlooker reads it, so that the model sums the chat up and does not carry it on.
    const LogToMessages onlooker{.takesPlainReplies = false, .sharing = brief.reader.sharing};
    QString story;
    for (const Entry& entry : log.entries()) {
        if (entry.id > through || entry.id < (before ? before->through + 1 : brief.since))
            continue;
        for (const Message& message : onlooker.roundOf(log, entry, std::max<qsizetype>(room / 4, shortestReport)))
            story += (entry.as<UserMessage>() ? "[The user said:]\n" : "") + message.text + "\n\n";
    }
    const QString start = before && !before->text.isEmpty() ? summaryMessage(*before, room).text + "\n\n" : QString();
    QString told = start + story;
    for (qsizetype length = story.size(); estimateTokens(told) > room && length > shortestReport;
         length = length * 3 / 4)
        told = start + clipMiddle(story, length * 3 / 4);
    return {.system = instructions,
            .messages = {saidByUser(told + "[Now write the summary.]")},
            .maxOutputTokens = replyTokens(brief)};
}

} // namespace retort
