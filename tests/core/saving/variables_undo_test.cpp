#include "tests/core/saving/saving_bench.h"
#include "tests/support/suites.h"
#include "tests/support/windows_cells.h"

#include <QDir>

using namespace retort;
using namespace retort::testing;

/// Undo and rebuilding, where cells have to run again or hold files open.
class VariablesUndoTest : public QObject {
    Q_OBJECT

private slots:
    void undoUnderAnOpenDatabase_data()
    {
        QTest::addColumn<QString>("module");
        QTest::addColumn<QString>("setUp");
        QTest::newRow("SQLite") << "sqlite3" << "";
        QTest::newRow("SQLite with a log") << "sqlite3" << "con.execute('pragma journal_mode = wal')";
        QTest::newRow("SQLite with a temporary table") << "sqlite3" << "con.execute('create temp table s(n)')";
        QTest::newRow("DuckDB") << "duckdb" << "";
        QTest::newRow("DuckDB with a temporary table") << "duckdb" << "con.execute('create temp table s(n int)')";
    }

    void undoUnderAnOpenDatabase()
    {
        QFETCH(QString, module);
        QFETCH(QString, setUp);
        SavingBench bench;
        QCOMPARE(bench.say("import " + module + " as db\ncon = db.connect('shop.db')\n" + setUp +
                           "\ncon.execute('create table t(n int)')\n"
                           "con.execute('insert into t values (1), (2), (3)'); con.commit();"),
                 "");
        QCOMPARE(bench.say("con.execute('delete from t where n > 1'); con.commit();"), "");
        QVERIFY(bench.undo(bench.lastRun()));
        const QString sum = "print(con.execute('select sum(n) from t').fetchall()[0][0])";
        QCOMPARE(bench.say(sum), "6");
        QCOMPARE(bench.say("con.execute('insert into t values (10)'); con.commit(); con.close()"), "");
        bench.chat->restartSandbox();
        QCOMPARE(bench.say("import " + module + " as db\ncon = db.connect('shop.db')\n" + sum), "16");
    }

    void noShellKeepsAReplacedFileOpen()
    {
        SKIP_UNDER_WINE("There is no Git for Windows, and so no bash.");
        SavingBench bench;
        bench.say("echo one > log.txt", "bash");
        bench.say("exec 7>>log.txt; count=5", "bash");
        bench.say("echo two >&7; count=6", "bash");
        QVERIFY(bench.undo(bench.lastRun()));
        QCOMPARE(bench.say("echo three >&7; echo $count", "bash"), "5");
        QCOMPARE(contents(bench.inWorkspace("log.txt")), "one\nthree\n");
        VERIFY_HAS(bench.notices(), "code works on a mirror");
    }

    void aShellComesBackInTheWorkspaceItself()
    {
        NEEDS(Links);
        NEEDS(GnuTools);
        SKIP_UNDER_WINE("There is no Git for Windows, and so no bash.");
        SavingBench bench;
        bench.say("n = 1");
        QCOMPARE(
            bench.say("mkdir 'my parts'; cd 'my parts'; ln -s target link; export MODE=$'a\\tb\\n\"é'; unset HOME\n"
                      "declare -A ages=([ann]=4); readonly fixed=1; twice() { echo \"$1$1\"; }; shopt -s nullglob",
                      "bash"),
            "");
        const QString probe =
            "pwd; readlink link; printenv MODE | od -c; echo ${ages[ann]} $fixed ${HOME-none} x*; twice a";
        const QString right = bench.say(probe, "bash");
        bench.reopen();
        QCOMPARE(bench.say(probe, "bash"), right);
        QCOMPARE(bench.say("print(n)"), "1");
        QVERIFY2(!bench.notices().contains("mirror"), qPrintable(bench.notices()));
    }

