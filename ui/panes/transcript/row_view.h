#pragma once

#include "ui/panes/transcript/transcript_reader.h"

#include <QAbstractScrollArea>

namespace retort {

/// A scrolling list of rows. It paints those in view, and turns keys and clicks into calls on its parts: the model lays
/// rows out, the scroll places them, and the selection and the reader each keep their place among them.
class RowView : public QAbstractScrollArea {
    Q_OBJECT

public:
    RowView(const ChatSession& session, FileActions& files, std::unique_ptr<RowModel> model);

    RowModel& rowModel() { return *m_model; }
    TranscriptScroll& scrolling() { return m_scroll; }
    const TranscriptSelection& selection() const { return m_selection; }
    TranscriptReader& reader() { return m_reader; }
    /// The buttons and pictures in view, in reading order.
    QWidgetList controls() const { return m_widgets.controls(); }

signals:
    void requested(const retort::ChatAction& wanted);
    /// The user follows a line that documents::console has made a link.
    void lineFollowed(const QString& line);

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void changeEvent(QEvent* event) override;
    void scrollContentsBy(int dx, int dy) override;
    bool viewportEvent(QEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;

    /// Marks these words wherever they are in view.
    void setMarked(const QString& words);

    const std::unique_ptr<RowModel> m_model;
    TranscriptScroll m_scroll;
    TranscriptSelection m_selection;
    TranscriptReader m_reader;

private:
    void onArranged();
    void paintRow(QPainter& painter, const PlacedRow& row);
    void copy();
    void openLink(const QString& link);

    RowWidgets m_widgets;
    QString m_marked;
};

} // namespace retort
