#include "app/commands.h"
#include "app/shared_options.h"
#include "app/stored_chats.h"
#include "app/terminal.h"
#include "app/terminal_replay.h"
#include "core/base/folders.h"
#include "core/base/text.h"
#include "core/features/export/chat_export.h"
#include "core/features/replay/proven_export.h"
#include "core/session/crash_journal.h"
#include "core/session/run_pictures.h"

#include <QEventLoop>

namespace retort {
namespace {

/// A zip comes with a replay of the script in it.
class ZipExport : public TerminalReplay {
public:
    using TerminalReplay::TerminalReplay;

private:
    void begin(const ReplayPlan& plan) override
    {
        const ExportSource source{plan.chat, plan.log, BlobStore(plan.folders.blobs()),
                                  StoredResults(plan.folders.results)};
        if (const QStringList files = recipeOf(source).filePaths(); !files.isEmpty()) {
            m_reporter->notice(CommandLine::tr("The zip will hold these files of the chat:") + "\n  " +
                               revealHidden(files.join("\n  ")));
        }
        m_export = std::make_unique<ProvenExport>(plan, services(), m_line.value("out"));
        m_cancel = [this] { m_export->cancel(); };
        connect(m_export.get(), &ProvenExport::progressed, this, [](const QString& text) { printErr(text + '\n'); });
        whenDone(m_export->start(), this, [this, id = plan.chat.id](const Result<QStringList>& gaps) {
            if (gaps)
                return report(id, *gaps);
            printErr(gaps.error() + '\n');
            end({}, m_interrupted ? Interrupted : WrongUsage);
        });
    }

    void report(const QString& id, const QStringList& gaps)
    {
        static const EnumNames<ScriptProof::Outcome> outcomeNames{
            {"not_replayed", "matches", "differs", "not_compared"}};
        const ScriptProof& proof = m_export->proof();
        tell(gaps + QStringList{proof.verdict()} + proof.findings);
        if (m_line.has("json")) {
            printJson({{"type", "export"},
                       {"id", id},
                       {"format", "zip"},
                       {"path", QFileInfo(m_line.value("out")).absoluteFilePath()},
                       {"files", proof.recipe.filePaths()},
                       {"replay", outcomeNames.nameOf(proof.outcome)}});
        }
        end({}, Success);
    }

    /// An export has no `end` event.
    void end(const QString&, ExitStatus status) override { TerminalReplay::end({}, status); }

    std::unique_ptr<ProvenExport> m_export;
};

/// --format, else the ending of --out.
Result<ExportFormat> formatOf(const CommandLine& line)
{
    const QString name = line.has("format") ? line.value("format") : QFileInfo(line.value("out")).suffix();
    if (const std::optional<ExportFormat> format = exportFormatNames.valueOf(name.toLower()))
        return *format;
    return failure(QCoreApplication::translate("ChatsCommand", "--format must be one of these: %1.")
                       .arg(exportFormatNames.names.join(", ")));
}

Result<> exportOneChat(const CommandLine& line, OpenChats& chats)
{
    const ChatStore& store = chats.store();
    const Result<ExportFormat> format = formatOf(line);
    // Opening the chat takes up what a crash has left of its last step.
    if (const Result<ChatInfo> found = store.info(line.operands().last());
        found && QFile::exists(CrashJournal::pathIn(ChatFolders(folders::data(), *found).own)))
        std::ignore = chats.open(found->id);
    const Result<ChatInfo> chat = store.info(line.operands().last());
    if (!format || !chat)
        return failure(format ? chat.error() : format.error());
    const QString path = line.value("out");
    const ChatFolders places(folders::data(), *chat);
    const Result<QStringList> gaps = store.log(chat->id).and_then([&](const ChatLog& log) {
        QEventLoop drawing;
        const QFuture<ChatLog> pictured = withAllPictures(log, places, &drawing);
        whenDone(pictured, &drawing, [&](const ChatLog&) { drawing.quit(); });
        drawing.exec();
        return writeExport({*chat, pictured.result(), BlobStore(places.blobs())}, *format, path);
    });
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

int exportChat(const CommandLine& line)
{
    if (line.operands().size() != 1 || line.value("out").isEmpty())
        return refuseOperands(line);
    if (const QFileInfo target(line.value("out")); target.isFile() && !line.has("overwrite")) {
        printErr(
            CommandLine::tr("%1 exists already. Choose another name, or give --overwrite.").arg(line.value("out")) +
            '\n');
        return WrongUsage;
    }
    if (formatOf(line) == ExportFormat::Zip)
        return ZipExport(line).exec(line.operands().first());
    return readHistory([&](OpenChats& chats) { return exportOneChat(line, chats); });
}

} // namespace

Command chatsExportCommand()
{
    const QList<Option> own{
        {"out", "PATH", CommandLine::tr("The file to write"), Completes::Files},
        {"overwrite", {}, CommandLine::tr("Replace that file if it exists")},
        {"format",
         "FORMAT",
         CommandLine::tr("ipynb, md, html, py or zip (default: the ending of --out)"),
         {},
         exportFormatNames.names},
        TerminalReplay::reopenHostsOption(),
    };
    return {.name = "chats export",
            .forms = {{"ID --out PATH", CommandLine::tr("Write a chat to a file")}},
            .details = CommandLine::tr("A zip's script is first run in a sandbox, to which the other options apply."),
            .options = own + SharedOptions::output() + SharedOptions::sandbox() +
                       SharedOptions::named({"allow-host", "read-only"}),
            .run = exportChat};
}

} // namespace retort
