#include "app/chat_options.h"
#include "app/commands.h"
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
        const bool onNewData = !m_line.attachments().isEmpty() || m_line.has("query-again");
        if (const Result<> allowed = plan.check(); !allowed && (onNewData || !plan.steps.isEmpty()))
            return fail(allowed.error(), WrongUsage);
        onNewData ? checkNewData(plan) : replay(plan);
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
        auto* run = new NewDataRun(plan, data, *chat);
        m_cancel = [run] { run->stop(); };
        connect(run, &NewDataRun::prepared, this, [=, this](const QStringList& gaps) {
            m_reporter->chat(*chat);
            tell(findings + gaps + plan.leftOut);
        });
        connect(new TurnEvents(*chat, TurnEvents::Timing::AtOnce, run), &TurnEvents::noticed, this,
                [this](const QString& text) { m_reporter->notice(text); });
        connect(run, &NewDataRun::compared, this,
                [this, run, chat](qsizetype index, const RunResult& result, const RunComparison& comparison) {
                    report(run->steps(), index, result, comparison,
                           savePictures(result, chat->folders(), chat->folders().own));
                });
        whenDone(run->start(), this, [this](const NewDataRun::Outcome& outcome) {
            const auto& [ending, text] = outcome;
            if (ending == NewDataRun::Ending::Unavailable)
                return fail(text, Unavailable);
            if (m_interrupted)
                return end("interrupted", Interrupted);
            if (!text.isEmpty())
                m_reporter->notice(text);
            end("done", ending == NewDataRun::Ending::Done ? Success : FellShort);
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
        TerminalReplay::reopenHostsOption(),
    };
    return {.name = "replay",
            .forms = {{"ID", CommandLine::tr(
                                 "Run the chat's code again with no model, and compare; with --attach, on new data")}},
            .options = own + SharedOptions::output() + SharedOptions::sandbox() + SharedOptions::access(),
            .run = replayStoredChat};
}

} // namespace retort
