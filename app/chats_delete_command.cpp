#include "app/commands.h"
#include "app/shared_options.h"
#include "app/stored_chats.h"
#include "app/terminal.h"
#include "core/base/async.h"
#include "core/sandbox/backend.h"

#include <QEventLoop>
#include <QThreadPool>

namespace retort {
namespace {

/// Removing a chat only begins this, and the program would end first.
void endCloudSandbox(const OpenChats& chats, const QString& id)
{
    const QList<ChatInfo> others = chats.store().list().value_or(QList<ChatInfo>());
    if (id.isEmpty() || std::ranges::contains(others, id, &ChatInfo::cloudSandbox))
        return;
    QEventLoop loop;
    const auto discard = [&](const QString& key) { return usualCloud().discard(key, id, &loop); };
    whenDone(chain(chats.services().keys->forCloud(), &loop, discard), &loop, [&](const Result<>& ended) {
        if (!ended)
            printErr(ended.error() + '\n');
        loop.quit();
    });
    loop.exec();
}

int deleteChat(const CommandLine& line)
{
    if (line.operands().size() != 1)
        return refuseOperands(line);
    return readHistory([&](OpenChats& chats) {
        return chats.store().info(line.operands().first()).and_then([&](const ChatInfo& chat) {
            return chats.remove(chat.id).transform([&] {
                endCloudSandbox(chats, chat.cloudSandbox);
                // Its folders are removed in the background.
                QThreadPool::globalInstance()->waitForDone();
                if (line.has("json"))
                    printJson({{"type", "deleted"}, {"id", chat.id}});
                else
                    printErr(CommandLine::tr("Chat %1 is deleted.").arg(chat.id) + '\n');
            });
        });
    });
}

} // namespace

Command chatsDeleteCommand()
{
    return {.name = "chats delete",
            .forms = {{"ID", CommandLine::tr("Delete a chat and its files")}},
            .details = CommandLine::tr("A folder of yours that it worked in stays as it is."),
            .options = SharedOptions::output(),
            .run = deleteChat};
}

} // namespace retort
