#include "app/chat_options.h"
#include "app/commands.h"
#include "app/report_options.h"
#include "app/run_event.h"
#include "app/shared_options.h"
#include "app/terminal_replay.h"
#include "core/agent/run_report.h"
#include "core/features/replay/new_data_run.h"
#include "core/features/replay/replayer.h"
#include "core/sandbox/backend.h"
#include "core/session/turn_events.h"

namespace retort {
namespace {

class ReplayCommand : public TerminalReplay {
    Q_DECLARE_TR_FUNCTIONS(retort::ReplayCommand)

public:
    using TerminalReplay::TerminalReplay;

private:
    void begin(const ReplayPlan& plan) override
    {
        const bool onNewData = !m_line.attachments().isEmpty() || m_line.has("query-again") || m_line.has("answer") ||
                               m_line.has("report");
        if (onNewData && m_line.attachments().isEmpty() && !NewDataRun::hasQueries(plan))
            return fail(tr("This chat has queried no database, so name its new data with --attach."), WrongUsage);
        if (const Result<> allowed = plan.check(); !allowed && (onNewData || !plan.steps.isEmpty()))
            return fail(allowed.error(), WrongUsage);
        if (!onNewData)
            return replay(plan);
        const Result<ReplayPlan> ready = checkReport().and_then([&] { return withModel(plan); });
        ready ? checkNewData(*ready) : fail(ready.error(), WrongUsage);
    }

    std::optional<ReportFormat> reportFormat() const
    {
        return reportFormatNames.valueOf(QFileInfo(m_line.value("report")).suffix().toLower());
    }

    /// Before the work, which may be long and cost money.
    Result<> checkReport() const
    {
        const QString path = m_line.value("report");
        const std::optional<ReportFormat> format = reportFormat();
        if (!m_line.has("report"))
            return {};
        if (!format)
            return failure(tr("--report takes a file that ends in .docx, .pdf or .html."));
        if (const QFileInfo target(path); !target.dir().exists() || target.isDir())
            return failure(tr("Cannot write %1: its folder is missing, or it is a folder.").arg(path));
        return checkNotTaken(m_line, path).and_then([&] { return checkReportFormat(*format); });
    }

    Result<ReplayPlan> withModel(ReplayPlan plan)
    {
        const bool isAsked = m_line.has("answer") || (m_line.has("report") && !m_line.has("no-answer"));
        if (!isAsked || !NewDataRun::hasAnswers(plan))
            return plan;
        m_answers = NewDataRun::Answers::Anew;
        return applyOptions(m_line, *m_engine, plan.settings).and_then([&](const ChatSettings& settings) {
            plan.settings = settings;
            if (settings.model)
                useKeyOfNamedServer(m_line, *m_engine, *settings.model);
            return NewDataRun::checkAnswering(plan).transform([&] { return plan; });
        });
    }

    void replay(const ReplayPlan& plan)
    {
        m_replayer = std::make_unique<Replayer>(plan, services());
        m_cancel = [this] { m_replayer->cancel(); };
        if (m_line.has("json"))
            printJson({{"type", "chat"}, {"id", plan.chat.id}, {"work_dir", m_replayer->folders().workspace}});
        if (!plan.isConfined())
            m_reporter->notice(tr("Warning: host mode is unconfined. Code can read and change your files and use the "
                                  "network, as you can."));
        else if (!backendOf(plan.chat.settings.sandbox).isConfined && !m_line.has("sandbox"))
            m_reporter->notice(tr("This chat ran unconfined, and is replayed in the local sandbox. To run it "
                                  "unconfined again, give --sandbox host."));
        tell(plan.leftOut);
        m_tally.notCompared = plan.cutShort;
        connect(m_replayer.get(), &Replayer::progressed, this, [](const QString& text) { printErr(text + '\n'); });
        connect(m_replayer.get(), &Replayer::compared, this,
                [this, plan](qsizetype index, const RunResult& result, const RunComparison& comparison) {
                    report(plan.steps, index, result, comparison,
                           savePictures(result, plan.folders, plan.folders.reruns + "/pictures"));
                });
        whenDone(m_replayer->start(), this, [this, plan](const Result<>& outcome) {
            if (m_interrupted)
                return end("interrupted", Interrupted);
            if (!outcome)
                return fail(outcome.error(), Unavailable);
            m_reporter->notice(plan.check().error_or(m_tally.summary()));
            end("done", m_tally.differing + m_tally.notCompared > 0 ? FellShort : Success);
        });
    }

