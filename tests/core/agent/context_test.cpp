#include "core/agent/context.h"
#include "core/agent/proposals.h"
#include "core/agent/round_cache.h"
#include "tests/support/checks.h"
#include "tests/support/suites.h"

using namespace retort;

class ContextTest : public QObject {
    Q_OBJECT

    static void addRound(ChatLog& log, const QString& code, const RunOutput& output)
    {
        const QString id = QString("c%1").arg(log.entries().size());
        const EntryId reply = log.append(Reply{{.calls = {{id, "execute_code", "{\"code\":\"" + code + "\"}"}}}});
        log.append(RunResult{log.append(Proposal{reply, id, "python", code}), output});
    }

    static QString textOf(const ModelRequest& request)
    {
        QString text;
        for (const Message& message : request.messages)
            text += message.text + message.reply.text + '\n';
        return text;
    }

    const QList<ToolSpec> m_tools{executeCodeTool({"python"})};

private slots:
    void everyRequestFitsAndKeepsTheTaskAndWholePairs()
    {
        ChatLog log;
        log.append(UserMessage{"An old task", {{{"old.csv"}}}});
        log.append(UserMessage{"The task"});
        for (int round = 0; round < 30; ++round) {
            const QString flood = QString(round % 2 ? "z" : "雨7").repeated(round % 7 == 3 ? 250'000 : 50);
            addRound(log, "work()", {.status = RunStatus::Error, .out = flood, .error = QString("clue-%1").arg(round)});
            const ModelRequest request = buildRequest(log, {"System", m_tools, 4096})->request;
            QCOMPARE_LE(estimateTokens(request) + request.maxOutputTokens, 4096);
            QCOMPARE(request.messages.first().role, Message::Role::User);
            for (const QString& needed : {QString("The task"), QString("old.csv"), QString("clue-%1").arg(round)})
                VERIFY_HAS(textOf(request), needed);
            for (qsizetype index = 1; index < request.messages.size(); ++index) {
                const QList<ToolCall>& calls = request.messages[index - 1].reply.calls;
                QCOMPARE(request.messages[index].callId, calls.isEmpty() ? QString() : calls.first().id);
            }
        }
    }

    void aRequestWordsOnlyTheRoundsThatAreNew()
    {
        ChatLog log;
        log.append(UserMessage{"The task"});
        Brief brief{"System", m_tools, 200'000};
        RoundCache rounds;
        const OutputItem chart{.kind = OutputItem::Kind::Image, .forms = {makeForm("image/png", "pixels")}};
        const auto isAsIfNew = [&] {
            const FittedRequest fitted = buildRequest(log, brief, rounds).value();
            return textOf(fitted.request) == textOf(buildRequest(log, brief)->request) &&
                   fitted.tokens == estimateTokens(buildRequest(log, brief)->request);
        };
        for (int round = 0; round < 40; ++round) {
            log.append(UserMessage{"Go on"});
            log.append(RunResult{log.append(Proposal{.language = "python", .code = "mine()"}), {.out = "own"}});
            addRound(log, "f()", {.out = QString("value %1").arg(round), .items = {chart}});
            QVERIFY(isAsIfNew());
            QCOMPARE(rounds.roundsWorded(), round == 0 ? 4 : 3);
        }
        brief.reader.pictures.insert(chart.picture().hash, {{"image/png", "pixels"}, log.entries().constLast().parent});
        QVERIFY(isAsIfNew());
        QCOMPARE(rounds.roundsWorded(), 1);
        // Another branch, on which the same code has not run yet, and then has another result.
        const EntryId proposal = log.entries().constLast().parent;
        log = log.before(log.entries().constLast().id);
        QVERIFY(isAsIfNew());
        log.append(RunStart{proposal});
        log.append(RunResult{proposal, {.out = "another value"}});
        QVERIFY(isAsIfNew());
        brief.tools.clear();
        QVERIFY(isAsIfNew());
        brief.reader.sharing = DataSharing::NamesAndTypes;
        QVERIFY(isAsIfNew());
    }

    void codeTooLongToRepeatStillGetsItsResult()
    {
        ChatLog log;
        log.append(UserMessage{"The task"});
        addRound(log, QString(50'000, 'x'), {.out = "the outcome"});
        VERIFY_HAS(textOf(buildRequest(log, {"System", m_tools, 4096})->request), "the outcome");
    }

    void codeTooLongToRepeatKeepsItsOutputFromAModelThatGetsOnlyNames()
    {
        ChatLog log;
        log.append(UserMessage{"The task"});
        const QString code(50'000, 'x');
        const EntryId reply = log.append(Reply{{.calls = {{"c", "execute_code", "{\"code\":\"" + code + "\"}"}}}});
        const EntryId proposal = log.append(Proposal{reply, "c", "python", code});
        log.append(RunStart{proposal});
        log.append(RunResult{proposal, {.out = "a diagnosis"}});
        const Brief brief{"System", m_tools, 4096, {.sharing = DataSharing::NamesAndTypes}};
        const QString told = textOf(buildRequest(log, brief)->request);
        VERIFY_HAS(told, "has not shared it");
        QVERIFY(!told.contains("diagnosis"));
    }

    void aLongErrorKeepsItsName()
    {
        ChatLog log;
        log.append(UserMessage{"The task"});
        addRound(log, "f()",
                 {.status = RunStatus::Error,
                  .error = QString("  in f\n").repeated(900) + "KeyError: " + QString(9000, 'k')});
        VERIFY_HAS(textOf(buildRequest(log, {"System", m_tools, 4096})->request), "KeyError: kk");
    }

    void aLargeWindowGetsLongOutputWhole()
    {
        ChatLog log;
        log.append(UserMessage{"The task"});
        const QString rows = QString("North, widgets, 1250\n").repeated(3000);
        addRound(log, "f()", {.out = rows, .err = "A warning", .result = "True"});
        VERIFY_HAS(textOf(buildRequest(log, {"System", m_tools, 200'000})->request), rows);
    }

    void anInstallReportsOnlyItsOutcome()
    {
        const QString steps = "Collecting tabulate\n  Downloading tabulate-0.9.0-py3-none-any.whl (35 kB)\n"
                              "Requirement already satisfied: six in /lib (from tabulate) (1.17.0)\n"
                              "Installing collected packages: tabulate\n";
        ChatLog log;
        log.append(UserMessage{"The task"});
        addRound(log, "%pip install tabulate", {.out = steps + "Successfully installed tabulate-0.9.0\n"});
        addRound(log, "print(notes)", {.out = "Collecting stamps\n"});
        const QString told = textOf(buildRequest(log, {"System", m_tools, 8192})->request);
        VERIFY_HAS(told, "stdout:\nSuccessfully installed tabulate-0.9.0");
        VERIFY_HAS(told, "Collecting stamps");
    }

    void aQuestionAboutDataAsksForAFenceOnlyWhereFencesRun()
    {
        ChatLog log;
        log.append(UserMessage{"The mean?", {{.file = {"ages.csv"}, .profile = {{"format", "csv"}}}}});
        VERIFY_HAS(textOf(buildRequest(log, {"System", {}, 4096, {.runsFences = true}})->request), "```python");
        QVERIFY(!textOf(buildRequest(log, {"System", m_tools, 4096})->request).contains("```python"));

        QVERIFY(!textOf(buildRequest(log, {"System", {}, 4096, {.runsFences = true}})->request).contains("plots"));
        log.append(UserMessage{"Draw it", {{.file = {"more.csv"}, .profile = {{"format", "csv"}}}}});
        VERIFY_HAS(textOf(buildRequest(log, {"System", {}, 4096, {.runsFences = true}})->request), "plots the chart");

        addRound(log, "print(1)", {.status = RunStatus::Error});
        QVERIFY(
            !textOf(buildRequest(log, {"System", {}, 4096, {.runsFences = true}})->request).contains("and no code"));
        addRound(log, "print(2)", {});
        VERIFY_HAS(textOf(buildRequest(log, {"System", {}, 4096, {.runsFences = true}})->request), "and no code");
    }

    void aTaskThatCannotFitIsRefusedNotCut()
    {
        ChatLog log;
        log.append(UserMessage{QString(50'000, 'x')});
        VERIFY_HAS(buildRequest(log, {"System", m_tools, 4096}).error(), "4096");
    }

    void withoutToolsCallsAreRetoldAsFences()
    {
        ChatLog log;
        log.append(UserMessage{"The task"});
        addRound(log, "n = 4", {});
        const ModelRequest request = buildRequest(log, {"System", {}, 4096})->request;
        QCOMPARE(request.messages.at(1).reply.text, "```python\nn = 4\n```");
        QVERIFY(request.messages.at(1).reply.calls.isEmpty());
        QCOMPARE(request.messages.at(2).role, Message::Role::User);
        VERIFY_HAS(request.messages.at(2).text, "succeeded without output");
    }
};

RETORT_SUITE(ContextTest)
#include "context_test.moc"
