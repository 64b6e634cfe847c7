// Reads a plan from stdin: {"cell": "...", "typed": ["...", ...]}. It runs the cell in the local sandbox, asks for the
// completions at the end of each text, and prints one JSON line for each.

#include "core/base/folders.h"
#include "core/base/json.h"
#include "core/engine/engine.h"
#include "core/runtime/services/assist/code_assist.h"

#include <QElapsedTimer>
#include <QEventLoop>

#include <iostream>

using namespace retort;

int main(int argc, char** argv)
{
    const QCoreApplication application(argc, argv);
    QCoreApplication::setApplicationName("retort");
    const std::string given(std::istreambuf_iterator<char>(std::cin), {});
    const Json plan = Json::fromText(QByteArray::fromStdString(given));
    const Result<std::unique_ptr<Engine>> engine = Engine::open(folders::data());
    if (!engine)
        qFatal("%s", qPrintable(engine.error()));

    ChatSession& chat = *(*engine)->chats().create({});
    QEventLoop loop;
    QObject::connect(&chat, &ChatSession::settled, &loop, &QEventLoop::quit, Qt::QueuedConnection);
    if (!chat.runCode("python", plan["cell"].toString()) || loop.exec() != 0 || !chat.sandbox().assist())
        qFatal("The cell did not run. Check the sandbox with `retort doctor`.");
    const QStringList texts = plan["typed"].toStringList();
    for (const QString& typed : texts) {
        QElapsedTimer clock;
        clock.start();
        whenDone(chat.sandbox().assist()->complete({"python", typed, typed.size()}), &loop,
                 [&](const Completions& found) {
                     const JsonObject line{{"milliseconds", double(clock.nsecsElapsed()) / 1e6},
                                           {"first", found.matches.value(0).text}};
                     std::cout << line.dump().toStdString() << '\n';
                     loop.quit();
                 });
        loop.exec();
    }
}
