#include "core/chat/log_queries.h"
#include "core/features/export/chat_export.h"
#include "core/features/replay/replayer.h"
#include "core/files/restore.h"
#include "core/session/edit_review.h"
#include "core/session/variables_plan.h"
#include "tests/support/chat_bench.h"
#include "tests/support/e2b_stand_in.h"
#include "tests/support/file_tree.h"
#include "tests/support/suites.h"
#include "tests/support/test_engine.h"
#include "tests/support/test_python.h"

#include <QDir>

using namespace retort;
using namespace retort::testing;

/// An edit on its way through a chat.
class EditsTest : public QObject {
    Q_OBJECT

    static inline const QByteArray rates = "OWNER = 'Adaline'\r\nRATE = 7\r\n";
    static inline const QString raise = "rates.py\n<<<<<<< SEARCH\nRATE = 7\n=======\nRATE = 19\n>>>>>>> REPLACE\n"
                                        "notes/why.md\n<<<<<<< SEARCH\n=======\nThe law.\n>>>>>>> REPLACE";

    struct RatesProject : ChatBench {
        explicit RatesProject(const QString& edit = raise)
            : ChatBench({{.calls = {edit}, .language = "edit"}, {"Done."}})
        {
            QDir().mkpath(folder.filePath("project"));
            chat = engine->chats().create(chat->settings(), folder.filePath("project"));
            put(inWorkspace("rates.py"), rates);
        }
    };

private slots:
    void theUserSeesADiffAndUndoTakesItBack()
    {
        RatesProject bench;
        const FileTree before = treeAt(bench.inWorkspace(""));
        QVERIFY(bench.ask("Raise the rate"));
        VERIFY_HAS(bench.lastRequest(), "<<<<<<< SEARCH");
        VERIFY_HAS(bench.lastRequest(), R"("edit")");
        const EntryId edit = bench.chat->reviewing();
        const QString diff = bench.chat->edits().planOf(raise)->diff;
        VERIFY_HAS(diff, " OWNER = 'Adaline'\n-RATE = 7\n+RATE = 19\n");
        QCOMPARE(treeAt(bench.inWorkspace("")), before);

        QVERIFY(bench.approve());
        QCOMPARE(contents(bench.inWorkspace("rates.py")), "OWNER = 'Adaline'\r\nRATE = 19\r\n");
        VERIFY_HAS(bench.lastRequest(), R"(The edit was applied.\nfiles:\nadded notes/why.md\nmodified rates.py)");
        QVERIFY(!bench.lastRequest().contains("Adaline"));
        bench.reopen();
        QCOMPARE(bench.all<RunResult>().first().diff, diff);
        QVERIFY(!bench.chat->history().lacksVariables());
        QCOMPARE(lastStartedRun(bench.chat->log()), 0);

        const QFuture<Result<RestorePlan>> plan = bench.chat->history().planUndo(edit);
        QVERIFY(eventually([&] { return plan.isFinished(); }));
        QVERIFY(plan.result()->needsNoQuestion());
        QVERIFY(bench.chat->history().undo(edit, *plan.result()) && bench.settle());
        QCOMPARE(treeAt(bench.inWorkspace("")), before);
    }

    void aFileThatChangedSinceTheReviewIsLeftAlone()
    {
        const RatesProject bench;
        QVERIFY(bench.ask("Raise the rate"));
        put(bench.inWorkspace("rates.py"), rates + "MINE = 1\r\n");
        const FileTree before = treeAt(bench.inWorkspace(""));
        QVERIFY(bench.approve());
        QCOMPARE(treeAt(bench.inWorkspace("")), before);
        VERIFY_HAS(bench.lastRequest(), "changed after the edit was shown");
    }

