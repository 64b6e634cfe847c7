// Puts the real window under one load, and prints its figures as one JSON line.
// Arguments: store|chat|output|stream|resize MODEL_URL [MESSAGES|CODE]

#include "core/base/folders.h"
#include "core/base/json.h"
#include "tests/bench/window_timing.h"
#include "tests/support/checks.h"
#include "tests/support/sample_chat.h"
#include "ui/panes/output/console_view.h"
#include "ui/panes/transcript/transcript_view.h"
#include "ui/window/chat_page.h"
#include "ui/window/main_window.h"

#include <QApplication>
#include <QScrollBar>

#include <iostream>

using namespace retort;
using namespace retort::testing;

namespace {

constexpr int loadMs = 3000;
constexpr double frameMs = 16;

/// Times the gaps of a 1 ms timer. A frame is a gap in which the window was painted, or any gap that is too long.
JsonObject stallsDuring(QWidget& window, const std::function<void()>& work)
{
    EventCounter paints(window, QEvent::UpdateRequest);
    double longest = 0;
    int frames = 0;
    int late = 0;
    QElapsedTimer gap;
    const auto tick = [&] {
        const double taken = millisecondsOf(gap);
        gap.start();
        longest = std::max(longest, taken);
        frames += std::exchange(paints.count, 0) > 0 || taken > frameMs ? 1 : 0;
        late += taken > frameMs ? 1 : 0;
    };
    QTimer meter;
    meter.setTimerType(Qt::PreciseTimer);
    meter.callOnTimeout(tick);
    meter.start(1);
    gap.start();
    work();
    tick();
    return {{"longest", longest}, {"frames", frames}, {"late", late}};
}

class Driver {
public:
    Driver(Engine& engine, const ChatSettings& settings) : m_window(engine, *engine.chats().create(settings))
    {
        m_window.resize(1440, 880);
        m_window.show();
        if (!QTest::qWaitForWindowExposed(&m_window))
            qFatal("The window was not shown.");
        pass(200);
    }

    void open(const QString& chat)
    {
        m_window.chats().openChat(chat);
        const EventCounter paints(*transcript().viewport(), QEvent::Paint);
        runUntil([&] { return paints.count > 0; });
        if (session().info().id != chat)
            qFatal("The chat did not open.");
    }

    JsonObject endlessOutput(const QString& code)
    {
        std::ignore = session().runCode("python", "1");
        settle();
        JsonObject figures = stallsDuring(m_window, [&] {
            std::ignore = session().runCode("python", code);
            pass(loadMs);
        });
        figures["shown"] = m_window.findChild<ConsoleView*>()->toPlainText().right(200);
        return figures;
    }

    JsonObject fastStream()
    {
        JsonObject figures = stallsDuring(m_window, [this] { stream(); });
        figures["shown"] = lastRow();
        return figures;
    }

    JsonObject resize()
    {
        open("100");
        settle();
        QElapsedTimer clock;
        QTimer drag;
        drag.callOnTimeout([&] { m_window.resize(1440 - int(clock.elapsed() / 10), 880); });
        clock.start();
        drag.start(30);
        JsonObject figures = stallsDuring(m_window, [] { pass(loadMs); });
        figures["shown"] = lastRow();
        return figures;
    }

    JsonObject useChat(const QString& chat)
    {
        // What is loaded once for any chat would flatter the ratios.
        open("10");
        settle();
        QElapsedTimer clock;
        clock.start();
        open(chat);
        JsonObject figures{{"opening", millisecondsOf(clock)}};
        runUntil([this] { return !session().isBusy(); });
        figures["loading"] = millisecondsOf(clock);
        settle();

        clock.start();
        scroll();
        figures["scrolling"] = millisecondsOf(clock);
        transcript().scrolling().followEnd();
        settle();

        const double before = threadMilliseconds();
        stream();
        figures["streaming"] = threadMilliseconds() - before;
        figures["shown"] = lastRow();
        return figures;
    }

private:
    ChatSession& session() const { return m_window.page().session(); }
    TranscriptView& transcript() const { return m_window.page().transcript(); }
    QString lastRow() const
    {
        return transcript().reader().spokenText(transcript().reader().rowCount() - 1).right(200);
    }

    void settle() const
    {
        QEventLoop loop;
        QObject::connect(&session(), &ChatSession::settled, &loop, &QEventLoop::quit);
        if (session().isBusy())
            loop.exec();
        pass(300);
    }

    void stream() const
    {
        std::ignore = session().send("Go on.");
        settle();
    }

    /// 80 steps of the wheel upwards, then 20 jumps through the whole chat. Each is painted.
    void scroll() const
    {
        QScrollBar& bar = *transcript().verticalScrollBar();
        EventCounter paints(*transcript().viewport(), QEvent::Paint);
        const auto moveTo = [&](int value) {
            paints.count = 0;
            bar.setValue(value);
            runUntil([&] { return paints.count > 0; });
        };
        for (int step = 0; step < 80; ++step)
            moveTo(bar.value() - 120);
        for (int jump = 0; jump < 20; ++jump)
            moveTo(bar.maximum() / 20 * (jump * 7 % 20));
    }

    MainWindow m_window;
};

void storeChats(const QList<int>& sizes, const ChatSettings& settings)
{
    const Result<std::unique_ptr<ChatStore>> store = ChatStore::open(folders::data() + "/chats.db");
    if (!store)
        qFatal("%s", qPrintable(store.error()));
    for (const int messages : sizes) {
        const QString name = QString::number(messages);
        const QList<Entry> entries = sampleChat((messages + 2) / 3).entries();
        const auto saved =
            (*store)->save({.id = name, .title = name, .settings = settings}, {entries.cbegin(), entries.cend()});
        if (!saved)
            qFatal("%s", qPrintable(saved.error()));
    }
}

JsonObject measure(Engine& engine, const QString& load, const ChatSettings& settings, const QString& detail)
{
    if (load == "store") {
        storeChats({10, 100, 10'000}, settings);
        return {};
    }
    if (load == "resize")
        storeChats({100}, settings);
    Driver driver(engine, settings);
    if (load == "chat")
        return driver.useChat(detail);
    if (load == "output")
        return driver.endlessOutput(detail);
    return load == "stream" ? driver.fastStream() : driver.resize();
}

} // namespace

int main(int argc, char** argv)
{
    const QApplication application(argc, argv);
    QCoreApplication::setApplicationName("retort");
    theme::install();
    const QStringList arguments = QCoreApplication::arguments();
    const Result<std::unique_ptr<Engine>> engine = Engine::open(folders::data());
    if (!engine)
        qFatal("%s", qPrintable(engine.error()));
    const ChatSettings settings{.model = ModelOptions{Provider::OpenAi, arguments.value(2), "fast"}};
    const JsonObject figures = measure(**engine, arguments.value(1), settings, arguments.value(3));
    std::cout << figures.dump().toStdString() << '\n';
}
