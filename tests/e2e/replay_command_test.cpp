#include "core/base/json.h"
#include "core/sandbox/backends/e2b/e2b_api.h"
#include "tests/e2e/program.h"
#include "tests/support/e2b_stand_in.h"
#include "tests/support/package_index.h"
#include "tests/support/suites.h"
#include "tests/support/system_calls.h"
#include "tests/support/test_engine.h"

#include <QDir>
#include <QLockFile>

using namespace retort;
using namespace retort::testing;

namespace {

/// A stored chat, made by `exec`.
struct Stored : Program {
    QString id;
    QString workspace;

    int exec(const QByteArrayList& cells, QStringList arguments = {})
    {
        for (const QByteArray& code : cells)
            arguments << file(QString("%1.%2").arg(arguments.size()).arg(code.startsWith("echo") ? "sh" : "py"), code);
        const int status = run(QStringList{"exec", "--json"} + arguments);
        id = events("chat").value(0)["id"].toString();
        workspace = events("chat").value(0)["work_dir"].toString();
        return status;
    }

    int replay(const QStringList& arguments = {}) { return run(QStringList{"replay", id, "--json"} + arguments); }

    /// Such as "match match", with the differences in place of a run that has some.
    QString verdicts() const
    {
        QStringList all;
        for (const JsonObject& event : events("run"))
            all << (event["matches"] == true
                        ? "match"
                        : '[' + (event["differences"].toStringList() + event["not_compared"].toStringList()).join(' ') +
                              ']');
        return all.join(' ');
    }

    QStringList leftovers() const
    {
        return QDir(folder.filePath("home/workspaces/" + id + "-reruns")).entryList({"replay-*"});
    }
};

const QByteArray total =
    "import csv\nrows = list(csv.DictReader(open('may.csv')))\nprint(sum(int(r['n']) for r in rows))";

} // namespace

class ReplayCommandTest : public QObject {
    Q_OBJECT

private slots:
    void aChatMatchesAndIsLeftAsItWas()
    {
        Stored chat;
        QCOMPARE(chat.exec({total, "open('may.csv', 'a').write('east,1\\n'); object()", "rows[9]",
                            "import os\nprint(os.getcwd())\nopen('where.txt', 'w').write(os.getcwd());",
                            "echo shell > s.txt; exit 3", "import os; open('left', 'w').write('x'); os._exit(1)",
                            "print(open('left').read(), open('s.txt').read(), 'rows' in dir())"},
                           {"--attach", chat.file("may.csv", "region,n\nnorth,5\nsouth,7\n")}),
                 1);
        put(chat.workspace + "/may.csv", "changed since");
        QCOMPARE(chat.run({"chats", "export", chat.id, "--out", "before.md"}), 0);
        QLockFile otherRetort(chat.folder.filePath("home/chats/" + chat.id + "/lock"));
        QVERIFY(otherRetort.tryLock());

        const int status = chat.replay();
        QCOMPARE(chat.verdicts(), "match match match match match match");
        QCOMPARE(status, 1);
        VERIFY_HAS(chat.out, "1 of 7 runs could not be compared");
        QCOMPARE(chat.events("run").first()["stdout"], "12\n");
        VERIFY_HAS(chat.out, "did not finish the first time");
        QCOMPARE(chat.ending(), "done");
        QCOMPARE(contents(chat.workspace + "/may.csv"), "changed since");
        QCOMPARE(chat.leftovers(), QStringList());
        QCOMPARE(chat.run({"chats", "export", chat.id, "--out", "after.md"}), 0);
        QCOMPARE(contents(chat.folder.filePath("after.md")), contents(chat.folder.filePath("before.md")));
        QCOMPARE(chat.run({"chats", "list", "--json"}), 0);
        QCOMPARE(chat.events("chat").size(), 1);
        QCOMPARE(chat.run({"replay", "nosuchchat"}), 2);
        QCOMPARE(chat.replay({"--sandbox", "docker"}), 3);
        QCOMPARE(chat.leftovers(), QStringList());
    }

