#include "tests/support/chat_bench.h"
#include "tests/support/suites.h"
#include "tests/support/system_calls.h"

#include <QScopeGuard>

using namespace retort;
using namespace retort::testing;

class HistoryTest : public QObject {
    Q_OBJECT

    static Result<> allowAlways(Engine& engine, const QStringList& hosts)
    {
        return engine.settings().change([&](AppSettings& values) { values.allowedHosts = hosts; });
    }

private slots:
    void eachPictureIsPreviewedOnce()
    {
        const ChatBench bench;
        const QList<std::pair<QString, int>> cells{
            {"import matplotlib.pyplot as plt; plt.plot([1, 2]); plt.show()", 1},
            {"f, ax = plt.subplots(); ax.plot([3, 1]); f.savefig('a.png'); f.savefig('a.svg'); plt.show(); f", 1},
            {"plt.plot([2, 0]); plt.show(); plt.savefig('blank.png')", 1},
            {"open('fake.png', 'w').write('not a picture')", 0}};
        for (const auto& [code, previews] : cells) {
            QVERIFY(bench.run(code));
            QCOMPARE(picturesOf(bench.all<RunResult>().last().output.items).size(), previews);
        }
    }

    void anOldTurnKeepsItsOldPicture()
    {
        ChatBench bench;
        const QString draw = "open('chart.svg', 'w').write('<svg fill=\"%1\"/>')";
        QVERIFY(bench.run(draw.arg("#f00")));
        QVERIFY(bench.run(draw.arg("#00f")));
        bench.reopen();
        const auto shown = [&](int turn) {
            return bench.chat->runner()
                .blobs()
                .read(picturesOf(bench.all<RunResult>().at(turn).output.items).value(0).hash, 99)
                .value();
        };
        QVERIFY(shown(0).contains("#f00"));
        QVERIFY(shown(1).contains("#00f"));
    }

    void quittingKeepsTheReplyAndOutputSoFar()
    {
        ChatBench bench({{.text = "Half a thought", .hold = true}});
        bench.chat->send("Go");
        QVERIFY(eventually([&] { return bench.chat->responder().partial().text == "Half a thought"; }));
        bench.reopen();
        QCOMPARE(bench.all<Reply>().last().content.text, "Half a thought");
        QVERIFY(bench.chat->runCode("python", "import time; print('so far', flush=True); time.sleep(900)"));
        QVERIFY(bench.waitForOutput("so far"));
        bench.reopen();
        VERIFY_HAS(bench.all<RunResult>().last().output.console, "so far");
        QCOMPARE(bench.chat->activity(), ChatSession::Activity::Idle);
    }

    void aFullDiskStopsTheChatAndLosesNothing()
    {
        NEEDS(FileSizeLimit);
        ChatBench bench({{.text = "Worth keeping", .calls = {"open('ran', 'w')"}, .hold = true}, {.text = "Done."}});
        bench.runAutomatically();
        bench.chat->send("Go");
        QVERIFY(eventually([&] { return bench.server.requests().size() == 1; }));
        {
            const WriteLimit fullDisk(0);
            bench.server.release();
            QVERIFY(bench.settle());
        }
        VERIFY_HAS(bench.chat->saveProblem(), "disk space");
        QVERIFY(!QFile::exists(bench.inWorkspace("ran")));
        bench.chat->advance();
        QVERIFY(bench.settle());
        bench.reopen();
        QCOMPARE(bench.all<Reply>().first().content.text, "Worth keeping");
        QCOMPARE(bench.statuses(), "ok");
    }

    void aChatHasOneWriter()
    {
        const ChatBench bench;
        QVERIFY(bench.run("1"));
        const auto other = Engine::open(bench.home()).value();
        ChatSession* second = other->chats().open(bench.chat->info().id).value();
        QCOMPARE(second->log().entries().size(), bench.chat->log().entries().size());
        VERIFY_HAS(second->runCode("python", "2").error(), "another Retort");
        VERIFY_HAS(other->chats().remove(bench.chat->info().id).error(), "another Retort");
    }

    void aRevokedHostStaysRevokedWhenAnotherProgramSaves()
    {
        const ChatBench bench;
        QVERIFY(allowAlways(*bench.engine, {"old.example"}));
        const auto other = Engine::open(bench.home()).value();
        QVERIFY(allowAlways(*bench.engine, {}));
        QVERIFY(allowAlways(*other, {"old.example", "new.example"}));
        QCOMPARE(Engine::open(bench.home()).value()->settings()->allowedHosts, QStringList{"new.example"});
    }

    void settingsThatBecomeNewerAreNotOverwritten()
    {
        const ChatBench bench;
        const QString path = put(Settings::pathIn(bench.home()), "{\"version\": 99}");
        VERIFY_HAS(allowAlways(*bench.engine, {"a.example"}).error(), "newer");
        QCOMPARE(contents(path), "{\"version\": 99}");
    }

    void onlyTheLatestIdleSandboxesStay()
    {
        ChatBench bench;
        QStringList ids;
        for (int count = 0; count < 7; ++count) {
            bench.chat = bench.engine->chats().create(inTestSandbox());
            QVERIFY(bench.run("1"));
            QVERIFY(eventually([&] { return !bench.chat->sandbox().isSavingVariables(); }));
            ids << bench.chat->info().id;
            bench.engine->chats().release(ids.last());
        }
        QVERIFY(!bench.engine->chats().find(ids.at(0)));
        QVERIFY(bench.engine->chats().find(ids.at(1)));
    }

    void deletingAChatSparesTheUsersFolder()
    {
        ChatBench bench;
        for (const QString& workDir : {QString(), bench.folder.filePath("project")}) {
            bench.chat = bench.engine->chats().create(inTestSandbox(), workDir);
            QVERIFY(bench.run("open('made', 'w').write('1')"));
            const ChatFolders folders = bench.chat->folders();
            QVERIFY(bench.engine->chats().remove(bench.chat->info().id));
            QVERIFY(QThreadPool::globalInstance()->waitForDone());
            QVERIFY(!QFile::exists(folders.own));
            QVERIFY(!QFile::exists(folders.versions));
            QCOMPARE(QFile::exists(folders.workspace + "/made"), !workDir.isEmpty());
        }
        QVERIFY(bench.engine->chats().store().list()->isEmpty());
    }
};

RETORT_SUITE(HistoryTest)
#include "history_test.moc"
