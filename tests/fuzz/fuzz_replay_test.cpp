#include "tests/fuzz/targets/targets.h"
#include "tests/support/checks.h"
#include "tests/support/suites.h"

#include <QDir>

using namespace retort::testing;

class FuzzReplayTest : public QObject {
    Q_OBJECT

private slots:
    void seedsAndPastFindingsKeepEveryPromise_data()
    {
        QTest::addColumn<QString>("target");
        QTest::addColumn<QByteArray>("input");
        const QDir corpus(RETORT_TESTS_DIR "/fuzz/corpus");
        QCOMPARE(corpus.entryList(QDir::Dirs | QDir::NoDotAndDotDot), fuzzTargets.keys());
        for (const QString& target : fuzzTargets.keys()) {
            for (const QFileInfo& file : QDir(corpus.filePath(target)).entryInfoList(QDir::Files))
                QTest::newRow(qPrintable(target + '/' + file.fileName())) << target << contents(file.filePath());
        }
    }

    void seedsAndPastFindingsKeepEveryPromise()
    {
        QFETCH(QString, target);
        QFETCH(QByteArray, input);
        QVERIFY(!input.isEmpty());
        try {
            for (int eighths = 8; eighths >= 0; --eighths)
                fuzzTargets[target](input.first(input.size() * eighths / 8));
        } catch (const BrokenPromise& broken) {
            QFAIL(broken.what());
        }
    }
};

RETORT_SUITE(FuzzReplayTest)
#include "fuzz_replay_test.moc"