    void theUsersVersionNeedsADiffOfItsOwn()
    {
        RatesProject bench;
        QVERIFY(bench.ask("Raise the rate"));
        bench.reopen();
        const QString own = QString(raise).replace("19", "20");
        QVERIFY(!bench.chat->approve(bench.chat->reviewing(), own));
        bench.chat->edits().follow(own);
        QVERIFY(eventually([&] { return bench.chat->edits().planOf(own) != nullptr; }));
        QVERIFY(bench.chat->approve(bench.chat->reviewing(), own) && bench.settle());
        VERIFY_HAS(QString(contents(bench.inWorkspace("rates.py"))), "RATE = 20");
    }

    void approvingSeveralStopsBeforeAnEdit()
    {
        RatesProject bench;
        // Neither call names its language.
        bench.server.setReplies({{.calls = {"1", "2", raise, "3"}}, {"Done."}});
        QVERIFY(bench.ask("Go"));
        QVERIFY(bench.chat->approveAll(bench.chat->reviewing(), "1") && bench.settle());
        QCOMPARE(bench.statuses(), "ok ok");
        QCOMPARE(bench.chat->log().cell(bench.chat->reviewing()).proposal->language, "edit");

        ChatLog log = bench.chat->log();
        log.append(Decision{bench.chat->reviewing()});
        QVERIFY(std::holds_alternative<step::WaitForUser>(nextStep(log, {})));
    }

    void aRefusalQuotesTheFileOnlyWhereCodeCouldReadIt_data()
    {
        QTest::addColumn<bool>("isAutomatic");
        QTest::addColumn<bool>("namesOnly");
        QTest::newRow("asking first") << false << false;
        QTest::newRow("automatic") << true << false;
        QTest::newRow("names only") << true << true;
    }

    void aRefusalQuotesTheFileOnlyWhereCodeCouldReadIt()
    {
        QFETCH(bool, isAutomatic);
        QFETCH(bool, namesOnly);
        const RatesProject bench("rates.py\n<<<<<<< SEARCH\nOWNER =\n=======\n>>>>>>> REPLACE");
        if (isAutomatic)
            bench.runAutomatically();
        if (namesOnly)
            bench.change([](ChatSettings& settings) { settings.sharing = DataSharing::NamesAndTypes; });
        QVERIFY(bench.ask("Go"));
        QCOMPARE(bench.chat->reviewing(), 0);
        if (namesOnly) {
            QCOMPARE(bench.all<TurnEnd>().last().reason, TurnEnd::Reason::OutputWaits);
            bench.chat->resume(Resume::Output::Withheld);
            QVERIFY(eventually([&] { return bench.all<Reply>().size() == 2; }));
        }
        VERIFY_HAS(bench.lastRequest(), "The edit was refused.");
        QCOMPARE(bench.lastRequest().contains("A SEARCH part was not found in rates.py"), !namesOnly);
        QCOMPARE(bench.lastRequest().contains("closest at line 1"), !namesOnly);
        QCOMPARE(bench.lastRequest().contains("Adaline"), isAutomatic && !namesOnly);
    }

    void aFenceIsAnEditToo()
    {
        RatesProject bench;
        const QString docstring = "rates.py\n<<<<<<< SEARCH\nRATE = 19\n=======\nRATE = 19  # \"\"\"\n>>>>>>> REPLACE";
        bench.server.setReplies(
            {{"```python\n" + raise + "\n```\n```edit\n" + docstring + "\n```\n```text\nx\n```"}, {"Done."}});
        bench.runAutomatically();
        bench.change([](ChatSettings& settings) { settings.mode = ProposalMode::Fences; });
        QVERIFY(bench.ask("Go"));
        QCOMPARE(bench.statuses(), "ok ok");
        QVERIFY(contents(bench.inWorkspace("rates.py")).endsWith("19  # \"\"\"\r\n"));
    }

    void aSecretBesideTheChangeIsNotStored()
    {
        const RatesProject bench;
        put(bench.inWorkspace(".env"), "API_TOKEN=Adaline\n");
        bench.runAutomatically();
        QVERIFY(bench.ask("Go"));
        VERIFY_HAS(bench.all<RunResult>().first().diff, "OWNER = '[masked]'");
        QVERIFY(contents(bench.inWorkspace("rates.py")).contains("Adaline"));
    }