    void randomNumbersDiffer()
    {
        Stored chat;
        QCOMPARE(
            chat.exec({"import random\nprint('drawn')\nprint(random.random())", "random.random()",
                       "open('draw.txt', 'w').write(f'a\\n{random.random()}');",
                       "import zipfile\nwith zipfile.ZipFile('a.zip', 'w') as z: z.writestr('a', str(random.random()))",
                       "random.seed(1); random.random()"}),
            0);
        QCOMPARE(chat.replay(), 1);
        for (const char* part : {"[The output differs. Line 2 was “0.", "[The result differs.",
                                 "[The file “draw.txt” differs. Line 2 was", "[The file “a.zip” differs.] match"})
            VERIFY_HAS(chat.verdicts(), part);
        QCOMPARE(chat.run({"replay", chat.id}), 1);
        VERIFY_HAS(chat.err, "Run 2 of 5, “random.random()”, differs.");
    }

    void whatIsNotShownIsComparedToo()
    {
        Stored chat;
        chat.environment.remove("XDG_CACHE_HOME");
        const QByteArray frame = "frame = pd.DataFrame({'n': [0.5] * 900, 'word': 'w'})\n";
        const QByteArray spoil = "frame.loc[450, 'n'] = random.random()\n";
        QCOMPARE(
            chat.exec({"import pandas as pd, random, sys\n" + frame + "print(frame); frame", frame + spoil + "frame",
                       frame + spoil + "print(frame)", "print(random.random(), file=sys.stderr)",
                       "for n in range(300_000): print(f'{random.random():.9f}' if n == 150_000 else 'line')",
                       "from tqdm import tqdm; sum(tqdm(range(9)))"}),
            0);
        QCOMPARE(chat.replay(), 1);
        const QString hidden = "[A table or array differs in the part that is not shown.] ";
        VERIFY_HAS(chat.verdicts(), "match " + hidden + hidden + "[Standard error differs.");
        VERIFY_HAS(chat.verdicts(), "[The output differs in the part that was too long to keep.] match");
    }

    void aLargeFileIsComparedByItsContent()
    {
        Stored chat;
        QCOMPARE(chat.exec({"import os\nwith open('big', 'wb') as f: f.seek(270 << 20); f.write(os.urandom(8))"}), 0);
        QCOMPARE(chat.replay(), 1);
        QCOMPARE(chat.verdicts(), "[The file “big” differs.]");
    }

    void aCellThatTimedOutIsNoMatch()
    {
        Stored chat;
        QCOMPARE(chat.exec({"while True: pass"}, {"--timeout", "1"}), 1);
        QCOMPARE(chat.replay(), 1);
        QVERIFY(!chat.out.contains("matches"));
    }

    void setsAndWorkbooksMatch()
    {
        Stored chat;
        chat.environment.remove("XDG_CACHE_HOME");
        QCOMPARE(chat.exec({"names = set('ash birch cedar elm fir oak pine yew'.split())\nprint(names, *names)",
                            "import openpyxl, pandas as pd, time\nbook = openpyxl.Workbook()\n"
                            "for row in range(1, 9): book.active.merge_cells(f'A{row}:B{row}')\nbook.save('a.xlsx')\n"
                            "pd.Series(list(names)).to_excel('b.xlsx', engine='xlsxwriter'); time.sleep(1)"}),
                 0);
        chat.replay();
        QCOMPARE(chat.verdicts(), "match match");
    }

    void picturesAreComparedAndTimesOfWritingAreNot()
    {
        Stored chat;
        chat.environment.remove("XDG_CACHE_HOME");
        QCOMPARE(chat.exec({"import matplotlib.pyplot as plt, pandas as pd, random\nplt.plot([1, 2], 'o-')\n"
                            "plt.savefig('a.svg'); plt.savefig('a.pdf'); plt.savefig('a.png')\n"
                            "pd.DataFrame({'n': [1]}).to_excel('a.xlsx')",
                            "plt.plot([3, 1])", "plt.plot([random.random() for _ in range(9)]); plt.show()"}),
                 0);
        QCOMPARE(chat.replay(), 1);
        QCOMPARE(chat.verdicts(), "match match [Picture 1 differs.]");
        QVERIFY(contents(chat.events("run").last()["images"][0].toString()).startsWith("\x89PNG"));
    }

