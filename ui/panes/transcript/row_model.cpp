#include "ui/panes/transcript/row_model.h"

namespace retort {
namespace {

constexpr int narrowestRow = 240;
constexpr qsizetype rowsKeptAround = 12;
constexpr qsizetype mostRowsCopiedAsShown = 40;

} // namespace

RowModel::RowModel(const ChatSession& session, PictureCache& pictures, PageCache& pages)
    : m_session(session), m_sources{session, pictures, pages}
{
    connect(&pictures, &PictureCache::loaded, this,
            [this] { refresh([](const Row&, const RowLayout& layout) { return !layout.pictures.isEmpty(); }); });
    connect(&pages, &PageCache::changed, this,
            [this] { refresh([](const Row&, const RowLayout& layout) { return !layout.pages.isEmpty(); }); });
    connect(&m_sources.formulas, &FormulaCache::drawn, this, &RowModel::refreshAll);
    connect(&m_sources.replyPictures, &ReplyPictures::found, this, &RowModel::refreshAll);
    connect(&m_sources.html, &HtmlCache::loaded, this, &RowModel::refreshAll);
}

void RowModel::refreshAll()
{
    refresh([](const Row&, const RowLayout&) { return true; });
}

void RowModel::refresh(const std::function<bool(const Row&, const RowLayout&)>& affected)
{
    for (auto& [row, cached] : m_layouts)
        cached.stale = cached.stale || affected(m_rows.at(row), cached.layout);
    emit changed();
}

const RowLayout& RowModel::layout(qsizetype index)
{
    const auto [place, isNew] = m_layouts.try_emplace(index);
    Cached& cached = place->second;
    if (!isNew && !cached.stale)
        return cached.layout;

    Row& row = m_rows[index];
    RowCanvas canvas(0, std::max(m_width, narrowestRow), cached.layout);
    layOut(canvas, row);
    canvas.layout.height = canvas.y;
    row.height = canvas.layout.height;
    cached = {std::move(canvas.layout)};
    ++m_layoutCount;
    return cached.layout;
}

void RowModel::setWidth(int width)
{
    if (std::exchange(m_width, width) != width)
        refreshAll();
}

void RowModel::shiftText(qsizetype row, qsizetype part, int pixels)
{
    const auto cached = m_layouts.find(row);
    if (cached == m_layouts.end() || part >= cached->second.layout.texts.size())
        return;
    RowLayout::Text& text = cached->second.layout.texts[part];
    text.shift = std::clamp(pixels, 0, text.overflow);
    emit changed();
}

void RowModel::toggle(qsizetype index)
{
    m_rows[index].expanded = !m_rows[index].expanded;
    refresh([&](const Row& row, const RowLayout&) { return &row == &m_rows.at(index); });
}

void RowModel::forgetLayouts()
{
    m_layouts.clear();
    emit changed();
}

void RowModel::forgetLayoutsFarFrom(qsizetype first, qsizetype last)
{
    std::erase_if(m_layouts, [&](const auto& cached) {
        return cached.first < first - rowsKeptAround || cached.first > last + rowsKeptAround;
    });
}

RichText RowModel::richTextOf(qsizetype row) const
{
    return m_rows.at(row).kind == Row::Kind::Prose ? richMarkdown(textOf(row)) : richPlain(textOf(row));
}

RichText RowModel::textBetween(TextPosition from, TextPosition to)
{
    RichText all;
    for (qsizetype row = from.row; row <= std::min(to.row, m_rows.size() - 1); ++row) {
        if (to.row - from.row > mostRowsCopiedAsShown && row != from.row && row != to.row) {
            all.append(richTextOf(row));
            continue;
        }
        const QList<RowLayout::Text>& texts = layout(row).texts;
        for (qsizetype part = 0; part < texts.size(); ++part) {
            const QTextDocument& document = *texts[part].document;
            const int end = document.characterCount() - 1;
            const auto offsetOf = [&](const TextPosition& place) {
                const auto order = std::pair(place.row, place.part) <=> std::pair(row, part);
                return std::is_lt(order) ? 0 : std::is_gt(order) ? end : std::min(place.offset, end);
            };
            all.append(richRange(document, offsetOf(from), offsetOf(to)));
        }
    }
    return all;
}

} // namespace retort
