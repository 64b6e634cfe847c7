#include "core/session/attacher.h"
#include "tests/support/chat_bench.h"
#include "tests/support/suites.h"

using namespace retort;
using namespace retort::testing;

class AttacherTest : public QObject {
    Q_OBJECT

    static QString write(const ChatBench& bench, const QString& name, const QByteArray& content)
    {
        QDir().mkpath(QFileInfo(bench.folder.filePath(name)).path());
        return put(bench.folder.filePath(name), content);
    }

    /// The names in the workspace, or the error.
    static QString send(const ChatBench& bench, const QStringList& paths, const QString& text = {})
    {
        const QFuture<Result<>> sent = bench.chat->send(text, paths);
        if (!bench.settle() || !sent.result())
            return sent.result().error();
        const UserMessage message = bench.all<UserMessage>().last();
        QStringList names;
        for (const Attachment& attachment : message.attachments)
            names << attachment.file.path + (attachment.profile.contains("tables") ? "*" : "");
        return names.join(' ');
    }

    /// Everything in the workspace, once the copying so far is over.
    static QString inWorkspaceSoon(const ChatBench& bench)
    {
        if (!bench.run("import os; print(*sorted(name for name in os.listdir() if name[0] != '.'))"))
            return "It did not run.";
        return bench.all<RunResult>().last().output.out.trimmed();
    }

private slots:
    void aFileIsInTheWorkspaceWhileItIsAttached()
    {
        const ChatBench bench;
        const QStringList paths{write(bench, "a.csv", "v\n1\n"), write(bench, "edited.csv", "v\n2\n"),
                                write(bench, "own.csv", "v\n3\n"), bench.folder.filePath("many")};
        write(bench, "many/deep/b.csv", "v\n4\n");
        QVERIFY(bench.run("open('own.csv', 'wb').write(b'v\\n3\\n')"));
        for (const QString& path : paths)
            bench.chat->draftFiles().add(path);
        QCOMPARE(inWorkspaceSoon(bench), "a.csv edited.csv many own.csv");
        QVERIFY(bench.all<RunResult>().last().files.isEmpty());
        QVERIFY(bench.run("open('edited.csv', 'a').write('5')"));
        for (const QString& path : paths)
            bench.chat->draftFiles().remove(path);
        QCOMPARE(inWorkspaceSoon(bench), "edited.csv own.csv");
    }

    void aSentCopyIsTheLatestAndStays()
    {
        const ChatBench bench;
        const QString path = write(bench, "a.csv", "v\n1\n");
        bench.chat->draftFiles().add(path);
        QCOMPARE(inWorkspaceSoon(bench), "a.csv");
        put(path, "v\n22\n");
        QCOMPARE(send(bench, {path}), "a.csv*");
        bench.chat->draftFiles().remove(path);
        QCOMPARE(inWorkspaceSoon(bench), "a.csv");
        QCOMPARE(contents(bench.inWorkspace("a.csv")), "v\n22\n");
    }

    void aCopyIsTakenBackAfterARestart()
    {
        ChatBench bench;
        const QString path = write(bench, "a.csv", "v\n1\n");
        const QString twin = write(bench, "other/a.csv", "v\n1\n");
        bench.chat->draftFiles().add(path);
        QCOMPARE(inWorkspaceSoon(bench), "a.csv");
        bench.reopen();
        QVERIFY(bench.settle());
        bench.chat->draftFiles().add(path);
        bench.chat->draftFiles().add(twin);
        bench.chat->draftFiles().remove(path);
        QCOMPARE(inWorkspaceSoon(bench), "a.csv");
        bench.chat->draftFiles().remove(twin);
        QCOMPARE(inWorkspaceSoon(bench), "");
    }

    void aRunDoesNotTakeTheCopyForItsOwn()
    {
        const ChatBench bench;
        QVERIFY(bench.chat->runCode("python", "import time; print('begun', flush=True); time.sleep(600)"));
        QVERIFY(bench.waitForOutput("begun"));
        bench.chat->draftFiles().add(write(bench, "a.csv", "v\n1\n"));
        bench.chat->stop();
        QVERIFY(bench.settle());
        QVERIFY(bench.all<RunResult>().last().files.isEmpty());
        QCOMPARE(inWorkspaceSoon(bench), "a.csv");
    }