    void codeSeesItOnEveryBackend_data()
    {
        QTest::addColumn<SandboxKind>("kind");
        for (const SandboxKind kind : {SandboxKind::Local, SandboxKind::Host, SandboxKind::Docker, SandboxKind::E2b})
            QTest::newRow(qPrintable(QString(backendOf(kind).name))) << kind;
    }

    void codeSeesItOnEveryBackend()
    {
        QFETCH(SandboxKind, kind);
        NEEDS_SANDBOX(kind);
        const RatesProject bench;
        if (kind == SandboxKind::Docker)
            REQUIRE_TEST_ENGINE();
        if (kind == SandboxKind::E2b)
            qputenv("E2B_API_KEY", e2b::useStandIn().toUtf8());
        bench.change([kind](ChatSettings& settings) {
            settings.sandbox = kind;
            settings.image = kind == SandboxKind::Docker ? testImage() : QString();
            settings.allowList.use = AllowList::Use::Never;
        });
        QVERIFY(bench.run("import rates\nprint(rates.RATE)"));
        QVERIFY(bench.ask("Raise the rate") && bench.approve());
        QVERIFY(bench.run("print(rates.RATE, open('notes/why.md').read())"));
        QCOMPARE(bench.statuses(), "ok ok ok");
        QCOMPARE(bench.all<RunResult>().first().output.out + bench.all<RunResult>().last().output.out,
                 "7\n19 The law.\n\n");
    }

    void replayRebuildAndScriptRepeatIt()
    {
        NEEDS(LocalSandbox);
        const RatesProject bench;
        QVERIFY(bench.ask("Raise the rate") && bench.approve());
        QVERIFY(bench.run("exec(open('rates.py').read())\nprint(RATE)"));
        const ChatSession& chat = *bench.chat;

        Replayer replayer({chat.info(), chat.log(), chat.folders()}, chat.services());
        QList<bool> matches;
        connect(&replayer, &Replayer::compared, this,
                [&](qsizetype, const RunResult&, const RunComparison& comparison) { matches << comparison.matches(); });
        const QFuture<Result<>> replayed = replayer.start();
        QVERIFY(eventually([&] { return replayed.isFinished(); }));
        QCOMPARE(matches, QList<bool>({true, true}));

        QDir().mkpath(bench.folder.filePath("elsewhere"));
        put(bench.folder.filePath("elsewhere/rates.py"), rates);
        const ExportSource source{chat.info(), chat.log(), chat.runner().blobs()};
        QVERIFY(writeExport(source, ExportFormat::Script, bench.folder.filePath("chat.py")));
        QCOMPARE(runTestPython({bench.folder.filePath("chat.py")}, bench.folder.filePath("elsewhere")), "19\n");
        QVERIFY(writeExport(source, ExportFormat::Markdown, bench.folder.filePath("chat.md")));
        VERIFY_HAS(QString(contents(bench.folder.filePath("chat.md"))), "-RATE = 7\n+RATE = 19");

        QCOMPARE(VariablesPlan::toRebuild(chat.log(), SandboxKind::Local).steps.size(), 1);
        bench.chat->restartSandbox();
        bench.chat->history().rebuildVariables({});
        QVERIFY(bench.settle() && bench.run("print(RATE)"));
        QCOMPARE(bench.all<RunResult>().last().output.out, "19\n");
    }

    void theAllowListLeavesOnlyPython()
    {
        const RatesProject bench;
        bench.runAutomatically();
        bench.change([](ChatSettings& settings) { settings.allowList.use = AllowList::Use::Always; });
        QVERIFY(bench.ask("Go"));
        QVERIFY(!bench.server.requests().first().dump().contains("SEARCH"));
        QCOMPARE(bench.statuses(), "blocked");
        QCOMPARE(contents(bench.inWorkspace("rates.py")), rates);
    }
};

RETORT_SUITE(EditsTest)
#include "edits_test.moc"
