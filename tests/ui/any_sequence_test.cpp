#include "tests/support/suites.h"
#include "tests/ui/random_work.h"

#include <QProcess>

using namespace retort;
using namespace retort::testing;

/// RETORT_TEST_SEEDS=FIRST-LAST tries other seeds.
class AnySequenceTest : public QObject {
    Q_OBJECT

    static QStringList thisCase()
    {
        return {QCoreApplication::applicationFilePath(), "any_sequence",
                QString(QTest::currentTestFunction()) + ':' + QTest::currentDataTag()};
    }

    /// In a mount namespace, which needs no privileges, so that filling the disk harms nothing.
    static void runOnASmallDisk()
    {
        const QTemporaryDir disk;
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert("TMPDIR", disk.path());
        environment.insert("RETORT_TEST_SMALL_DISK", "1");
        QProcess inner;
        inner.setProcessEnvironment(environment);
        inner.setProcessChannelMode(QProcess::MergedChannels);
        inner.start("unshare", QStringList{"--map-root-user", "--mount", "sh", "-c",
                                           R"(mount -t tmpfs -o size=256m small "$TMPDIR" && exec "$@")", "sh"} +
                                   thisCase());
        const bool passed =
            inner.waitForFinished(280'000) && inner.exitStatus() == QProcess::NormalExit && inner.exitCode() == 0;
        if (!passed)
            qWarning("%s", inner.readAll().constData());
        QVERIFY(passed);
    }

private slots:
    void filesVariablesAndTheScriptFollowTheLog_data()
    {
        QTest::addColumn<quint32>("seed");
        const QString seeds = qEnvironmentVariable("RETORT_TEST_SEEDS", "1-3");
        for (quint32 seed = seeds.section('-', 0, 0).toUInt(); seed <= seeds.section('-', -1).toUInt(); ++seed)
            QTest::addRow("%u", seed) << seed;
    }

    void filesVariablesAndTheScriptFollowTheLog()
    {
        QFETCH(quint32, seed);
        if (qEnvironmentVariableIsSet("RETORT_TEST_WINDOW"))
            std::_Exit(RandomWork::runInWindow());
        if (!qEnvironmentVariableIsSet("RETORT_TEST_SMALL_DISK"))
            return runOnASmallDisk();
        RandomWork work(seed, thisCase());
        for (int step = 0; step < 20 && !QTest::currentTestFailed(); ++step)
            work.step();
        if (!QTest::currentTestFailed())
            work.checkExport();
    }
};

RETORT_SUITE(AnySequenceTest)
#include "any_sequence_test.moc"
