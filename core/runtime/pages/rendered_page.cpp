#include "core/runtime/pages/rendered_page.h"

#include "core/runtime/terminal_parser.h"

#include <QRect>

#include <cstring>

namespace retort {
namespace {

constexpr qsizetype bytesPerPixel = 4;
constexpr qsizetype maxLacks = 5;
constexpr qsizetype maxLineBytes = 400;

JsonObject fieldsOf(const PageShape& shape)
{
    return {{"width", std::clamp(shape.pixels.width(), 1, PageShape::longestSide)},
            {"height", std::clamp(shape.pixels.height(), 1, PageShape::longestSide)},
            {"zoom", std::clamp(shape.zoom, 0.25, 5.0)},
            {"scrolls", shape.hasScrollBars}};
}

JsonObject fieldsOf(QPoint at, RenderedPage::Held held)
{
    return {{"x", at.x()},
            {"y", at.y()},
            {"buttons", qint64(held.buttons.toInt())},
            {"modifiers", qint64(held.modifiers.toInt())}};
}

QString lineOf(const Json& text)
{
    return terminalText(text.toString().toUtf8().left(maxLineBytes), maxLineBytes).simplified();
}

} // namespace

RenderedPage::RenderedPage(PageRenderer& renderer, const PageSource& source, const PageShape& shape, Purpose purpose,
                           QObject* parent)
    : QObject(parent), m_renderer(&renderer), m_id(renderer.add(this, source))
{
    post(purpose == Purpose::Live ? "open" : "draw", fieldsOf(shape));
}

RenderedPage::~RenderedPage()
{
    if (m_renderer)
        m_renderer->remove(m_id);
}

void RenderedPage::post(const char* type, JsonObject fields)
{
    fields.insert("type", type);
    fields.insert("id", m_id);
    if (m_renderer && !m_isOver)
        m_renderer->post({fields});
}

void RenderedPage::reshape(const PageShape& shape)
{
    post("resize", fieldsOf(shape));
}

void RenderedPage::sendMouse(Mouse action, QPoint at, Qt::MouseButton button, Held held)
{
    JsonObject fields = fieldsOf(at, held);
    fields.insert("button", int(button));
    post(action == Mouse::Move ? "move" : action == Mouse::Press ? "press" : "release", fields);
}

void RenderedPage::sendWheel(QPoint at, QPoint angle, Held held)
{
    JsonObject fields = fieldsOf(at, held);
    fields.insert("across", angle.x());
    fields.insert("down", angle.y());
    post("wheel", fields);
}

void RenderedPage::sendKey(bool isDown, int key, const QString& text, Qt::KeyboardModifiers modifiers)
{
    post("key", {{"down", isDown}, {"key", key}, {"text", text.left(16)}, {"modifiers", qint64(modifiers.toInt())}});
}

void RenderedPage::sendLeave()
{
    post("leave");
}

void RenderedPage::receive(const Packet& message)
{
    const QString type = message.type();
    if (type == "pixels") {
        if (!takePixels(message))
            end(tr("The chart renderer sent a damaged picture, so the page was ended."));
    } else if (type == "frame" && !m_pixels.isEmpty()) {
        post("seen");
        emit painted();
    } else if (type == "picture") {
        emit pictured(message.payload, lineOf(message.header["error"]));
    } else if (type == "cursor") {
        const int shape = message.header["shape"].toInt();
        const bool isVisible = shape >= 0 && shape <= Qt::LastCursor && shape != Qt::BlankCursor;
        emit cursorChanged(isVisible ? Qt::CursorShape(shape) : Qt::ArrowCursor);
    } else if (type == "lacks" && m_lacks.size() < maxLacks) {
        m_lacks << lineOf(message.header["name"]);
        emit lacksChanged();
    } else if (type == "save") {
        emit saveRequested();
    } else if (type == "hung") {
        end(tr("The page did not answer for %1 s, so it was ended.").arg(m_renderer->rules().patience.count() / 1000));
    } else if (type == "crashed") {
        end(tr("The page crashed or needed more than %1 MiB of memory, so it was ended.")
                .arg(m_renderer->rules().memoryMiB));
    }
}

bool RenderedPage::takePixels(const Packet& message)
{
    const auto number = [&](const char* key, qsizetype index) {
        const int value = message.header[key][index].toInt(-1);
        return value <= PageShape::longestSide ? std::max(value, -1) : -1;
    };
    const QSize size(number("size", 0), number("size", 1));
    const QRect area(number("area", 0), number("area", 1), number("area", 2), number("area", 3));
    const qsizetype rowBytes = area.width() * bytesPerPixel;
    if (size.isEmpty() || area.isEmpty() || !QRect({}, size).contains(area) ||
        message.payload.size() != rowBytes * area.height())
        return false;
    const qsizetype stride = size.width() * bytesPerPixel;
    if (std::exchange(m_size, size) != size)
        m_pixels.fill('\xff', stride * size.height());
    char* target = m_pixels.data() + area.top() * stride + area.left() * bytesPerPixel;
    for (qsizetype row = 0; row < area.height(); ++row)
        std::memcpy(target + row * stride, message.payload.constData() + row * rowBytes, rowBytes);
    return true;
}

void RenderedPage::end(const QString& reason)
{
    if (std::exchange(m_isOver, true))
        return;
    m_renderer->remove(m_id);
    QTimer::singleShot(0, this, [this, reason] { emit ended(reason); });
}

} // namespace retort