    void packagesAreKeptAndHostsAreReopenedOnRequest()
    {
        NEEDS(LocalSandbox);
        PackageIndex index;
        index.add({.name = "tides", .source = "height = 3"});
        const LoopbackServer service([](const HttpRequest&, QTcpSocket* socket) { respond(socket, 200, "high"); });
        const QString address = service.url().section('/', 2);
        Stored chat;
        chat.environment.insert("PIP_CONFIG_FILE", QProcess::nullDevice());
        chat.environment.insert("PIP_INDEX_URL", index.url());
        QCOMPARE(chat.exec({"import tides; tides.height", "%pip install tides", "import tides; tides.height",
                            "from urllib.request import urlopen\nurlopen('http://host.retort.internal:" +
                                address.section(':', 1).toUtf8() + "').read()"},
                           {"--allow-host", index.address(), "--allow-host", address, "--attach",
                            chat.file("may.csv", "n\n1\n")}),
                 1);
        QCOMPARE(chat.replay(), 1);
        VERIFY_HAS(chat.verdicts(), "match match [It failed this time");
        VERIFY_HAS(chat.out, "without --reopen-hosts");
        QCOMPARE(service.requests().size(), 1);
        QCOMPARE(chat.replay({"--reopen-hosts"}), 0);
        const qsizetype downloads = index.requests().size();
        QCOMPARE(chat.replay({"--allow-host", address, "--attach", chat.file("june.csv", "n\n2\n")}), 0);
        QCOMPARE(index.requests().size(), downloads);

        chat.startInTerminal({"replay", chat.id});
        QVERIFY(eventually([&] { return chat.err.contains("Reopen them?"); }));
        chat.type("y\n");
        QCOMPARE(chat.finish(), 0);
    }

    void aHostChatIsConfinedUnlessAskedAgain()
    {
        NEEDS(LocalSandbox);
        Stored chat;
        const QByteArray outside = chat.file("outside.txt", "seen").toUtf8();
        QCOMPARE(chat.exec({"open('" + outside + "').read()"}, {"--sandbox", "host", "--no-validate"}), 0);
        QCOMPARE(chat.replay(), 1);
        VERIFY_HAS(chat.verdicts(), fileUnseen);
        QCOMPARE(chat.replay({"--sandbox", "host"}), 0);
        QCOMPARE(chat.exec({"open('" + chat.workspace.toUtf8() + "/n', 'a').write('x')"}, {"--chat", chat.id}), 0);
        QCOMPARE(chat.replay({"--sandbox", "host"}), 2);
        QCOMPARE(contents(chat.workspace + "/n"), "x");
    }

    void aCloudReplayEndsItsSandbox()
    {
        NEEDS(Mounts);
        const QString key = e2b::useStandIn();
        Stored chat;
        chat.environment.insert("E2B_API_KEY", key);
        for (const char* name : {"E2B_API_URL", "E2B_SANDBOX_URL"})
            chat.environment.insert(name, qEnvironmentVariable(name));
        E2bApi cloud(key);
        const auto sandboxes = [&] {
            const auto listed = cloud.list();
            return eventually([&] { return listed.isFinished(); }) ? listed.result().value().size() : -1;
        };
        QCOMPARE(chat.exec({total, "import os; open('out', 'w').write(str(rows)); os.getcwd()"},
                           {"--sandbox", "e2b", "--attach", chat.file("may.csv", "n\n5\n")}),
                 0);
        const qsizetype before = sandboxes();
        chat.replay();
        QCOMPARE(chat.verdicts(), "match match");
        QCOMPARE(sandboxes(), before);
        QCOMPARE(chat.run({"chats", "delete", chat.id, "--json"}), 0);
        QCOMPARE(chat.err, "");
        QCOMPARE(sandboxes(), before - 1);
    }

