#include "app/commands.h"
#include "app/terminal.h"
#include "core/agent/engine.h"
#include "core/base/folders.h"

namespace retort {

int chatsCommand(const CommandLine& line)
{
    if (line.operands() != QStringList{"list"}) {
        printErr(QCoreApplication::translate("ChatsCommand", "Usage: retort chats list") + '\n');
        return WrongUsage;
    }
    const auto chats =
        Engine::open(folders::data()).and_then([](const auto& engine) { return engine->store().list(); });
    if (!chats) {
        printErr(chats.error() + '\n');
        return WrongUsage;
    }
    for (const ChatInfo& chat : *chats) {
        if (line.has("json")) {
            printJson({{"type", "chat"},
                       {"id", chat.id},
                       {"title", chat.title},
                       {"updated", chat.updated.toString(Qt::ISODate)},
                       {"work_dir", ChatFolders(folders::data(), chat).workspace}});
        } else {
            printOut(chat.id + chat.updated.toLocalTime().toString("  yyyy-MM-dd HH:mm  ") + chat.title + '\n');
        }
    }
    return Success;
}

} // namespace retort
