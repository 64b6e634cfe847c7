#pragma once

#include "ui/panes/transcript/row_canvas.h"
#include "ui/panes/transcript/row_sources.h"
#include "ui/panes/transcript/rows.h"
#include "ui/viewers/rich_copy.h"

#include <map>

namespace retort {

/// A place in the text of the rows.
struct TextPosition {
    qsizetype row = 0;
    qsizetype part = 0;
    int offset = 0;

    auto operator<=>(const TextPosition&) const = default;
};

/// The rows of a RowView, each laid out only when somebody asks for it. The last is always the Live row.
class RowModel : public QObject {
    Q_OBJECT

public:
    RowModel(const ChatSession& session, PictureCache& pictures, PageCache& pages);

    const QList<Row>& rows() const { return m_rows; }
    FormulaCache& formulas() { return m_sources.formulas; }
    const RowLayout& layout(qsizetype row);
    int height(qsizetype row) { return layout(row).height; }
    /// How many rows have been laid out so far.
    int layoutCount() const { return m_layoutCount; }

    void setWidth(int width);
    void toggle(qsizetype row);
    /// Scrolls a text that is too wide, so that this many of its pixels are out of view on the left.
    void shiftText(qsizetype row, qsizetype part, int pixels);
    /// For new colours or fonts.
    void forgetLayouts();
    void forgetLayoutsFarFrom(qsizetype first, qsizetype last);

    /// The row as it was written.
    virtual QString textOf(qsizetype row) const = 0;
    RichText richTextOf(qsizetype row) const;
    RichText textBetween(TextPosition from, TextPosition to);

signals:
    void changed();
    /// The older part of the chat has been loaded, so every row has moved down by so many.
    void rowsPrepended(qsizetype count);

protected:
    struct Cached {
        RowLayout layout;
        bool stale = false;
    };

    /// The canvas spans the whole width at first, and its y ends as the row's height.
    virtual void layOut(RowCanvas& canvas, const Row& row) = 0;
    void refresh(const std::function<bool(const Row&, const RowLayout&)>& affected);
    void refreshAll();

    const ChatSession& m_session;
    RowSources m_sources;
    QList<Row> m_rows{Row()};
    std::map<qsizetype, Cached> m_layouts;

private:
    int m_width = 0;
    int m_layoutCount = 0;
};

} // namespace retort