    void checkNewData(const ReplayPlan& plan)
    {
        m_check = std::make_unique<NewDataCheck>(plan, m_engine->data(), m_line.attachments());
        whenDone(m_check->start(), this, [this, plan](const Result<NewData>& data) {
            if (!data)
                return fail(data.error(), WrongUsage);
            QStringList findings;
            for (const Substitute& substitute : data->substitutes)
                findings << substitute.describe() << substitute.changes.problems << substitute.changes.notes;
            if (data->hasProblems() && !m_line.has("yes")) {
                tell(findings);
                return fail(tr("Nothing was run, because the code may fail on this data or misread it. To run it all "
                               "the same, give --yes."),
                            WrongUsage);
            }
            runOnNewData(plan, *data, findings);
        });
    }

    void runOnNewData(const ReplayPlan& plan, const NewData& data, const QStringList& findings)
    {
        ChatSession* chat = m_engine->chats().create(plan.settings);
        if (const Result<> used = useToolFile(m_line, *m_engine, *chat); !used)
            return fail(used.error(), WrongUsage);
        if (const Result<> used = useDatabases(m_line, *m_engine, *chat); !used)
            return fail(used.error(), WrongUsage);
        Audience audience = audienceForCommands(m_line);
        audience.hosts = plan.hosts;
        chat->permissions().setAudience(audience);
        auto* run = new NewDataRun(plan, data, *chat, m_answers);
        m_cancel = [run] { run->stop(); };
        connect(run, &NewDataRun::prepared, this, [=, this](const QStringList& gaps) {
            m_reporter->chat(*chat);
            tell(findings + gaps + plan.leftOut);
            const auto* events = new TurnEvents(*chat, TurnEvents::Timing::AtOnce, run);
            connect(events, &TurnEvents::noticed, this, [this](const QString& text) { m_reporter->notice(text); });
            connect(events, &TurnEvents::replied, this,
                    [this, chat](EntryId id) { m_reporter->reply(chat->log(), id); });
        });
        connect(run, &NewDataRun::compared, this,
                [this, run, chat](qsizetype index, const RunResult& result, const RunComparison& comparison) {
                    report(run->steps(), index, result, comparison,
                           savePictures(result, chat->folders(), chat->folders().own));
                });
        whenDone(run->start(), this, [this, chat](const NewDataRun::Outcome& outcome) {
            const auto& [ending, text, moved] = outcome;
            if (ending != NewDataRun::Ending::Done && m_line.has("report"))
                m_reporter->notice(tr("No report is written, since the run did not finish."));
            if (ending == NewDataRun::Ending::Unavailable)
                return fail(text, Unavailable);
            if (m_interrupted)
                return end("interrupted", Interrupted);
            if (!text.isEmpty())
                m_reporter->notice(text);
            if (ending != NewDataRun::Ending::Done)
                return end("done", FellShort);
            if (m_line.has("json"))
                printJson(movedEvent(moved));
            if (const std::optional<ReportFormat> format = reportFormat())
                return saveReport(*chat, *format);
            end("done", Success);
        });
    }

    static JsonObject movedEvent(const MovedFigures& moved)
    {
        JsonArray figures;
        for (const MovedFigures::Move& move : moved.moves)
            figures << JsonObject{{"label", move.label}, {"old", move.before}, {"new", move.now}};
        return {{"type", "moved"}, {"figures", figures}, {"unchanged", qint64(moved.unchanged)}};
    }

