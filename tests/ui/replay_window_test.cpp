#include "core/base/async.h"
#include "core/files/restore.h"
#include "tests/support/suites.h"
#include "tests/support/test_python.h"
#include "tests/ui/desk.h"
#include "ui/kit/theme.h"

#include <QCheckBox>
#include <QDir>
#include <QPlainTextEdit>

using namespace retort;
using namespace retort::testing;

class ReplayWindowTest : public QObject {
    Q_OBJECT

    static void photograph(const QString& name)
    {
        for (const Appearance appearance : {Appearance::Dark, Appearance::Light}) {
            theme::setAppearance(appearance);
            QCoreApplication::processEvents();
            Desk::photograph(name + (appearance == Appearance::Dark ? "-dark" : ""));
        }
    }

    static bool attach(Desk& desk, const QString& name, const QByteArray& content)
    {
        const auto sent = desk.chat->send({}, {put(desk.folder.filePath(name), content)});
        return desk.settle() && sent.result();
    }

    static bool undoLastRun(Desk& desk)
    {
        const EntryId run = desk.all<RunResult>().last().proposal;
        History& history = desk.chat->history();
        whenDone(history.planUndo(run), desk.chat,
                 [&](const Result<RestorePlan>& plan) { history.undo(run, plan.value()).value(); });
        return eventually([&] { return desk.chat->log().undoOf(run) && !desk.chat->isBusy(); });
    }

    static bool exportZip(Desk& desk)
    {
        if (!desk.chooseInMenu("Export…") || !Desk::sees("first replayed"))
            return false;
        Desk::button("Zip")->click();
        return eventually([] { return !Desk::visibleText().contains("Looking for the files"); }) &&
               Desk::click("Save as") && Desk::choosePath(desk.folder.filePath("all.zip"));
    }

    static QString inZip(const Desk& desk, const QString& name)
    {
        return runTestPython(
            {"-c", "import sys, zipfile; sys.stdout.buffer.write(zipfile.ZipFile('all.zip').read(sys.argv[1]))", name},
            desk.folder.path());
    }

private slots:
    void aReplayShowsItsCostAndThenEachRun()
    {
        NEEDS(LocalSandbox);
        const LoopbackServer service([](const HttpRequest&, QTcpSocket* socket) { respond(socket, 200, "high"); });
        Desk desk;
        desk.chat->permissions().setForChat(Grant::Host, {service.url().section('/', 2)});
        QVERIFY(desk.run("print(6 * 7)"));
        QVERIFY(desk.run("import random\nprint(random.random())"));
        QVERIFY(desk.run("from urllib.request import urlopen\nurlopen('http://host.retort.internal:" +
                         service.url().section(':', 2) + "').read()"));
        const qsizetype entries = desk.chat->log().entries().size();

        QVERIFY(desk.chooseInMenu("Replay…"));
        QVERIFY(Desk::sees("3 cell"));
        QVERIFY(!Desk::find<QCheckBox>()->isChecked());
        Desk::find<QCheckBox>()->click();
        photograph("replay-cost");
        QVERIFY(Desk::click("Replay"));
        QVERIFY(Desk::sees("The replay differs in 1 of 3"));
        QVERIFY(Desk::sees("The output differs. Line 1 was"));
        QCOMPARE(Desk::visibleText().count("Matches"), 2);
        QCOMPARE(Desk::namelessControls(), QStringList());
        photograph("replay");
        QCOMPARE(desk.chat->log().entries().size(), entries);
        QVERIFY(Desk::click("Close"));
        QVERIFY(desk.run("print(random)"));
        QCOMPARE(desk.statuses(), "ok ok ok ok");
    }

    void aReplayAndAnExportCanBeCancelled()
    {
        Desk desk;
        QVERIFY(desk.run("import os, time\nwhile 'replay-' in os.getcwd(): time.sleep(0.1)"));
        QVERIFY(desk.chooseInMenu("Replay…"));
        QVERIFY(Desk::click("Replay"));
        QVERIFY(Desk::sees("Running cell 1 of 1"));
        QVERIFY(Desk::click("Cancel"));
        QVERIFY(Desk::sees("It was cancelled."));
        QVERIFY(Desk::click("Close"));
        QVERIFY(exportZip(desk));
        QVERIFY(Desk::sees("Replaying the script"));
        QVERIFY(eventually([&] { return QDir(desk.chat->folders().reruns).exists(); }));
        QVERIFY(Desk::click("Cancel"));
        QVERIFY(Desk::sees("The export was cancelled."));
        QVERIFY(!QFile::exists(desk.folder.filePath("all.zip")));
        QVERIFY(!QDir(desk.chat->folders().reruns).exists());
    }

