// Opt-in: RETORT_TEST_MODEL names a GGUF file. A small model may answer wrongly, so this checks that Retort
// behaves, and prints what the model managed.

#include "core/base/text.h"
#include "tests/support/suites.h"
#include "tests/ui/desk.h"
#include "ui/viewers/code/code_editor.h"

#include <QRegularExpression>

using namespace retort;
using namespace retort::testing;

class RealModelTest : public QObject {
    Q_OBJECT

    static bool waitForModel(const Desk& desk)
    {
        return QTest::qWaitFor([&] { return !desk.chat->isBusy(); }, std::chrono::minutes(15));
    }

    static QString whatRunsShowed(const Desk& desk)
    {
        QString shown;
        for (const RunResult& result : desk.all<RunResult>()) {
            shown += result.output.out + result.output.result.value_or(QString()) + '\n';
            for (const FileVersion& preview : picturesOf(result.output.items))
                shown += "picture " + preview.path + '\n';
        }
        return shown;
    }

private slots:
    void initTestCase() { QVERIFY2(QFile::exists(qEnvironmentVariable("RETORT_TEST_MODEL")), "Set RETORT_TEST_MODEL"); }

    void prompt_data()
    {
        QTest::addColumn<QString>("prompt");
        QTest::addColumn<QString>("right");
        QTest::newRow("chart") << "Write Python that reads sales.csv and plots a bar chart of revenue by region."
                               << "picture";
        QTest::newRow("factorial") << "Write Python that prints the factorial of 10." << "3628800";
        QTest::newRow("primes") << "Write Python that prints the primes up to 50."
                                << "2\\D+3\\D+5\\D+7\\D+11\\D.*43\\D+47";
        QTest::newRow("fibonacci") << "Write Python that prints the first 15 Fibonacci numbers." << "144\\D+233\\D+377";
        QTest::newRow("sine") << "Write Python that plots a sine wave and saves it as sine.png." << "picture sine.png";
        QTest::newRow("totals") << "Write Python that prints the total revenue of each region in sales.csv." << "77400";
    }

    void prompt()
    {
        QFETCH(QString, prompt);
        QFETCH(QString, right);
        Desk desk;
        desk.change([](ChatSettings& settings) {
            settings.model = ModelOptions{Provider::Local, {}, qEnvironmentVariable("RETORT_TEST_MODEL")};
            settings.maxSteps = 2;
            settings.contextTokens = 2048;
            settings.limits.timeoutSeconds = 30;
        });
        if (prompt.contains("sales.csv"))
            desk.drop(RETORT_TESTS_DIR "/../resources/examples/sales.csv");
        QVERIFY(Desk::send(prompt));
        QVERIFY(waitForModel(desk));
        while (const EntryId proposal = desk.chat->reviewing()) {
            auto* editor = Desk::find<CodeEditor>("Proposed code");
            editor->moveCursor(QTextCursor::Start);
            QTest::keyClicks(editor, "# Reviewed\r");
            desk.press(Qt::CTRL | Qt::Key_Return);
            QVERIFY(waitForModel(desk));
            QVERIFY(desk.chat->log().cell(proposal).result);
            QVERIFY(desk.chat->log().cell(proposal).code().startsWith("# Reviewed\n"));
        }
        const TurnEnd end = desk.all<TurnEnd>().last();
        QVERIFY2(end.reason != TurnEnd::Reason::Unavailable, qPrintable(end.text));

        const QString shown = whatRunsShowed(desk);
        const qsizetype entries = desk.chat->log().entries().size();
        desk.restart();
        QCOMPARE(desk.chat->log().entries().size(), entries);
        QCOMPARE(whatRunsShowed(desk), shown);
        for (const RunResult& result : desk.all<RunResult>()) {
            if (!picturesOf(result.output.items).isEmpty() && !QFile::exists(desk.folder.filePath("kept.png"))) {
                QVERIFY(desk.scrollTo("Save as"));
                QVERIFY(desk.saveAs(desk.folder.filePath("kept.png")));
            }
        }
        Desk::photograph(QString("real-") + QTest::currentDataTag());
        const bool managed = shown.contains(QRegularExpression(right, QRegularExpression::DotMatchesEverythingOption));
        qInfo("%s; runs: %s; output: %s", managed ? "right" : "WRONG", qPrintable(desk.statuses()),
              qPrintable(clipMiddle(shown, 200).simplified()));
    }
};

RETORT_SUITE(RealModelTest)
#include "real_model_test.moc"