    void aContainerReplaysMountedOrCopied()
    {
        REQUIRE_TEST_ENGINE();
        Stored chat;
        for (const char* name : {"DOCKER_HOST", "DOCKER_CONFIG", "PATH"})
            chat.environment.insert(name, qEnvironmentVariable(name));
        QCOMPARE(chat.exec({total, "import os; open('out', 'w').write(str(rows)); os.getcwd()"},
                           {"--sandbox", "docker", "--image", testImage(), "--attach", chat.file("may.csv", "n\n5\n")}),
                 0);
        for (const QStringList& options : {QStringList(), QStringList{"--copy-files"}}) {
            chat.replay(options);
            QCOMPARE(chat.verdicts(), "match match");
            QCOMPARE(chat.leftovers(), QStringList());
        }
        QCOMPARE(chat.replay({"--attach", chat.file("june.csv", "n\n6\n")}), 0);
        QCOMPARE(chat.events("run").first()["stdout"], "6\n");
        QCOMPARE(chat.run({"chats", "export", chat.id, "--out", "all.zip"}), 0);
        VERIFY_HAS(chat.err, "matches the chat's output");
    }

    void ctrlCEndsItAndCleansUp()
    {
        NEEDS(Signals);
        Stored chat;
        QCOMPARE(chat.exec({"import os; 1", "while 'replay-' in os.getcwd(): __import__('time').sleep(0.1)"}), 0);
        chat.start({"replay", chat.id, "--json"});
        QVERIFY(eventually([&] { return chat.out.contains("matches"); }));
        QVERIFY(sendSignal(chat.process.processId(), Signal::Interrupt));
        QCOMPARE(chat.finish(), 130);
        QCOMPARE(chat.leftovers(), QStringList());
        QCOMPARE(chat.replay({"--timeout", "1"}), 1);
        QCOMPARE(chat.events("run").last()["status"], "timeout");
    }

    void newDataMakesANewChat()
    {
        Stored chat;
        chat.environment.remove("XDG_CACHE_HOME");
        QCOMPARE(chat.exec({"open('may.csv').read()[99]", total, "print(open('rates.csv').read(), end='')",
                            "import os; os.remove('may.csv')"},
                           {"--attach", chat.file("may.csv", "region,n\nnorth,5\nsouth,7\n"), "--attach",
                            chat.file("rates.csv", "currency,rate\nEUR,2\n")}),
                 1);
        QCOMPARE(chat.run({"undo", chat.id}), 0);
        QCOMPARE(chat.exec({"os = len(open('may.csv').readlines()); os"}, {"--chat", chat.id}), 0);

        QCOMPARE(chat.replay(
                     {"--attach", chat.file("June (final).csv", "region,n,note\nnorth,50,a\nsouth,70,b\nwest,1,c\n")}),
                 0);
        QCOMPARE(chat.verdicts(), "[The output differs. Line 1 was “12” and is now “121”.] match "
                                  "[The result differs. Line 1 was “3” and is now “4”.]");
        VERIFY_HAS(chat.out, "These columns are new: “note”");
        const JsonObject made = chat.events("chat").first();
        QVERIFY(made["id"] != chat.id);
        QVERIFY(contents(made["work_dir"].toString() + "/may.csv").contains("west"));
        QVERIFY(!contents(chat.workspace + "/may.csv").contains("west"));
        QCOMPARE(chat.run({"replay", made["id"].toString()}), 0);

        const auto refusal = [&](const QString& name, const QByteArray& content) {
            return chat.replay({"--attach", chat.file(name, content)}) == 2 && chat.events("run").isEmpty() ? chat.out
                                                                                                            : QString();
        };
        VERIFY_HAS(refusal("a.csv", "region;n\nnorth;1\nsouth;2\n"), "The separator was “,” and is now “;”");
        VERIFY_HAS(refusal("b.json", "[{\"region\": \"north\", \"n\": 1}]"), "“b.json” has another format");
        VERIFY_HAS(refusal("c.csv", "x,y\na,1\n"), "any of “may.csv”, “rates.csv”");
        VERIFY_HAS(refusal("d.csv", "region,count\nnorth,1\n"),
                   "The column “n” is missing, and “count” is in its place");
        QCOMPARE(chat.replay({"--attach", "nothing.csv"}), 2);
        QCOMPARE(chat.run({"chats", "list", "--json"}), 0);
        QCOMPARE(chat.events("chat").size(), 2);
        QCOMPARE(chat.replay({"--attach", "d.csv", "--yes"}), 1);
        VERIFY_HAS(chat.verdicts(), "KeyError");
    }

