#pragma once

#include "ui/panes/transcript/row_canvas.h"

namespace retort {

struct RowSources;

/// The kinds of section that a card is stacked from, each under a rule.
class CardSections {
public:
    explicit CardSections(RowCanvas& canvas) : m_canvas(canvas) {}

    static int headerHeight() { return theme::scaled(40); }
    /// From border to border.
    QRect band(int top, int height) const;

    void begin();
    /// Shortened, with a way to the rest.
    void addOutput(RowSources& sources, EntryId cell, const QList<OutputItem>& items, const QStringList& error = {});
    /// On a line of its own, at the end of a section.
    void addLink(const RowLayout::Control& link);
    void addRemark(const QString& text, theme::Tone tone);
    /// A remark of Retort's, which has code between backticks.
    void addHints(const QStringList& hints, theme::Tone tone);
    /// Below a remark.
    void addOffers(const QList<RowLayout::Control>& offers);

private:
    RowCanvas& m_canvas;
};

} // namespace retort