    void newDataIsComparedAndThenRunAsANewChat()
    {
        NEEDS(LocalSandbox);
        Desk desk({{.text = "As it says."}});
        QVERIFY(attach(desk, "may.csv", "region,n,note\nnorth,5,a\nsouth,7,b\n"));
        QVERIFY(desk.run("import csv\nprint('total', sum(int(r['n']) for r in csv.DictReader(open('may.csv'))))"));
        QVERIFY(desk.chooseInMenu("Run on new data…"));
        QVERIFY(Desk::choosePath(put(desk.folder.filePath("june.csv"), "n,region\n50,north\n70,south\n")));
        QVERIFY(Desk::sees("“june.csv” takes the place of “may.csv”"));
        QVERIFY(Desk::sees("missing: “note”"));
        QCOMPARE(Desk::namelessControls(), QStringList());
        photograph("new-data");
        QCOMPARE(desk.engine->chats().store().list().value().size(), 1);
        QVERIFY(Desk::click("Run anyway"));
        QVERIFY(Desk::sees("total 120"));
        QCOMPARE(desk.engine->chats().store().list().value().size(), 2);
        QCOMPARE(desk.statuses(), "ok");
        QVERIFY(eventually([] { return Desk::button("june.csv, read as may.csv") != nullptr; }));
        Desk::photograph("new-data-chat");

        const ChatInfo made = desk.engine->chats().store().list().value().first();
        QVERIFY2(made.title.startsWith("june.csv"), qPrintable(made.title));
        desk.chat = desk.engine->chats().find(made.id);
        QVERIFY(desk.ask("What is the total?"));
        VERIFY_HAS(desk.lastRequest(), "Attached file: june.csv");
    }

    void anUndoneRunIsInNoExportAndNoReplay()
    {
        NEEDS(LocalSandbox);
        Desk desk;
        QVERIFY(desk.run("open('ledger.txt', 'w').write('kept')"));
        QVERIFY(desk.run("import os; os.remove('ledger.txt')"));
        QVERIFY(undoLastRun(desk));
        QVERIFY(desk.run("open('ledger.txt').read()"));
        for (const auto& [choice, name] : {std::pair("Jupyter", "a.ipynb"),
                                           {"Web page", "a.html"},
                                           {"Markdown", "a.md"},
                                           {"Python script", "a.py"}}) {
            QVERIFY(desk.chooseInMenu("Export…"));
            QVERIFY(Desk::sees("first replayed"));
            Desk::button(choice)->click();
            QVERIFY(Desk::click("Save as"));
            QVERIFY(Desk::choosePath(desk.folder.filePath(name)));
            QVERIFY(Desk::sees("Saved"));
            QVERIFY(Desk::click("Close"));
            const QString text = QString::fromUtf8(contents(desk.folder.filePath(name)));
            VERIFY_HAS(text, "A run that was undone is left out.");
            QVERIFY2(!text.contains("os.remove"), name);
        }
        QVERIFY(desk.chooseInMenu("Replay…"));
        QVERIFY(Desk::click("Replay"));
        QVERIFY(Desk::sees("The replay matches: 2 run"));
    }

    void whatWasNotComparedIsNoMatch()
    {
        NEEDS(LocalSandbox);
        Desk desk;
        desk.change([](ChatSettings& settings) { settings.limits.timeoutSeconds = 1; });
        QVERIFY(desk.run("print('fine')"));
        QVERIFY(desk.run("import time; time.sleep(60)"));
        QVERIFY(desk.chooseInMenu("Replay…"));
        QVERIFY(Desk::click("Replay"));
        QVERIFY(Desk::sees("1 of 2 run"));
        QVERIFY(Desk::sees("could not be compared"));
        photograph("replay-not-compared");
    }

