#include "core/agent/round_cache.h"

#include "core/model/token_estimate.h"

namespace retort {
namespace {

/// Pictures come late and are dropped again, and withheld output may yet be shared.
bool isWordedForGood(const QList<Cell>& cells, DataSharing sharing)
{
    const auto isVisual = [](const OutputItem& item) { return item.pageForm() || item.pictureForm(); };
    return std::ranges::all_of(cells, [&](const Cell& cell) {
        return cell.result && sharing != DataSharing::NamesAndTypes &&
               std::ranges::none_of(cell.result->output.items, isVisual);
    });
}

} // namespace

void RoundCache::beginRequest(const ChatLog& log)
{
    m_last = std::exchange(m_current, {});
    // A log only grows, so one that has the last head has all that came before it.
    if (!log.entry(m_head))
        m_last.clear();
    m_head = log.entries().isEmpty() ? 0 : log.entries().constLast().id;
    m_repliesWorded = 0;
}

RoundCache::Counted RoundCache::roundOf(const LogToMessages& reader, const ChatLog& log, const Entry& entry,
                                        qsizetype reportLength)
{
    const auto worded = [&] {
        const Round round = reader.roundOf(log, entry, reportLength);
        return Counted{round, estimateTokens(round)};
    };
    if (!entry.as<Reply>())
        return worded();
    const Wording wording{.agent = reader.agent,
                          .environmentNote = reader.environment.noteBefore(entry.id),
                          .reportLength = reportLength,
                          .sharing = reader.sharing,
                          .takesPlainReplies = reader.takesPlainReplies,
                          .withTools = reader.withTools,
                          .runsFences = reader.runsFences};
    if (const auto known = m_last.constFind(entry.id); known != m_last.cend() && known->first == wording)
        return m_current.insert(entry.id, *known)->second;
    ++m_repliesWorded;
    Counted counted = worded();
    if (isWordedForGood(log.cellsOf(entry.id), reader.sharing))
        m_current.insert(entry.id, {wording, counted});
    return counted;
}

} // namespace retort
