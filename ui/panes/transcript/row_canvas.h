#pragma once

#include "ui/panes/transcript/row_layout.h"
#include "ui/viewers/documents.h"

namespace retort {

/// Stacks the parts of a row from the top down, between a left and a right edge.
class RowCanvas {
public:
    using Control = RowLayout::Control;

    /// Documents of `previous` are reused where the content is the same.
    RowCanvas(int left, int right, const RowLayout& previous);

    int left;
    int right;
    int y = 0;
    RowLayout layout;

    int width() const { return right - left; }
    void inset(int margin);

    /// A document that needs more than the width scrolls sideways.
    QRect addText(const QString& key, const std::function<documents::Document()>& make);
    QRect addCode(const QString& code, const QString& tag);
    QRect addPlain(const QString& text, const QColor& colour);
    /// Fills the rectangle behind what has been added so far.
    void addBackdrop(const QRect& rect, int radius, const QColor& fill, const QColor& border = {});

    /// With a margin all round.
    void addBox(int radius, const QColor& fill, const std::function<void()>& addContents);

    // These take from the free part of a line, and do not move y.
    void takeLeft(QRect& line, Control control);
    void takeRight(QRect& line, Control control);
    void captionLeft(QRect& line, const QString& text, const QColor& colour);
    void captionRight(QRect& line, const QString& text, const QColor& colour);
    /// A line of that height at y, which moves below it.
    QRect nextLine(int height);

    /// Wraps onto as many lines as it needs. Returns the free part of the last.
    QRect addFlow(const QList<Control>& controls);
    static QSize sizeOf(const Control& control);

private:
    const RowLayout& m_previous;
};

/// A link that does not ask for attention.
RowLayout::Control quietLink(const QString& label, const ChatAction& wanted, const QString& tip = {});

/// For a message, or a cell that worked.
RowLayout::Control rememberLink(EntryId entry);

/// A chip that opens a file in the output pane.
RowLayout::Control fileChip(const QString& mark, const FileVersion& file, EntryId owner);

} // namespace retort
