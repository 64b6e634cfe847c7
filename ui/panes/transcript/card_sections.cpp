#include "ui/panes/transcript/card_sections.h"

#include "ui/panes/transcript/output_items.h"

namespace retort {
namespace {

namespace space = theme::space;

} // namespace

QRect CardSections::band(int top, int height) const
{
    return {m_canvas.left - space::large, top, m_canvas.width() + 2 * space::large, height};
}

void CardSections::begin()
{
    m_canvas.addBackdrop(band(m_canvas.y, 1), 0, theme::colours().border);
    m_canvas.y += space::medium + 2;
}

void CardSections::addOutput(RowSources& sources, EntryId cell, const QList<OutputItem>& items,
                             const QStringList& error)
{
    if (items.isEmpty() && error.isEmpty())
        return;
    begin();
    OutputItems(m_canvas, sources, cell, OutputItems::Extent::Short).addAll(items, error);
}

void CardSections::addLink(const RowLayout::Control& link)
{
    QRect line = m_canvas.nextLine(headerHeight() - space::small).adjusted(-7, 0, 0, 0);
    m_canvas.takeLeft(line, link);
}

void CardSections::addRemark(const QString& text, theme::Tone tone)
{
    begin();
    m_canvas.addPlain(text, theme::colours()[tone].text);
    m_canvas.y += space::medium;
}

void CardSections::addHints(const QStringList& hints, theme::Tone tone)
{
    begin();
    const QString text = hints.join('\n');
    const QColor colour = theme::colours()[tone].text;
    m_canvas.addText(colour.name() + text, [&] { return documents::withCodeSpans(text, colour); });
    m_canvas.y += space::medium;
}

void CardSections::addOffers(const QList<RowLayout::Control>& offers)
{
    m_canvas.addFlow(offers);
    m_canvas.y += space::medium;
}

} // namespace retort
