#include "app/commands.h"
#include "app/terminal.h"
#include "core/agent/engine.h"
#include "core/base/folders.h"
#include "core/export/chat_export.h"

namespace retort {
namespace {

Result<> listChats(const CommandLine& line, const ChatStore& store)
{
    const auto chats = store.list();
    if (!chats)
        return failure(chats.error());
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
    return {};
}

/// --format, else the ending of --out.
Result<ExportFormat> formatOf(const CommandLine& line)
{
    const QString name = line.has("format") ? line.value("format") : QFileInfo(line.value("out")).suffix();
    if (const std::optional<ExportFormat> format = exportFormatNames.valueOf(name.toLower()))
        return *format;
    return failure(QCoreApplication::translate("ChatsCommand", "--format must be one of these: %1.")
                       .arg(exportFormatNames.names.join(", ")));
}

Result<> exportOneChat(const CommandLine& line, const ChatStore& store)
{
    const Result<ExportFormat> format = formatOf(line);
    const Result<ChatInfo> chat = store.info(line.operands().last());
    if (!format || !chat)
        return failure(format ? chat.error() : format.error());
    const QString path = line.value("out");
    const BlobStore blobs(ChatFolders(folders::data(), *chat).blobs());
    const Result<QStringList> gaps = store.log(chat->id).and_then(
        [&](const ChatLog& log) { return writeExport({*chat, log, blobs}, *format, path); });
    if (!gaps)
        return failure(gaps.error());
    for (const QString& gap : *gaps) {
        if (line.has("json"))
            printJson({{"type", "notice"}, {"text", gap}});
        else
            printErr(gap + '\n');
    }
    if (line.has("json")) {
        printJson({{"type", "export"},
                   {"id", chat->id},
                   {"format", exportFormatNames.nameOf(*format)},
                   {"path", QFileInfo(path).absoluteFilePath()}});
    }
    return {};
}

} // namespace

int chatsCommand(const CommandLine& line)
{
    const QStringList& operands = line.operands();
    const bool exports = operands.size() == 2 && operands[0] == "export" && !line.value("out").isEmpty();
    if (!exports && operands != QStringList{"list"}) {
        printErr(QCoreApplication::translate("ChatsCommand", "Usage: retort chats list") + '\n' +
                 QCoreApplication::translate("ChatsCommand",
                                             "or: retort chats export ID --format ipynb|md|html|py|zip --out PATH") +
                 '\n');
        return WrongUsage;
    }
    const Result<> done = Engine::open(folders::data()).and_then([&](const auto& engine) {
        return exports ? exportOneChat(line, engine->store()) : listChats(line, engine->store());
    });
    if (!done)
        printErr(done.error() + '\n');
    return done ? Success : WrongUsage;
}

} // namespace retort
