#include "app/chat_options.h"
#include "app/commands.h"
#include "app/shared_options.h"
#include "app/terminal.h"
#include "core/base/folders.h"
#include "core/engine/engine.h"
#include "translations/translations.h"
#include "ui/kit/dialogs.h"
#include "ui/kit/theme.h"
#include "ui/window/main_window.h"
#include "ui/window/start_trouble.h"

#include <QApplication>

namespace retort {
namespace {

Result<ChatSession*> firstChat(Engine& engine, const CommandLine& line)
{
    if (line.has("chat") && line.has("work-dir")) {
        if (const Result<> chosen = engine.chats().chooseFolder(line.value("chat"), line.value("work-dir")); !chosen)
            return failure(chosen.error());
    }
    const Result<ChatSession*> session =
        line.has("chat") ? engine.chats().open(line.value("chat"))
                         : engine.chats().create(engine.settings()->newChats, line.value("work-dir"));
    return session.and_then([&](ChatSession* chat) {
        const Result<ChatSettings> chosen =
            useToolFile(line, engine, *chat).and_then([&] { return useDatabases(line, engine, *chat); }).and_then([&] {
                return applyOptions(line, engine, chat->settings());
            });
        return chosen.transform([&](const ChatSettings& settings) {
            if (settings.model)
                useKeyOfNamedServer(line, engine, *settings.model);
            chat->setSettings(settings);
            if (!line.grants().isEmpty())
                chat->permissions().setForChat(Grant::Host, chat->info().allowedHosts + line.grants());
            if (line.has("e2b-id"))
                chat->setCloudSandbox(line.value("e2b-id"));
            return chat;
        });
    });
}

int openWindow(const CommandLine& line)
{
    QApplication::setApplicationDisplayName("Retort");
    useLanguage({});
    theme::install();

    auto opened = Engine::open(folders::data());
    if (!opened)
        printErr(opened.error() + '\n');
    const std::unique_ptr<Engine> engine = StartTrouble::settle(folders::data(), std::move(opened));
    if (!engine)
        return WrongUsage;
    useLanguage(engine->settings()->language);
    const auto session = firstChat(*engine, line);
    if (!session) {
        printErr(session.error() + '\n');
        showMessage(nullptr, session.error());
        QApplication::exec();
        return WrongUsage;
    }
    MainWindow window(*engine, **session);
    if (const Result<ChatSettings> withOptions = applyOptions(line, *engine, engine->settings()->newChats))
        window.newChats().useOptions(*withOptions);
    window.chats().attach(line.attachments());
    if (QCoreApplication::arguments().size() == 1)
        window.chats().showLastChat();
    window.show();
    window.chats().openFiles(line.operands());

    const Terminal terminal;
    QObject::connect(&terminal, &Terminal::interrupted, &window, [] { QApplication::exit(Interrupted); });
    return QApplication::exec();
}

} // namespace

Command windowCommand()
{
    return {.forms = {{"[FILE...]", CommandLine::tr("Open the window, with the files attached to a new chat")}},
            .options = SharedOptions::named({"attach", "work-dir", "chat", "e2b-id"}) + SharedOptions::sandbox() +
                       SharedOptions::access() + SharedOptions::model(),
            .completes = Completes::Files,
            .run = openWindow,
            .needsDisplay = true};
}

} // namespace retort
