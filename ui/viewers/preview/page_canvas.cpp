#include "ui/viewers/preview/page_canvas.h"

#include "ui/kit/flat_style.h"
#include "ui/kit/theme.h"
#include "ui/viewers/preview/file_actions.h"
#include "ui/viewers/preview/renderer_panel.h"

#include <QMouseEvent>
#include <QPainter>
#include <QtConcurrentRun>

using namespace std::chrono_literals;

namespace retort {
namespace {

// A pointer that only passes by starts nothing.
constexpr auto restBeforeStart = 100ms;
constexpr auto idlenessWhenLookedAt = 30s;
// Ending it loses a zoom or a selection.
constexpr auto idlenessWhenUsed = 5min;

} // namespace

PageCanvas::PageCanvas(FileActions& files, Page page, Place place)
    : m_files(files), m_page(std::move(page)), m_place(place)
{
    setMouseTracking(true);
    setFocusPolicy(Qt::StrongFocus);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    setAccessibleName(tr("Interactive page %1").arg(displayName(m_page.file)));
    m_rest.setSingleShot(true);
    m_idleness.setSingleShot(true);
    connect(&m_rest, &QTimer::timeout, this, &PageCanvas::wake);
    connect(&m_idleness, &QTimer::timeout, this, [this] { stop(State::Still); });
    connect(&files.pictures(), &PictureCache::loaded, this, qOverload<>(&QWidget::update));
}

void PageCanvas::setPicture(const FileVersion& picture, QSize pageSize)
{
    m_picture = picture;
    m_pageSize = pageSize;
    update();
}

void PageCanvas::setText(const QString& text)
{
    m_text = text;
    setAccessibleDescription(text);
    update();
}

QString PageCanvas::problem() const
{
    if (!m_live || m_live->lacks().isEmpty())
        return m_endReason;
    return tr("Pages have no network and no files, so this one lacks %1.").arg(m_live->lacks().join(", "));
}

PageShape PageCanvas::shape() const
{
    const double most = double(PageShape::longestSide) / std::max({width(), height(), 1});
    const double sharpness = std::min(devicePixelRatio(), most);
    const QSize pixels = size() * sharpness;
    if (m_place == Place::Inline)
        return {pixels, double(pixels.width()) / m_pageSize.width()};
    return {pixels, sharpness * theme::zoom() / 100, true};
}

QPoint PageCanvas::inPixels(QPointF position) const
{
    return (position * shape().pixels.width() / std::max(width(), 1)).toPoint();
}

void PageCanvas::wake()
{
    if (m_state == State::Still)
        start();
}

void PageCanvas::start()
{
    if (!isVisible() || (m_place == Place::Inline && m_pageSize.isEmpty()) || !RendererPanel::isReady())
        return;
    stop(State::Starting);
    whenDone(QtConcurrent::run(readPage, m_files.blobs(), m_page), m_running.renew(),
             [this](const Result<PageSource>& source) { source ? open(*source) : stop(State::Ended, source.error()); });
}

void PageCanvas::open(const PageSource& source)
{
    m_live =
        new RenderedPage(m_files.pages().renderer(), source, shape(), RenderedPage::Purpose::Live, m_running.renew());
    connect(m_live, &RenderedPage::painted, this, &PageCanvas::showFrame);
    connect(m_live, &RenderedPage::cursorChanged, this, [this](Qt::CursorShape cursor) { setCursor(cursor); });
    connect(m_live, &RenderedPage::lacksChanged, this, &PageCanvas::changed);
    connect(m_live, &RenderedPage::ended, this, [this](const QString& reason) { stop(State::Ended, reason); });
    connect(m_live, &RenderedPage::saveRequested, this, [this] {
        // A page opens no dialog by itself.
        if (!std::exchange(m_clickIsRecent, {}).hasExpired())
            emit saveRequested();
    });
    m_idleness.start(idlenessWhenUsed);
}

void PageCanvas::stop(State state, const QString& reason)
{
    m_live = nullptr;
    m_running.cancel();
    m_idleness.stop();
    m_endReason = reason;
    if (m_place == Place::Inline && !m_wasUsed)
        m_frame = {};
    setState(state);
}

void PageCanvas::setState(State state)
{
    m_state = state;
    setCursor(state == State::Starting ? Qt::BusyCursor : Qt::ArrowCursor);
    update();
    emit changed();
}

void PageCanvas::showFrame()
{
    const auto* pixels = reinterpret_cast<const uchar*>(m_live->pixels().constData());
    m_frame = QImage(pixels, m_live->size().width(), m_live->size().height(), QImage::Format_RGB32).copy();
    if (m_state != State::Live) {
        m_wasUsed = false;
        setState(State::Live);
        noteUse(false);
        if (m_pointer)
            m_live->sendMouse(RenderedPage::Mouse::Move, inPixels(*m_pointer));
    }
    update();
    emit painted();
}

void PageCanvas::noteUse(bool changesPage)
{
    m_wasUsed = m_wasUsed || changesPage;
    m_idleness.start(m_wasUsed || m_pointer || m_place == Place::Filling ? idlenessWhenUsed : idlenessWhenLookedAt);
}

bool PageCanvas::event(QEvent* event)
{
    switch (event->type()) {
    case QEvent::MouseMove:
    case QEvent::MouseButtonPress:
    case QEvent::MouseButtonDblClick:
    case QEvent::MouseButtonRelease:
        event->setAccepted(takeMouse(*static_cast<QMouseEvent*>(event)));
        return true;
    case QEvent::KeyPress:
    case QEvent::KeyRelease:
        if (takeKey(*static_cast<QKeyEvent*>(event)))
            return true;
        break;
    case QEvent::ShortcutOverride:
        if (m_holdsTab && static_cast<QKeyEvent*>(event)->key() == Qt::Key_Escape)
            event->accept();
        break;
    case QEvent::Leave:
        m_pointer.reset();
        m_rest.stop();
        if (m_state == State::Live) {
            m_live->sendLeave();
            noteUse(false);
        }
        break;
    case QEvent::FocusIn:
    case QEvent::FocusOut:
        m_holdsTab = false;
        emit changed();
        break;
    case QEvent::Show:
    case QEvent::Resize:
    case QEvent::DevicePixelRatioChange:
    case QEvent::FontChange:
        if (m_live)
            m_live->reshape(shape());
        else if (m_place == Place::Filling)
            m_rest.start(0ms);
        break;
    case QEvent::Hide:
        if (m_state != State::Ended)
            stop(State::Still);
        break;
    default:
        break;
    }
    return QWidget::event(event);
}

bool PageCanvas::takeMouse(const QMouseEvent& event)
{
    using enum RenderedPage::Mouse;
    if (event.button() != Qt::NoButton && event.button() != Qt::LeftButton)
        return false;
    m_pointer = event.position();
    const auto action = event.type() == QEvent::MouseMove            ? Move
                        : event.type() == QEvent::MouseButtonRelease ? Release
                                                                     : Press;
    if (m_state == State::Live) {
        m_live->sendMouse(action, inPixels(event.position()), event.button(), {event.buttons(), event.modifiers()});
        noteUse(action != Move);
        if (action == Release)
            m_clickIsRecent.setRemainingTime(5s);
    } else if (action == Press) {
        wake();
    } else if (!m_rest.isActive()) {
        m_rest.start(restBeforeStart);
    }
    return true;
}

bool PageCanvas::takeKey(const QKeyEvent& event)
{
    const bool isDown = event.type() == QEvent::KeyPress;
    const int key = event.key();
    const bool enters = !m_holdsTab && (key == Qt::Key_Return || key == Qt::Key_Enter) && m_state != State::Ended;
    if (isDown && (enters || (m_holdsTab && key == Qt::Key_Escape))) {
        m_holdsTab = enters;
        wake();
        emit changed();
        if (!enters || !m_wasUsed)
            return true;
    }
    const bool scrollsAround = m_place == Place::Inline && (key == Qt::Key_PageUp || key == Qt::Key_PageDown);
    const bool movesOn = !m_holdsTab && (key == Qt::Key_Tab || key == Qt::Key_Backtab || key == Qt::Key_Escape);
    const bool isOnlyInReach = m_place == Place::Inline && !m_holdsTab && !m_wasUsed;
    if (m_state != State::Live || scrollsAround || movesOn || isOnlyInReach)
        return false;
    m_live->sendKey(isDown, key, event.text(), event.modifiers());
    noteUse(true);
    return true;
}

void PageCanvas::wheelEvent(QWheelEvent* event)
{
    if (m_place == Place::Inline && !event->modifiers().testFlag(Qt::ControlModifier)) {
        m_rest.stop();
        return event->ignore();
    }
    if (m_state != State::Live)
        return wake();
    // With Ctrl, the engine would enlarge the whole page.
    m_live->sendWheel(inPixels(event->position()), event->angleDelta(),
                      {event->buttons(), event->modifiers() & ~Qt::ControlModifier});
    noteUse(true);
}

void PageCanvas::paintEvent(QPaintEvent*)
{
    QPainter painter(this);
    if (!m_frame.isNull()) {
        // While the page catches up with a new size, its last frame is not stretched.
        const QSizeF fitted =
            m_place == Place::Inline ? QSizeF(size()) : QSizeF(m_frame.size()) * width() / shape().pixels.width();
        painter.fillRect(rect(), Qt::white);
        painter.setRenderHint(QPainter::SmoothPixmapTransform, m_frame.size() != shape().pixels);
        painter.drawImage(QRectF({}, fitted), m_frame);
    } else if (!m_picture.hash.isEmpty()) {
        m_files.pictures().paint(painter, rect(), m_picture);
    } else {
        painter.setPen(theme::colours().muted());
        const int margin = theme::space::large;
        const Qt::Alignment place = m_place == Place::Inline ? Qt::AlignBottom | Qt::AlignLeft : Qt::AlignCenter;
        painter.drawText(rect().marginsRemoved({margin, margin, margin, margin}), int(place) | Qt::TextWordWrap,
                         m_text);
    }
    if (hasFocus() && m_place == Place::Inline)
        theme::drawRounded(painter, rect(), 0, {}, theme::colours().accent());
}

} // namespace retort
