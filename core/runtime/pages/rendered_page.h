#pragma once

#include "core/runtime/pages/page_renderer.h"

#include <QPoint>
#include <QPointer>
#include <QSize>

namespace retort {

/// How large a page is drawn.
struct PageShape {
    /// Where a page starts when its picture is taken, in its own pixels.
    static constexpr QSize usualSize{720, 450};
    /// A stored picture has so many pixels to each of the page's.
    static constexpr int pictureZoom = 2;
    static constexpr int longestSide = 4096;

    QSize pixels = usualSize;
    double zoom = 1; ///< From 0.25 to 5.
    bool hasScrollBars = false;

    bool operator==(const PageShape&) const = default;
};

/// One page in the renderer, for as long as this object lasts. It takes input and gives pixels, or gives one picture.
/// All that it is told is hostile input. Whoever hears a signal other than `ended` must not delete it at once.
class RenderedPage : public QObject {
    Q_OBJECT

public:
    enum class Purpose { Live, Picture };
    enum class Mouse { Move, Press, Release };

    /// What is held down.
    struct Held {
        Qt::MouseButtons buttons;
        Qt::KeyboardModifiers modifiers;
    };

    RenderedPage(PageRenderer& renderer, const PageSource& source, const PageShape& shape, Purpose purpose,
                 QObject* parent = nullptr);
    ~RenderedPage() override;

    /// Rows of 0xffRRGGBB, without padding. Empty until `painted`.
    const QByteArray& pixels() const { return m_pixels; }
    QSize size() const { return m_size; }
    /// The first few hosts and files that the page asked for in vain.
    const QStringList& lacks() const { return m_lacks; }

    void reshape(const PageShape& shape);
    // Places are in pixels.
    void sendMouse(Mouse action, QPoint at, Qt::MouseButton button = Qt::NoButton, Held held = {});
    void sendWheel(QPoint at, QPoint angle, Held held = {});
    void sendKey(bool isDown, int key, const QString& text, Qt::KeyboardModifiers modifiers = {});
    void sendLeave();

signals:
    void painted();
    /// `scriptError` is the first one that the page did not catch, if any.
    void pictured(const QByteArray& png, const QString& scriptError);
    void cursorChanged(Qt::CursorShape shape);
    void lacksChanged();
    /// The page tried to download a picture.
    void saveRequested();
    /// From the event loop. Nothing follows.
    void ended(const QString& reason);

private:
    friend class PageRenderer;

    void post(const char* type, JsonObject fields = {});
    void receive(const Packet& message);
    bool takePixels(const Packet& message);
    void end(const QString& reason);

    QPointer<PageRenderer> m_renderer;
    bool m_isOver = false;
    int m_id = 0;
    QSize m_size;
    QByteArray m_pixels;
    QStringList m_lacks;
};

} // namespace retort
