#include "core/features/review/error_places.h"
#include "core/runtime/services/assist/code_assist.h"
#include "tests/core/runtime/workbench.h"
#include "tests/support/suites.h"

#include <QDir>
#include <QTest>

using namespace retort;
using namespace retort::testing;

namespace {

QList<OutputItem::Kind> kindsShown(const RunOutput& output)
{
    QList<OutputItem::Kind> kinds;
    std::ranges::transform(output.items, std::back_inserter(kinds), &OutputItem::kind);
    return kinds;
}

} // namespace

class RCellsTest : public QObject {
    Q_OBJECT

    SharedBenches m_benches;

    Workbench& bench()
    {
        Workbench& bench = m_benches.current();
        if (isContainer(backend()))
            bench.options.readOnlyFolders = {QFileInfo(inRuntimes("r")).canonicalFilePath()};
        return bench;
    }

    RunOutput run(const QString& code) { return bench().run({"r", code}).output; }

    QString shown(const QString& code)
    {
        const RunOutput output = run(code);
        return output.error.value_or(output.out + output.result.value_or(""));
    }

private slots:
    void initTestCase_data() { addBackendRows({Backend::Local, Backend::Docker}); }
    void cleanupTestCase() { m_benches.clear(); }

    void runsNoStartUpFileOfTheWorkspace()
    {
        QVERIFY(writeFile(bench().inside(".Rprofile"), "planted <- TRUE\n"));
        QCOMPARE(shown("exists('planted')"), "[1] FALSE");
    }

    void keepsVariablesAndSharesFiles()
    {
        QCOMPARE(shown("width <- 6; writeLines('größe', 'from_r.txt')"), "");
        QCOMPARE(shown("width + 1\nwidth * 7"), "[1] 7\n[1] 42");
        QCOMPARE(bench().python("print(open('from_r.txt').read(), end='')").out, "größe\n");
    }

    void showsTextTablesAndPlotsInOrder()
    {
        const RunOutput output = run("library(ggplot2)\ncat('first\\n')\nhead(mtcars, 3)\n"
                                     "ggplot(mtcars, aes(wt, mpg)) + geom_point()");
        using enum OutputItem::Kind;
        QCOMPARE(output.error.value_or(""), "");
        QCOMPARE(kindsShown(output), (QList{Text, Table, Image}));
        QCOMPARE(output.items[1].table.rows[2].first(2), (QStringList{"Datsun 710", "22.8"}));
    }

    void aChartThatIsSavedAndShownIsPreviewedOnce()
    {
        const RunOutcome outcome =
            bench().run({"r", "library(ggplot2)\np <- ggplot(mtcars, aes(wt, mpg)) + geom_point()\n"
                              "ggsave('same.png', p, width = 3, height = 2)\n"
                              "ggsave('other.png', p + geom_line(), width = 3, height = 2)\np"});
        QCOMPARE(kindsShown(outcome.output), QList{OutputItem::Kind::Image});
        QCOMPARE(outcome.unpreviewedFiles, QStringList{"same.png"});
        QCOMPARE(bench().run({"r", "ggsave('same.png', p, width = 2, height = 2)"}).unpreviewedFiles, QStringList());
    }

    void showsTheStartOfALongFrame()
    {
        const RunOutput output = run("data.frame(day = as.Date('2024-01-01') + 0:499, note = NA_character_)");
        QCOMPARE(output.items.size(), 1);
        QCOMPARE(output.items[0].table.rowCount, 500);
        QCOMPARE(output.items[0].table.rows.value(1), (QStringList{"2024-01-02", "NA"}));
    }

    void namesTheLineOfAnError_data()
    {
        QTest::addColumn<QString>("code");
        QTest::addColumn<int>("line");
        QTest::newRow("top level") << "# note\n\na <- c(1,\n  2)\nnowhere + a\nb <- 1" << 5;
        QTest::newRow("in a loop") << "for (i in 1:2) {\n  j <- i\n  stop('no')\n}" << 3;
        QTest::newRow("in a function") << "f <- function(x) {\n  log(-x) + sqrt('a')\n}\n\nf(1)" << 2;
        QTest::newRow("syntax") << "a <- 1\nb <- )\n" << 2;
    }

    void namesTheLineOfAnError()
    {
        QFETCH(const QString, code);
        const QString error = run(code).error.value_or("");
        QVERIFY2(!errorPlaces("r", error).isEmpty(), qPrintable(error));
        QTEST(errorPlaces("r", error).first().line, "line");
    }

    void aWarningIsNoFailure()
    {
        const RunOutput output = run("x <- as.numeric('many')");
        QCOMPARE(output.status, RunStatus::Ok);
        QVERIFY(output.err.contains("NAs introduced"));
    }

    void quitEndsOnlyTheCell()
    {
        QCOMPARE(shown("step <- 1\nquit()\nstep <- 2"), "");
        QCOMPARE(run("quit(status = 3)").status, RunStatus::Error);
        QCOMPARE(shown("step"), "[1] 1");
    }

    void inputDoesNotHang() { QVERIFY(run("readline('name? ')").err.contains("cannot ask for input")); }

    void completesFromTheLiveVariables()
    {
        Workbench own;
        CodeAssist assist(own.kernel());
        QCOMPARE(own.run({"r", "sales <- data.frame(region = 1, revenue = 2)"}).output.status, RunStatus::Ok);
        const QString code = "x <- 1\nsum(sales$rev";
        const QFuture<Completions> found = assist.complete({"r", code, code.size()});
        QTRY_VERIFY_WITH_TIMEOUT(found.isFinished(), patienceMs);
        QCOMPARE(code.left(found.result().start) + found.result().matches.value(0).text, code + "enue");
    }

    void stopKeepsTheVariables()
    {
        const RunOutput stopped = bench().stopWhenReady({"r", "kept <- 5\ncat('ready\\n')\nrepeat {}"});
        QCOMPARE(stopped.status, RunStatus::Interrupted);
        QVERIFY(!stopped.stateLost);
        QCOMPARE(shown("kept"), "[1] 5");
    }

    void aKernelThatDiesIsReportedAndStartedAgain()
    {
        QVERIFY(run("tools::pskill(Sys.getpid(), tools::SIGKILL)").stateLost);
        // The first cell of a kernel, whose process Stop must not take for one of the cell's.
        QVERIFY(!bench().stopWhenReady({"r", "fresh <- 1\ncat('ready\\n')\nSys.sleep(100)"}).stateLost);
        QCOMPARE(shown("c(exists('kept'), exists('fresh'))"), "[1] FALSE  TRUE");
    }
};

RETORT_SUITE(RCellsTest)
#include "r_cells_test.moc"