    void aFolderOfTheUsersIsBroughtAlong()
    {
        NEEDS(Links);
        Stored chat;
        QVERIFY(QDir(chat.folder.path()).mkpath("work/out"));
        chat.file("work/may.csv", "n\n1\n");
        chat.file("work/unused.csv", "n\n2\n");
        QFile::setPermissions(chat.file("work/count", "#!/bin/sh\nwc -l"), QFile::ReadOwner | QFile::ExeOwner);
        QVERIFY(QFile::link("unused.csv", chat.folder.filePath("work/link")));
        QCOMPARE(chat.exec({"echo $(./count < may.csv) | tee out/lines"}, {"--work-dir", "work"}), 0);
        QCOMPARE(chat.replay(), 0);
        QCOMPARE(chat.replay({"--attach", chat.file("june.csv", "n\n1\n2\n")}), 0);
        QCOMPARE(contents(chat.events("chat").first()["work_dir"].toString() + "/out/lines"), "3\n");
        QCOMPARE(contents(chat.folder.filePath("work/out/lines")), "2\n");
    }

    void toolsAnswerFromTheirRecords()
    {
        Stored chat;
        QCOMPARE(chat.exec({"await call_tool('compute', operation='multiply', a=7, b=6)"},
                           {"--tools", RETORT_TESTS_DIR "/../resources/examples/tools.json"}),
                 0);
        chat.replay();
        QCOMPARE(chat.verdicts(), "match");
    }

    void aZipExportTellsItsVerdict()
    {
        Stored chat;
        const auto verdict = [&](const QStringList& options = {}) {
            const int status = chat.run(
                QStringList{"chats", "export", chat.id, "--out", "all.zip", "--overwrite", "--json"} + options);
            return status == 0 ? chat.events("export").value(0)["replay"].toString() : chat.err;
        };
        QCOMPARE(
            chat.exec({"typo", total, "echo shell | tee s.txt", "'a'"}, {"--attach", chat.file("may.csv", "n\n5\n")}),
            1);
        QCOMPARE(verdict(), "matches");
        QCOMPARE(verdict({"--sandbox", "docker"}), "not_replayed");
        QCOMPARE(chat.exec({"from IPython.display import clear_output\nprint(1); clear_output()\n%time print(2)"},
                           {"--chat", chat.id}),
                 0);
        QCOMPARE(verdict(), "not_compared");
        QCOMPARE(chat.exec({"import random; random.random()"}, {"--chat", chat.id}), 0);
        QCOMPARE(verdict(), "differs");
        QCOMPARE(chat.leftovers(), QStringList());
    }

    void anotherLayoutIsNamed()
    {
        Stored chat;
        chat.environment.remove("XDG_CACHE_HOME");
        QCOMPARE(chat.exec({"1"}, {"--attach", chat.file("may.csv", "day;price\n2026-05-01;1,5\n2026-05-02;2,25\n")}),
                 0);
        QCOMPARE(chat.replay({"--attach",
                              chat.file("june.csv", "Prices in June\n\nday;price\n21.06.2026;1.5\n22.06.2026;2.25\n")}),
                 2);
        for (const char* part :
             {"The decimal mark was “,” and is now “.”", "in row 1 and is now in row 3", "Dates were written as"})
            VERIFY_HAS(chat.out, part);
    }
};

RETORT_SUITE(ReplayCommandTest)
#include "replay_command_test.moc"