    void saveReport(const ChatSession& chat, ReportFormat format)
    {
        m_cancel = {};
        const ReportJob job{chat.info(), chat.log(), chat.folders(), {}, format, m_line.value("report")};
        whenDone(writeReportAsAsked(m_line, job, chat.data(), this), this,
                 [this, job](const Result<QStringList>& gaps) {
                     if (!gaps)
                         return fail(gaps.error(), FellShort);
                     tell(*gaps + QStringList{tr("The report is in %1").arg(job.path)});
                     const QString name =
                         job.format == ReportFormat::Html ? reportPageName : reportFormatNames.nameOf(job.format);
                     if (m_line.has("json"))
                         printJson(exportEvent(job.chat.id, name, job.path));
                     end("done", Success);
                 });
    }

    void report(const QList<RerunStep>& steps, qsizetype index, const RunResult& result,
                const RunComparison& comparison, const PicturePaths& pictures)
    {
        const Cell cell{.id = steps[index].id, .proposal = &steps[index].proposal, .result = &result};
        const QString name = cellName(cell.code());
        const QString verdict =
            (comparison.matches()               ? tr("Run %L1 of %L2, %3, matches.")
             : comparison.differences.isEmpty() ? tr("Run %L1 of %L2, %3, was not compared in full.")
                                                : tr("Run %L1 of %L2, %3, differs."))
                .arg(index + 1)
                .arg(steps.size())
                .arg(name);
        m_tally.add(comparison);
        if (m_line.has("json")) {
            JsonObject event = runEvent(cell, pictures);
            event["matches"] = comparison.matches();
            event["differences"] = JsonArray(comparison.differences);
            event["not_compared"] = JsonArray(comparison.notCompared);
            printJson(event);
            tell(comparison.remarks);
        } else {
            m_reporter->run(cell, pictures);
            m_reporter->notice((QStringList{verdict} + comparison.findings()).join("\n  "));
        }
        for (const Contact& contact : result.contacts) {
            if (contact.outcome != Contact::Outcome::Allowed)
                m_reporter->notice(describe(contact));
        }
    }

    std::unique_ptr<Replayer> m_replayer;
    std::unique_ptr<NewDataCheck> m_check;
    ReplayTally m_tally;
    NewDataRun::Answers m_answers = NewDataRun::Answers::None;
};

int replayStoredChat(const CommandLine& line)
{
    ReplayCommand command(line);
    if (line.operands().size() != 1)
        return command.refuse(ReplayCommand::tr("Name the chat: retort replay ID [--attach FILE]..."));
    return command.exec(line.operands().first());
}

} // namespace

Command replayCommand()
{
    const QList<Option> own{
        {"attach",
         "FILE",
         CommandLine::tr("Run on this file in place of an input, as a new chat; repeatable"),
         Completes::Files,
         {},
         true},
        {"query-again", {}, CommandLine::tr("Run as a new chat that asks its databases afresh, as --attach does too")},
        {"yes", {}, CommandLine::tr("Run on new data even if its columns do not fit")},
        {"answer", {}, CommandLine::tr("On new data, have the model write the answers anew")},
        {"report", "FILE", CommandLine::tr("As --answer, and then write the report: .docx, .pdf or .html"),
         Completes::Files},
        {"no-answer", {}, CommandLine::tr("Write that report with no model, and so with no answers")},
        {"overwrite", {}, CommandLine::tr("Replace that file if it exists")},
        TerminalReplay::reopenHostsOption(),
    };
    return {.name = "replay",
            .forms = {{"ID", CommandLine::tr("Run the chat's code again, and compare; with --attach, on new data")}},
            .options =
                own + reportOptions() + SharedOptions::output() + SharedOptions::sandbox() + SharedOptions::access() +
                SharedOptions::named({"profile", "provider", "base-url", "model", "effort", "anthropic-workspace"}),
            .run = replayStoredChat};
}

} // namespace retort
