#include "app/commands.h"
#include "app/report_options.h"
#include "app/shared_options.h"
#include "app/stored_chats.h"
#include "app/terminal.h"
#include "app/terminal_replay.h"
#include "core/base/folders.h"
#include "core/base/text.h"
#include "core/features/export/complete_export.h"
#include "core/features/replay/proven_export.h"
#include "core/session/crash_journal.h"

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
            JsonObject event = exportEvent(id, "zip", m_line.value("out"));
            event["files"] = proof.recipe.filePaths();
            event["replay"] = outcomeNames.nameOf(proof.outcome);
            printJson(event);
        }
        end({}, Success);
    }

    /// An export has no `end` event.
    void end(const QString&, ExitStatus status) override { TerminalReplay::end({}, status); }

    std::unique_ptr<ProvenExport> m_export;
};

QStringList formatNames()
{
    return exportFormatNames.names + QStringList{"docx", "pdf", reportPageName};
}

/// --format, else the ending of --out.
QString formatNameOf(const CommandLine& line)
{
    return (line.has("format") ? line.value("format") : QFileInfo(line.value("out")).suffix()).toLower();
}

/// Returns sentences on what had to be left out.
QFuture<Result<QStringList>> writeChat(const CommandLine& line, const ChatInfo& chat, const ChatLog& log,
                                       DataReader& reader, QObject* owner)
{
    const QString name = formatNameOf(line);
    const ChatFolders places(folders::data(), chat);
    if (const std::optional<ExportFormat> format = exportFormatNames.valueOf(name))
        return writeCompleteExport(chat, log, places, *format, line.value("out"), reader, owner);
    const ReportFormat format = reportFormatNames.valueOf(name).value_or(ReportFormat::Html);
    return writeReportAsAsked(line, {chat, log, places, {}, format, line.value("out")}, reader, owner);
}

Result<> exportOneChat(const CommandLine& line, OpenChats& chats)
{
    const ChatStore& store = chats.store();
    if (!formatNames().contains(formatNameOf(line))) {
        return failure(QCoreApplication::translate("ChatsCommand", "--format must be one of these: %1.")
                           .arg(formatNames().join(", ")));
    }
    // Opening the chat takes up what a crash has left of its last step.
    if (const Result<ChatInfo> found = store.info(line.operands().last());
        found && QFile::exists(CrashJournal::pathIn(ChatFolders(folders::data(), *found).own)))
        std::ignore = chats.open(found->id);
    Result<ChatInfo> chat = store.info(line.operands().last());
    const Result<ChatSettings> settings = chat.and_then([&](ChatInfo info) {
        // Running unconfined is asked for each time.
        if (!backendOf(info.settings.sandbox).isConfined)
            info.settings.sandbox = usualSandbox();
        return line.applyTo(info.settings);
    });
    if (!settings)
        return failure(settings.error());
    chat->settings = *settings;
    const Result<QStringList> gaps = store.log(chat->id).and_then([&](const ChatLog& log) {
        QEventLoop writing;
        const QFuture<Result<QStringList>> written = writeChat(line, *chat, log, *chats.services().data, &writing);
        whenDone(written, &writing, [&](const Result<QStringList>&) { writing.quit(); });
        writing.exec();
        return written.result();
    });
    if (!gaps)
        return failure(gaps.error());
    for (const QString& gap : *gaps) {
        if (line.has("json"))
            printJson({{"type", "notice"}, {"text", gap}});
        else
            printErr(gap + '\n');
    }
    if (line.has("json"))
        printJson(exportEvent(chat->id, formatNameOf(line), line.value("out")));
    return {};
}

int exportChat(const CommandLine& line)
{
    if (line.operands().size() != 1 || line.value("out").isEmpty())
        return refuseOperands(line);
    if (const Result<> free = checkNotTaken(line, line.value("out")); !free) {
        printErr(free.error() + '\n');
        return WrongUsage;
    }
    const std::optional<ExportFormat> format = exportFormatNames.valueOf(formatNameOf(line));
    if (format && (line.has("title") || line.has("appendix"))) {
        printErr(CommandLine::tr("--title and --appendix are for a report: docx, pdf or html-report.") + '\n');
        return WrongUsage;
    }
    if (format == ExportFormat::Zip)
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
         CommandLine::tr("The chat as ipynb, md, html, py or zip, or its report as docx, pdf or html-report (default: "
                         "the ending of --out)"),
         {},
         formatNames()},
        TerminalReplay::reopenHostsOption(),
    };
    return {.name = "chats export",
            .forms = {{"ID --out PATH", CommandLine::tr("Write a chat, or its report, to a file")}},
            .details = CommandLine::tr("A zip's script is first run in a sandbox, to which the other options apply."),
            .options = own + reportOptions() + SharedOptions::output() + SharedOptions::sandbox() +
                       SharedOptions::named({"allow-host", "read-only"}),
            .run = exportChat};
}

} // namespace retort
