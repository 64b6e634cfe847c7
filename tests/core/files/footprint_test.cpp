#include "core/files/footprint.h"
#include "tests/support/suites.h"

#include <QTest>

using namespace retort;

class FootprintTest : public QObject {
    Q_OBJECT

    static QString authorOf(const Footprint& footprint, const QString& path, const Footprint::Setting& setting = {})
    {
        const FileUse sorted =
            footprint.attribute({{path, {}, {.kind = PathState::Kind::File, .modified = 100}}}, setting);
        return sorted.others.contains(path) ? "other" : sorted.doubtful.contains(path) ? "doubt" : "run";
    }

private slots:
    void aShellsTextTellsWhoChangedAFile_data()
    {
        QTest::addColumn<QString>("code");
        QTest::addColumn<QString>("path");
        QTest::addColumn<QString>("author");
        const auto row = [](const char* code, const char* path, const char* author) {
            QTest::addRow("%s: %s", code, path) << code << path << author;
        };
        row("sleep 2; wc -l tides.csv > 'line count.txt' 2>&1", "line count.txt", "run");
        row("sleep 2; wc -l tides.csv > count.txt", "tides.csv", "other");
        row("# leave diary.md\necho diary.md >> log", "diary.md", "other");
        row("cd parts && rm -f *.csv", "parts/a.csv", "run");
        row("cd parts && rm -f *.csv", "parts/a.txt", "other");
        row("gzip -9 logs/may.txt", "logs/may.txt.gz", "run");
        row("gunzip may.txt.gz", "may.txt", "run");
        row("mv old new", "new/deep/a", "run");
        row("cp a.txt b.txt", "a.txt", "other");
        row("mkdir -p results", "results/mine.txt", "other");
        row("for n in 1 2; do echo > part$n.txt; done", "part2.txt", "run");
        row("rm -r *", "any/file", "run");
        row("tar xf all.tar", "unnamed.txt", "doubt");
        row("for f in *.csv; do wc -l $f; done", "mine.csv", "doubt");
        row("for f in *.csv; do sed -i 1d \"$f\"; done", "a.csv", "run");
        row("python3 clean.py in.csv out.csv", "out.csv", "run");
    }

    void aShellsTextTellsWhoChangedAFile()
    {
        QFETCH(QString, code);
        QFETCH(QString, path);
        QTEST(authorOf({code, true, {}}, path), "author");
    }

    void whatPythonWasSeenToWriteComesBeforeItsText()
    {
        const Footprint seen("pd.read_csv('in.csv').to_csv(f'{name}.csv')", false,
                             {.read = {"in.csv"}, .written = {"north.csv", "a.db"}, .isComplete = true});
        QCOMPARE(authorOf(seen, "north.csv"), "run");
        QCOMPARE(authorOf(seen, "a.db-wal"), "run");
        QCOMPARE(authorOf(seen, "mine.csv"), "other");
        QCOMPARE(authorOf(seen, "in.csv"), "other");
        QCOMPARE(authorOf(seen, "mine.csv", {.isUsersFolder = false}), "doubt");
    }

    void nativeCodeAndLostRunsAreJudgedByTheirText()
    {
        const Footprint unseen(R"(duckdb.sql("COPY (FROM 'in.csv') TO 'out/all.parquet'"))", false, {});
        QCOMPARE(authorOf(unseen, "out/all.parquet"), "run");
        QCOMPARE(authorOf(unseen, "in.csv"), "doubt");
        QCOMPARE(authorOf(unseen, "out/all.parquet", {.lastSeen = 99}), "doubt");
        QCOMPARE(authorOf(unseen, "diary.md", {.lastSeen = 99}), "other");
    }

    void aFileThatMayOnlyHaveBeenReadIsAskedAbout_data()
    {
        QTest::addColumn<QString>("code");
        QTest::addColumn<bool>("isShell");
        QTest::addColumn<bool>("isInDoubt");
        const auto row = [](const char* code, bool isShell, bool isInDoubt) {
            QTest::newRow(code) << code << isShell << isInDoubt;
        };
        row("python3 report.py tides.csv", true, true);
        row("input=tides.csv; head \"$input\"", true, true);
        row("input=tides.csv; sort other > \"$input\"", true, false);
        row("path = 'tides.csv'; pl.read_csv(path)", false, true);
        row("files = '*.csv'; total(files)", false, true);
        row("path = 'tides.csv'; pl.read_csv(path).write_csv(path)", false, false);
        row("path = 'tides.csv'; text = open(path).read(); open(path, 'w').write(text)", false, false);
        row("p = Path('tides.csv'); p.write_text(p.read_text())", false, false);
        row("f <- 'tides.csv'; d <- read.csv(f)", false, true);
        row("f <- 'tides.csv'; d <- read.csv(f); write.csv(d, file = f)", false, false);
    }

    void aFileThatMayOnlyHaveBeenReadIsAskedAbout()
    {
        QFETCH(QString, code);
        QFETCH(bool, isShell);
        const PathState file{.kind = PathState::Kind::File};
        const FileUse sorted = Footprint(code, isShell, {}).attribute({{"tides.csv", file, file}}, {});
        QCOMPARE(sorted.others, QStringList());
        QTEST(sorted.doubtful.contains("tides.csv"), "isInDoubt");
    }

    void onlyWhatWasOpenedOrNamedCountsAsRead()
    {
        const Footprint seen("for name in glob('*.csv')[:1]: open(name)", false,
                             {.read = {"a.csv"}, .isComplete = true});
        QVERIFY(seen.mayHaveRead("a.csv"));
        QVERIFY(!seen.mayHaveRead("salaries.csv"));
        const Footprint unseen(R"(duckdb.sql("SELECT * FROM 'sales/*.parquet'"); print(f'{total}', '*'))", false, {});
        QVERIFY(unseen.mayHaveRead("sales/may.parquet"));
        QVERIFY(!unseen.mayHaveRead("salaries.csv"));
        QVERIFY(!Footprint("cd parts; rm -f *.csv", true, {}).mayHaveRead("salaries.csv"));
        QVERIFY(!Footprint("print(df['staff'])", false, {}).mayHaveRead("staff/salaries.csv"));
        QVERIFY(Footprint("top = 'staff'; pl.scan_csv(top)", false, {}).mayHaveRead("staff/salaries.csv"));
    }
};

RETORT_SUITE(FootprintTest)
#include "footprint_test.moc"
