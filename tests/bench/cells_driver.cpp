// Reads a plan from stdin: {"cells": [...], "reviewSeconds": 0, "workDir": ""}. For each cell it sends a message, lets
// a scripted model propose the cell, and approves it. It prints one JSON line for each run. With "undo", the last
// is then undone.

#include "core/agent/restores.h"
#include "core/base/folders.h"
#include "core/base/json.h"
#include "core/chat/entry_json.h"
#include "core/engine/engine.h"
#include "core/files/restore.h"
#include "tests/support/checks.h"
#include "tests/support/scripted_server.h"

#include <QElapsedTimer>
#include <QEventLoop>
#include <QTimer>

#include <iostream>

using namespace retort;
using namespace retort::testing;

namespace {

/// Unlike `eventually`, this does not sleep between events, which would add to the times.
void settle(const ChatSession& chat)
{
    QEventLoop loop;
    QObject::connect(&chat, &ChatSession::settled, &loop, &QEventLoop::quit);
    if (chat.isBusy())
        loop.exec();
}

void pass(double seconds)
{
    QEventLoop loop;
    QTimer::singleShot(qRound(seconds * 1000), Qt::PreciseTimer, &loop, &QEventLoop::quit);
    loop.exec();
}

JsonObject describe(const ChatSession& chat, const RunResult& result, double milliseconds)
{
    JsonArray pictures;
    for (const FileVersion& preview : picturesOf(result.output.items))
        pictures << QString::fromLatin1(contents(chat.runner().blobs().pathOf(preview.hash)).toBase64());
    return {{"milliseconds", milliseconds},
            {"inSandbox", result.output.seconds * 1000},
            {"status", statusNames.nameOf(result.output.status)},
            {"result", result.output.result.value_or(QString())},
            {"error", result.output.error.value_or(QString())},
            {"log", result.logName.isEmpty() ? QString() : chat.folders().own + '/' + result.logName},
            {"snapshot", result.snapshot},
            {"filesChanged", result.files.size()},
            {"pictures", pictures}};
}

/// Timed from the approval until the result is in the store.
Result<JsonObject> approve(ChatSession& chat)
{
    const Cell cell = chat.log().cell(chat.reviewing());
    if (!cell)
        return failure("No code was proposed. Check the sandbox with `retort doctor`.");
    const EntryId proposal = cell.id;
    QElapsedTimer clock;
    std::optional<double> milliseconds;
    const QObject listener;
    QObject::connect(&chat, &ChatSession::infoChanged, &listener, [&] {
        if (!milliseconds && !chat.hasUnsavedEntries() && chat.log().cell(proposal).result)
            milliseconds = double(clock.nsecsElapsed()) / 1e6;
    });
    clock.start();
    if (const Result<> approved = chat.approve(proposal, cell.code()); !approved)
        return failure(approved.error());
    settle(chat);
    if (!milliseconds)
        return failure("No result was stored. " + chat.saveProblem());
    return describe(chat, *chat.log().cell(proposal).result, *milliseconds);
}

/// Timed from the click until the files are back and the log says so.
double undoLastRun(ChatSession& chat)
{
    const EntryId run = lastUndoableRun(chat.log());
    QElapsedTimer clock;
    double milliseconds = -1;
    const QObject listener;
    QObject::connect(&chat, &ChatSession::entryAppended, &listener, [&] {
        if (milliseconds < 0 && chat.log().undoOf(run))
            milliseconds = double(clock.nsecsElapsed()) / 1e6;
    });
    clock.start();
    const Result<> undone = chat.history().planUndo(run).result().and_then(
        [&](const RestorePlan& plan) { return chat.history().undo(run, plan); });
    if (!undone)
        qFatal("%s", qPrintable(undone.error()));
    settle(chat);
    return milliseconds;
}

} // namespace

int main(int argc, char** argv)
{
    const QCoreApplication application(argc, argv);
    QCoreApplication::setApplicationName("retort");
    const std::string given(std::istreambuf_iterator<char>(std::cin), {});
    const Json plan = Json::fromText(QByteArray::fromStdString(given));
    const Result<std::unique_ptr<Engine>> engine = Engine::open(folders::data());
    if (!engine)
        qFatal("%s", qPrintable(engine.error()));

    ScriptedServer server;
    // A summary would take the place of a scripted reply.
    const ChatSettings settings{.model = server.options(), .contextTokens = 1'000'000};
    ChatSession& chat = *(*engine)->chats().create(settings, plan["workDir"].toString());
    const QStringList cells = plan["cells"].toStringList();
    for (const QString& code : cells) {
        server.setReplies({{.calls = {code}}, {.text = "Done."}});
        std::ignore = chat.send("Go on.");
        settle(chat);
        pass(plan["reviewSeconds"].toDouble());
        Result<JsonObject> run = approve(chat);
        if (!run)
            qFatal("%s", qPrintable(run.error()));
        if (plan["undo"].toBool() && &code == &cells.last()) {
            pass(plan["reviewSeconds"].toDouble());
            (*run)["undoMilliseconds"] = undoLastRun(chat);
        }
        std::cout << run->dump().toStdString() << '\n';
    }
}
