// Times a Plotly chart in the real window, and prints its figures as one JSON line.

#include "core/base/folders.h"
#include "core/runtime/pages/page_pictures.h"
#include "tests/bench/window_timing.h"
#include "ui/panes/transcript/transcript_view.h"
#include "ui/viewers/preview/page_canvas.h"
#include "ui/window/chat_page.h"
#include "ui/window/main_window.h"

#include <QApplication>
#include <QMouseEvent>
#include <QTest>

#include <iostream>

using namespace retort;
using namespace retort::testing;

namespace {

constexpr int reviewMs = 3000;
constexpr int hovers = 9;
// Each bar's label has a colour of its own, which tells which one is shown.
constexpr std::array<QRgb, 2> labelColours{0xffffd700, 0xffff00ff};
constexpr auto cell = "import plotly.express as px\n"
                      "px.bar(x=['North', 'South'], y=[30, 28], title='Units by region')"
                      ".update_traces(hoverlabel_bgcolor=['#ffd700', '#ff00ff']).show()";

/// Until the bar's label is in the window's copy of the page.
void hover(PageCanvas& canvas, int bar)
{
    const QPointF at(canvas.width() * (bar == 0 ? 0.3 : 0.7), canvas.height() * 0.6);
    QMouseEvent move(QEvent::MouseMove, at, canvas.mapToGlobal(at), Qt::NoButton, {}, {});
    QApplication::sendEvent(&canvas, &move);
    runUntil([&] {
        const auto* pixels = reinterpret_cast<const QRgb*>(canvas.frame().constBits());
        const QRgb* end = pixels + canvas.frame().sizeInBytes() / 4;
        return std::find(pixels, end, labelColours.at(bar)) != end;
    });
}

} // namespace

int main(int argc, char** argv)
{
    const QApplication application(argc, argv);
    QCoreApplication::setApplicationName("retort");
    theme::install();
    const Result<std::unique_ptr<Engine>> engine = Engine::open(folders::data());
    if (!engine)
        qFatal("%s", qPrintable(engine.error()));
    ChatSession& chat =
        *(*engine)->chats().create({.model = ModelOptions{Provider::OpenAi, "http://localhost", "none"}});
    MainWindow window(**engine, chat);
    window.resize(1440, 880);
    window.show();
    std::ignore = chat.runCode("python", "pass");
    runUntil([&] { return !chat.isBusy(); });
    QTest::qWait(reviewMs);

    QElapsedTimer clock;
    clock.start();
    std::ignore = chat.runCode("python", cell);
    PageCanvas* canvas = nullptr;
    runUntil([&] { return (canvas = window.page().transcript().findChild<PageCanvas*>()) != nullptr; });
    JsonObject figures{{"shown", millisecondsOf(clock)}};
    hover(*canvas, 0);
    figures["live"] = millisecondsOf(clock);

    JsonArray times;
    for (int turn = 1; turn <= hovers; ++turn) {
        QTest::qWait(200);
        clock.start();
        hover(*canvas, turn % 2);
        times << millisecondsOf(clock);
    }
    figures["hovers"] = times;

    canvas->hide();
    runUntil([&] { return !chat.runner().pages().renderer().isUp(); });
    canvas->show();
    clock.start();
    hover(*canvas, 0);
    figures["woken"] = millisecondsOf(clock);
    std::cout << figures.dump().toStdString() << '\n';
}
