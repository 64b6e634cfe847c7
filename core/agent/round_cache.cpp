#include "core/agent/round_cache.h"

#include "core/model/token_estimate.h"

namespace retort {
namespace {

/// The cells that an entry's round tells of. Nothing if it also depends on other entries, or is not worth keeping.
std::optional<QList<Cell>> cellsToldWith(const ChatLog& log, const Entry& entry)
{
    if (entry.as<Reply>())
        return log.cellsOf(entry.id);
    if (const auto* proposal = entry.as<Proposal>(); proposal && proposal->byUser())
        return QList{log.cell(entry.id)};
    if (const auto* message = entry.as<UserMessage>(); message && message->attachments.isEmpty() && message->task == 0)
        return QList<Cell>();
    return std::nullopt;
}

} // namespace

void RoundCache::beginRequest(const ChatLog& log)
{
    m_known.removeIf([](QHash<EntryId, Known>::iterator each) { return !std::exchange(each->isUsed, false); });
    // A log only grows, so one that has the last head has all that came before it.
    if (!log.entry(m_head))
        m_known.clear();
    m_head = log.entries().isEmpty() ? 0 : log.entries().constLast().id;
    m_roundsWorded = 0;
}

RoundCache::Counted RoundCache::roundOf(const LogToMessages& reader, const ChatLog& log, const Entry& entry,
                                        qsizetype reportLength)
{
    const auto worded = [&] {
        const Round round = reader.roundOf(log, entry, reportLength);
        return Counted{round, estimateTokens(round)};
    };
    const std::optional<QList<Cell>> cells = cellsToldWith(log, entry);
    if (!cells)
        return worded();
    Wording wording{.agent = reader.agent,
                    .environmentNote = reader.environment.noteBefore(entry.id),
                    .reportLength = reportLength,
                    .sharing = reader.sharing,
                    .takesPlainReplies = reader.takesPlainReplies,
                    .withTools = reader.withTools,
                    .runsFences = reader.runsFences,
                    .cameDuringReply = log.cameDuringReply(entry.id)};
    // Withheld output may yet be shared.
    const bool isSettled = std::ranges::all_of(
        *cells, [&](const Cell& cell) { return cell.result && reader.sharing != DataSharing::NamesAndTypes; });
    for (const Cell& cell : isSettled ? *cells : QList<Cell>()) {
        for (const FileVersion& file : picturesOf(cell.result->output.items))
            wording.pictures.emplaceBack(file.hash, reader.sentPicture(file, cell.id) != nullptr);
    }
    if (const auto known = m_known.find(entry.id); known != m_known.end() && known->wording == wording) {
        known->isUsed = true;
        return known->counted;
    }
    ++m_roundsWorded;
    Counted counted = worded();
    if (isSettled)
        m_known.insert(entry.id, {wording, counted});
    return counted;
}

} // namespace retort
