#include "core/runtime/output_list.h"

namespace retort {
namespace {

constexpr qsizetype stretchCharacters = 128 << 10;
// Once so much was printed between displays, each further stretch but the last keeps only its ends.
constexpr qint64 printedCharacters = 1 << 20;
constexpr qsizetype shortStretch = 2000;

} // namespace

OutputList::OutputList() : m_stretch(stretchCharacters) {}

OutputList::Weight OutputList::weightOf(const OutputItem& item)
{
    // An empty cell costs memory too.
    constexpr qsizetype perCell = 4;
    Weight weight{.characters = item.text.size()};
    for (const OutputForm& form : item.forms)
        weight.bytes += form.size;
    for (const QStringList& row : item.table.rows + QList<QStringList>{item.table.columns}) {
        for (const QString& cell : row)
            weight.characters += cell.size() + perCell;
    }
    return weight;
}

bool OutputList::takeRoom(const Weight& wanted, const Weight& freed, bool always)
{
    const Weight after{m_weight.bytes + wanted.bytes - freed.bytes,
                       m_weight.characters + wanted.characters - freed.characters};
    if (!always && (after.bytes > maxFormBytes || after.characters > maxTextCharacters))
        return false;
    m_weight = after;
    return true;
}

void OutputList::endStretch()
{
    if (m_stretch.isEmpty())
        return;
    const QString text =
        m_printedCharacters < printedCharacters ? m_stretch.consoleText() : m_stretch.consoleText(shortStretch);
    m_printedCharacters += text.size();
    m_slots.append({.item = {.isPrinted = true, .text = text}});
    m_stretch = Screen(stretchCharacters);
}

bool OutputList::add(const OutputItem& item, const QString& id, int key)
{
    const bool always = item.isResult && !std::exchange(m_hasResult, true);
    if ((m_displays >= maxDisplays && !always) || !takeRoom(weightOf(item), {}, always)) {
        ++m_lost;
        return false;
    }
    endStretch();
    ++m_displays;
    m_slots.append({item, id, key});
    return true;
}

bool OutputList::update(const OutputItem& item, const QString& id, int key)
{
    bool found = false;
    for (Slot& slot : m_slots) {
        if (id.isEmpty() || slot.id != id)
            continue;
        found = true;
        if (!takeRoom(weightOf(item), weightOf(slot.item), false)) {
            ++m_lost;
            continue;
        }
        const bool isResult = slot.item.isResult;
        slot = {item, id, key};
        slot.item.isResult = isResult;
    }
    return found;
}

void OutputList::clear()
{
    m_slots.clear();
    m_stretch = Screen(stretchCharacters);
    m_weight = {};
    m_displays = m_printedCharacters = m_lost = 0;
    m_hasResult = false;
}

void OutputList::showFileInstead(int key, const QString& path)
{
    const auto isIt = [key](const Slot& slot) { return slot.key == key && slot.item.kind == OutputItem::Kind::Image; };
    if (path.isEmpty())
        m_slots.removeIf(isIt);
    else if (const auto found = std::ranges::find_if(m_slots, isIt); found != m_slots.end())
        found->item.path = path;
}

QList<OutputItem> OutputList::items() const
{
    QList<OutputItem> items;
    int number = 0;
    for (const Slot& slot : m_slots) {
        OutputItem& item = items.emplaceBack(slot.item);
        if ((item.kind == OutputItem::Kind::Image && item.path.isEmpty()) || item.pageForm())
            item.number = ++number;
    }
    if (!m_stretch.isEmpty())
        items.append({.isPrinted = true, .text = m_stretch.consoleText()});
    return items;
}

QString OutputList::loss() const
{
    if (m_lost == 0)
        return {};
    return tr("Of %1 outputs, %2 were left out. A run keeps %3, with %4 MiB of pictures and pages and %5 million "
              "characters of tables and text.")
        .arg(m_displays + m_lost)
        .arg(m_lost)
        .arg(maxDisplays)
        .arg(maxFormBytes >> 20)
        .arg(maxTextCharacters >> 20);
}

} // namespace retort
