#pragma once

#include "core/base/async.h"
#include "core/runtime/pages/rendered_page.h"

#include <QWidget>

namespace retort {

class FileActions;

/// The pixels of a page with scripts, and the way for input to reach it. The page runs only while it is in use.
class PageCanvas : public QWidget {
    Q_OBJECT

public:
    enum class Place {
        /// Shows the stored picture until the pointer rests on it, and leaves the wheel to what is around it.
        Inline,
        /// Starts when it is shown, and the page takes its size.
        Filling,
    };
    enum class State { Still, Starting, Live, Ended };

    PageCanvas(FileActions& files, Page page, Place place);

    /// For Inline: the page is laid out at `pageSize`, as it was for the picture, and scaled with it.
    void setPicture(const FileVersion& picture, QSize pageSize);
    /// Stands in while there are no pixels.
    void setText(const QString& text);
    /// Also after the page was ended.
    void start();

    State state() const { return m_state; }
    /// Why it was ended, or what it misses; else empty.
    QString problem() const;
    /// As the page was last seen; null if it never ran.
    const QImage& frame() const { return m_frame; }
    /// Whether a click, a key or the wheel may have changed what the stored picture shows.
    bool wasUsed() const { return m_wasUsed; }
    bool holdsTab() const { return m_holdsTab; }

signals:
    void changed();
    void painted();
    /// By the page's own button.
    void saveRequested();

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;

private:
    PageShape shape() const;
    QPoint inPixels(QPointF position) const;
    void wake();
    void open(const PageSource& source);
    void stop(State state, const QString& reason = {});
    void setState(State state);
    void showFrame();
    void noteUse(bool changesPage);
    bool takeMouse(const QMouseEvent& event);
    bool takeKey(const QKeyEvent& event);

    FileActions& m_files;
    Page m_page;
    Place m_place;
    FileVersion m_picture;
    QSize m_pageSize;
    QString m_text;
    State m_state = State::Still;
    QString m_endReason;
    Latest m_running; ///< Owns the next.
    RenderedPage* m_live = nullptr;
    QImage m_frame;
    std::optional<QPointF> m_pointer;
    QTimer m_rest;
    QTimer m_idleness;
    QDeadlineTimer m_clickIsRecent;
    bool m_wasUsed = false;
    bool m_holdsTab = false;
};

} // namespace retort
