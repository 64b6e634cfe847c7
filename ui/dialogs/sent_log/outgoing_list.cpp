#include "ui/dialogs/sent_log/outgoing_list.h"

#include "core/base/text.h"
#include "core/chat/sent_log/outgoing_text.h"
#include "ui/kit/parts.h"

namespace retort {
namespace {

constexpr int columns = 4;
constexpr qsizetype namesInRow = 5;

template <typename Thing>
QString namesOf(const QList<Thing>& things, QString Thing::* name)
{
    QStringList names;
    for (const Thing& thing : things) {
        if (names.size() <= namesInRow && !names.contains(thing.*name))
            names << thing.*name;
    }
    if (names.size() > namesInRow)
        names.last() = "…";
    return names.join(", ");
}

} // namespace

OutgoingList::OutgoingList(const Outgoing& outgoing, QObject* parent) : QAbstractTableModel(parent)
{
    // The next request may come within the millisecond in which a run ended.
    for (const OutgoingRun& run : outgoing.runs) {
        if (!run.contacts.isEmpty())
            m_items.append({.time = run.time, .contacts = run.contacts});
        if (!run.toolUses.isEmpty())
            m_items.append({.time = run.time, .toolUses = run.toolUses});
        if (!run.queries.isEmpty())
            m_items.append({.time = run.time, .queries = run.queries});
    }
    for (const SentRequest& request : outgoing.requests)
        m_items.append({.time = request.time, .request = request});
    std::ranges::stable_sort(m_items, std::less(), &Item::time);
}

int OutgoingList::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : int(m_items.size());
}

int OutgoingList::columnCount(const QModelIndex&) const
{
    return columns;
}

QStringList OutgoingList::cellsOf(const Item& item)
{
    const QString time = OutgoingText::timeOf(item.time);
    if (const auto& request = item.request)
        return {time, OutgoingText::purposeOf(*request), formatSize(request->bodyBytes),
                OutgoingText::serverOf(*request)};
    if (!item.queries.isEmpty()) {
        const bool wasSent = !std::ranges::all_of(item.queries, &QString::isEmpty, &QueryUse::address);
        return {time,
                wasSent ? tr("Database queries") : tr("Queries that were not sent"),
                {},
                namesOf(item.queries, &QueryUse::connection)};
    }
    if (item.contacts.isEmpty())
        return {time, tr("Tool calls"), {}, namesOf(item.toolUses, &ToolUse::tool)};
    const bool reached = std::ranges::count(item.contacts, Contact::Outcome::Allowed, &Contact::outcome) > 0;
    return {time,
            reached ? tr("Connections") : tr("Connections that were not made"),
            {},
            namesOf(item.contacts, &Contact::address)};
}

QVariant OutgoingList::data(const QModelIndex& index, int role) const
{
    if (role != Qt::DisplayRole || !index.isValid())
        return {};
    return revealHidden(cellsOf(item(index.row())).value(index.column()));
}

QVariant OutgoingList::headerData(int section, Qt::Orientation, int role) const
{
    if (role != Qt::DisplayRole)
        return {};
    return QStringList{tr("Time"), tr("What"), tr("Size"), tr("Destination")}.value(section);
}

} // namespace retort