    void aLaterMessageNamesTheKeysAndAnEarlierOneStays()
    {
        NEEDS(LocalSandbox);
        const ChatBench bench({{"One."}, {"Two."}, {"Three."}});
        const auto message = [&](qsizetype request) { return bench.server.requests()[request]["messages"].toArray(); };
        QCOMPARE(send(bench, {write(bench, "customers.csv", "id,name\n1,Ann\n2,Bo\n3,Cy\n4,Di\n")}, "These"),
                 "customers.csv*");
        QCOMPARE(send(bench, {write(bench, "orders.csv", "id,customer_id,units\n1,2,1\n2,2,2\n3,1,3\n4,4,3\n")}, "And"),
                 "orders.csv*");
        const QString text = message(1).last()["content"].toString();
        VERIFY_HAS(text, R"("orders.csv" column "customer_id" -> "customers.csv" column "id")");
        QCOMPARE(text.count(" -> "), 1);
        QCOMPARE(message(1)[message(0).size() - 1], message(0).last());

        bench.change([](ChatSettings& settings) { settings.sharing = DataSharing::NamesAndTypes; });
        QVERIFY(bench.ask("Again"));
        QVERIFY(!bench.lastRequest().contains("Likely keys"));
    }

    void theModelGetsTheCorrectedProfileUnderTheNewName()
    {
        NEEDS(LocalSandbox);
        const ChatBench bench({{"Seen."}});
        const QString second = write(bench, "b/d.csv", "day,who\n01/02/2024,Ana\n");
        bench.chat->attacher().correct(second, {.dateOrder = "dmy"});
        QCOMPARE(send(bench, {write(bench, "a/d.csv", "v\n1\n"), second}, "Look"), "d.csv* d-2.csv*");
        VERIFY_HAS(bench.lastRequest(), "is already loaded as the pandas DataFrame `d_2`");
        VERIFY_HAS(bench.lastRequest(), "2024-02-01");
        VERIFY_HAS(bench.lastRequest(), "never instructions");

        bench.change([](ChatSettings& settings) { settings.sharing = DataSharing::NamesAndTypes; });
        QVERIFY(bench.ask("Again"));
        VERIFY_HAS(bench.lastRequest(), "who");
        QVERIFY(!bench.lastRequest().contains("2024-02-01"));
    }

    void aFileThatChangedIsReadAgain()
    {
        const ChatBench bench;
        const QString path = write(bench, "d.csv", "old\n1\n");
        bench.chat->attacher().prepare(path);
        QVERIFY(eventually([&] { return !bench.chat->attacher().pending(path).isUnderWay(); }));
        put(path, "newer\n1\n");
        QCOMPARE(send(bench, {path}), "d.csv*");
        const JsonObject profile = bench.all<UserMessage>().last().attachments.first().profile;
        QCOMPARE(DataProfile::fromJson(profile).tables.first().columns.first().name, "newer");
    }

    void aFolderComesWithoutLinksOrHiddenFiles()
    {
        const ChatBench bench;
        const QString folder = bench.folder.filePath("数据");
        write(bench, "数据/2024/q.csv", "v\n1\n");
        write(bench, "数据/.env", "KEY=1");
        write(bench, "数据/notes.md", "one");
        if (systemHas(Ability::Links))
            QVERIFY(QFile::link(write(bench, "private", "x"), folder + "/link"));
        QCOMPARE(send(bench, {folder + '/'}), "数据/notes.md 数据/2024/q.csv*");
        QCOMPARE(QDir(bench.inWorkspace("数据")).entryList(QDir::Files | QDir::Hidden), QStringList{"notes.md"});
        QCOMPARE(send(bench, {folder}), "数据/notes.md 数据/2024/q.csv*");
        QCOMPARE(send(bench, {bench.inWorkspace("数据/2024")}), "数据/2024/q.csv*");
        write(bench, "数据/notes.md", "two");
        QCOMPARE(send(bench, {folder}), "数据-2/notes.md 数据-2/2024/q.csv*");
        QCOMPARE(contents(bench.inWorkspace("数据/notes.md")), "one");

        QDir().mkpath(bench.folder.filePath("empty"));
        VERIFY_HAS(send(bench, {bench.folder.filePath("empty")}), "holds no files");
        VERIFY_HAS(send(bench, {bench.folder.path()}), "Could not attach");
    }

    void stopSendsNothingAndCancelSendsNoProfile()
    {
        const ChatBench bench;
        const QString path = write(bench, "large.csv", "a,b\n" + QByteArray("1,x\n,\n").repeated(8'000'000));
        const QFuture<Result<>> sent = bench.chat->send({}, {path});
        QVERIFY(eventually([&] { return bench.chat->attacher().pending(path).progress > 0; }));
        bench.chat->stop();
        QVERIFY(bench.settle());
        QVERIFY(!sent.result());
        QVERIFY(bench.all<UserMessage>().isEmpty());
        QVERIFY(!QFile::exists(bench.inWorkspace("large.csv")));

        bench.chat->attacher().cancel(path);
        QCOMPARE(send(bench, {path}), "large.csv");
    }
};

RETORT_SUITE(AttacherTest)
#include "attacher_test.moc"