    void anUndoneRunNeverRunsAgain()
    {
        SavingBench bench;
        bench.say("steps = ['a']");
        bench.say("steps.append('b')");
        const EntryId middle = bench.lastRun();
        bench.say("steps.append('c')");
        QVERIFY(bench.undo(middle));
        VERIFY_HAS(bench.notices(), "again: “steps.append('c')”");
        bench.chat->history().rebuildVariables({});
        QVERIFY(bench.settle());
        bench.reopen();
        QCOMPARE(bench.say("print(steps)"), "['a', 'c']");

        QVERIFY(bench.undo(bench.lastRun()));
        QVERIFY(bench.undo(bench.chat->log().undoOf(middle)));
        VERIFY_HAS(bench.all<Notice>().last().text, "No cell ran");
        QCOMPARE(bench.say("print(steps)"), "['a', 'b', 'c']");
    }

    void afterARebuildTheWorkspaceHasItsOnePath_data()
    {
        QTest::addColumn<SandboxKind>("kind");
        QTest::addColumn<QString>("more");
        QTest::newRow("all saved") << SandboxKind::Local << "";
        QTest::newRow("with a generator") << SandboxKind::Local << "; g = (n for n in 'ab')";
        QTest::newRow("in a container") << SandboxKind::Docker << "; g = (n for n in 'ab')";
        QTest::newRow("unconfined") << SandboxKind::Host << "";
    }

    void afterARebuildTheWorkspaceHasItsOnePath()
    {
        QFETCH(SandboxKind, kind);
        QFETCH(QString, more);
        NEEDS_SANDBOX(kind);
        SavingBench bench;
        if (kind == SandboxKind::Docker)
            REQUIRE_TEST_ENGINE();
        bench.useSandbox(kind);
        const QString path = bench.say("import os, pathlib; base = pathlib.Path.cwd(); print(base)" + more);
        bench.chat->history().rebuildVariables({});
        QVERIFY(bench.settle());
        QCOMPARE(bench.say("open(r'" + path + "/a', 'w').close(); (base / 'b').touch(); print(os.getcwd())"), path);
        QCOMPARE(QDir(bench.inWorkspace("")).entryList(QDir::Files), (QStringList{"a", "b"}));
    }

    void aMirrorCarriesEveryByteBothWays()
    {
        SavingBench bench;
        bench.say("g = (n for n in 'ab')");
        const QByteArray awkward("a\r\nb\n\x1a-\0", 8);
        QVERIFY(QDir().mkpath(bench.inWorkspace("größe")));
        put(bench.inWorkspace("größe/in.bin"), awkward);
        bench.chat->history().rebuildVariables({});
        QVERIFY(bench.settle());
        VERIFY_HAS(bench.notices(), "code works on a mirror");
        QCOMPARE(bench.say("import pathlib; data = pathlib.Path('größe/in.bin').read_bytes()\n"
                           "pathlib.Path('größe/out.bin').write_bytes(data * 2); print(next(g), len(data))"),
                 "a 8");
        QCOMPARE(contents(bench.inWorkspace("größe/out.bin")), awkward + awkward);
    }

    void unconfinedCellsWaitForAYes()
    {
        SavingBench bench;
        bench.useSandbox(SandboxKind::Host);
        const QString outside = bench.folder.filePath("sent");
        bench.say("open(r'" + outside + "', 'a').write('x'); g = (n for n in 'ab'); kept = 1");
        bench.reopen();
        bench.chat->history().loadVariables();
        QVERIFY(bench.settle());
        QCOMPARE(bench.all<Notice>().last().kind, Notice::Kind::PartlyLost);
        VERIFY_HAS(bench.notices(), "g (generator)");
        QCOMPARE(contents(outside), "x");

        bench.chat->history().rebuildVariables({}, false);
        QVERIFY(bench.settle());
        QCOMPARE(bench.say("print(next(g), kept)"), "a 1");
        QCOMPARE(contents(outside), "xx");
    }
};

RETORT_SUITE(VariablesUndoTest)
#include "variables_undo_test.moc"