    void theZipHoldsOnlyWhatTheCodeUsedAndListsItFirst()
    {
        NEEDS(LocalSandbox);
        Desk desk;
        QVERIFY(desk.run("pass"));
        for (const char* name : {"orders.csv", "salaries.csv", "id_rsa", "notes/letter.txt"}) {
            QVERIFY(QDir().mkpath(QFileInfo(desk.inWorkspace(name)).path()));
            put(desk.inWorkspace(name), "n\n1\n");
        }
        QVERIFY(desk.run("open('copy.csv', 'w').write(open('ord' + 'ers.csv').read())"));
        QVERIFY(desk.chooseInMenu("Export…"));
        QVERIFY(Desk::sees("first replayed"));
        Desk::button("Zip")->click();
        QVERIFY(Desk::sees("The zip will hold 2 file"));
        QCOMPARE(QApplication::activeModalWidget()->findChild<QPlainTextEdit*>()->toPlainText(),
                 "orders.csv\nresults/copy.csv");
        QCOMPARE(Desk::namelessControls(), QStringList());
        photograph("zip-list");
        QVERIFY(Desk::click("Save as"));
        QVERIFY(Desk::choosePath(desk.folder.filePath("all.zip")));
        QVERIFY(Desk::sees("matches the chat's"));
        QCOMPARE(runTestPython({"-c", "import zipfile; print(*sorted(zipfile.ZipFile('all.zip').namelist()), end='')"},
                               desk.folder.path()),
                 "README.txt chat.html chat.ipynb chat.py inputs.sha256 orders.csv replay.txt requirements.txt "
                 "results/copy.csv");
    }

    void theZipHasTheVerdictOnItsOwnScript()
    {
        NEEDS(LocalSandbox);
        Desk desk;
        QVERIFY(attach(desk, "may.csv", "n\n5\n7\n"));
        for (const char* code :
             {"open('may.csv').typo", "import pandas as pd\nframe = pd.read_csv('may.csv')\nframe.n.sum()",
              "pd.DataFrame([range(1000, 1025)])", "display('a', frame); frame.to_excel('out.xlsx')",
              "import matplotlib.pyplot as plt\nplt.plot(frame.n); plt.title('May'); plt.savefig('a.png')",
              "import asyncio; result = await asyncio.sleep(0, 4); print(result)",
              "open('may.csv', 'w').write('spoilt')"})
            QVERIFY(desk.run(code));
        QVERIFY(undoLastRun(desk));
        QVERIFY(desk.run("open('may.csv').read()"));
        QVERIFY(exportZip(desk));
        QVERIFY(Desk::sees("Saved"));
        VERIFY_HAS(Desk::visibleText(), "matches the chat's output and files");
        photograph("zip-verdict");
        const QString script = inZip(desk, "chat.py");
        QVERIFY(script.contains("read_csv"));
        QVERIFY(!script.contains("spoilt"));
        const auto hash = [](const QByteArray& content) {
            return QString::fromLatin1(QCryptographicHash::hash(content, QCryptographicHash::Sha256).toHex());
        };
        VERIFY_HAS(inZip(desk, "replay.txt"), hash(script.toUtf8()) + "  chat.py");
        QCOMPARE(inZip(desk, "inputs.sha256"), hash("n\n5\n7\n") + "  may.csv\n");
        VERIFY_HAS(inZip(desk, "requirements.txt"), "\npandas==");
    }

    void theZipSaysWhenItsScriptDiffersOrDidNotRun()
    {
        NEEDS(LocalSandbox);
        Desk desk;
        QVERIFY(desk.run("n = 3; open('draft', 'w').close()"));
        QVERIFY(desk.run("print(open('late.txt').read())"));
        QVERIFY(attach(desk, "late.txt", "here now"));
        QVERIFY(desk.run("n"));
        QVERIFY(exportZip(desk));
        QVERIFY(Desk::sees("matches the chat's"));
        QVERIFY(Desk::click("Close"));
        VERIFY_HAS(inZip(desk, "replay.txt"), "leaves out 1 cell");

        QVERIFY(desk.run("import random; random.random()"));
        QVERIFY(QFile::remove(desk.folder.filePath("all.zip")));
        QVERIFY(exportZip(desk));
        QVERIFY(Desk::sees("differs from the chat"));
        QVERIFY(Desk::click("Close"));
        VERIFY_HAS(inZip(desk, "replay.txt"), "The output differs.");

        desk.change([](ChatSettings& settings) { settings.python = "/nowhere/python3"; });
        QVERIFY(QFile::remove(desk.folder.filePath("all.zip")));
        QVERIFY(exportZip(desk));
        QVERIFY(Desk::sees("was not replayed"));
        VERIFY_HAS(inZip(desk, "replay.txt"), "/nowhere/python3");
    }
};

RETORT_SUITE(ReplayWindowTest)
#include "replay_window_test.moc"
