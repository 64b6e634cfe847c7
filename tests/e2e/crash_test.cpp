#include "tests/e2e/crash_trial.h"
#include "tests/support/suites.h"
#include "tests/support/test_engine.h"

#include <QDir>
#include <QtConcurrentMap>

#include <csignal>
#include <sys/prctl.h>
#include <sys/wait.h>

using namespace retort;
using namespace retort::testing;

namespace {

const QStringList phaseNames{"start-up", "store creation", "sandbox start", "streaming", "decided",
                             "in a run", "snapshot",       "end",           "other"};

/// Whatever a killed program leaves becomes a child of this process.
QList<int> orphans()
{
    while (waitpid(-1, nullptr, WNOHANG) > 0) {
    }
    QList<int> found;
    for (const QString& pid : QDir("/proc").entryList({"[0-9]*"})) {
        const QByteArray stat = contents("/proc/" + pid + "/stat");
        if (stat.mid(stat.lastIndexOf(')') + 2).split(' ').value(1).toInt() == getpid())
            found << pid.toInt();
    }
    return found;
}

} // namespace

// RETORT_CRASH_POINTS sets another number of points for each sandbox, and RETORT_CRASH_SEED the first seed.
class CrashTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;
    QThreadPool m_lanes;
    quint32 m_nextSeed = 1;
    QMap<CrashPhase, int> m_reached;
    int m_halfReplies = 0;

    QString afterFirstTurn() const { return m_folder.filePath("home"); }

    void crashAt(const QString& sandbox, const QList<CrashPhase>& aims)
    {
        QList<CrashPoint> points;
        for (const CrashPhase aim : aims)
            points.append({sandbox, aim, m_nextSeed++});
        const QList<CrashVerdict> verdicts = QtConcurrent::mapped(&m_lanes, points, [this](const CrashPoint& point) {
                                                 return CrashTrial(point, afterFirstTurn()).run();
                                             }).results();
        QStringList faults;
        for (qsizetype index = 0; index < verdicts.size(); ++index) {
            const CrashVerdict& verdict = verdicts[index];
            ++m_reached[verdict.phase];
            m_halfReplies += verdict.keptHalfAReply ? 1 : 0;
            if (!verdict.fault.isEmpty()) {
                faults << QString("Seed %1, aimed at %2: %3")
                              .arg(points[index].seed)
                              .arg(phaseNames[int(points[index].aim)], verdict.fault);
            }
        }
        QVERIFY2(faults.isEmpty(), qPrintable(faults.join('\n')));
    }

private slots:
    void initTestCase()
    {
        QCOMPARE(prctl(PR_SET_CHILD_SUBREAPER, 1), 0);
        m_lanes.setMaxThreadCount(3);
        QCOMPARE(CrashTrial({"local"}, afterFirstTurn()).rehearse(), QString());
    }

    void cleanup()
    {
        for (const int pid : orphans())
            kill(pid, SIGKILL);
    }

    void nothingIsLostRepeatedOrLeft_data()
    {
        using enum CrashPhase;
        QTest::addColumn<int>("count");
        QTest::addColumn<int>("seed");
        QTest::addColumn<QList<CrashPhase>>("aims");
        const QList all{StartUp, StoreCreation, SandboxStart, Streaming, Decided, InRun, Snapshot, End};
        QTest::newRow("local") << 160 << 1000 << all;
        QTest::newRow("host") << 30 << 2000 << all.mid(2);
        QTest::newRow("docker") << 10 << 3000 << QList{SandboxStart, Streaming, InRun, SandboxStart, End};
    }

    void nothingIsLostRepeatedOrLeft()
    {
        QFETCH(int, count);
        QFETCH(const int, seed);
        QFETCH(const QList<CrashPhase>, aims);
        const QString sandbox = QTest::currentDataTag();
        if (sandbox == "docker")
            REQUIRE_TEST_ENGINE();
        if (const int wanted = qEnvironmentVariableIntValue("RETORT_CRASH_POINTS"))
            count = wanted;
        m_nextSeed = seed + qEnvironmentVariableIntValue("RETORT_CRASH_SEED");
        m_reached.clear();
        m_halfReplies = 0;

        QList<CrashPhase> planned;
        for (int point = 0; point < count; ++point)
            planned << aims[point % aims.size()];
        // A kill may come too late for a short phase, the more so on a busy machine. Those get further points.
        const int quota = std::max(1, count / int(aims.size()) / 4);
        for (int round = 0; round < 40 && !planned.isEmpty() && !QTest::currentTestFailed(); ++round) {
            crashAt(sandbox, std::exchange(planned, {}));
            for (const CrashPhase aim : aims)
                planned << QList<CrashPhase>(std::max(0, quota - m_reached[aim]), aim);
        }
        QStringList spread;
        for (const auto& [phase, kills] : m_reached.asKeyValueRange())
            spread << QString("%1 %2").arg(phaseNames[int(phase)]).arg(kills);
        qInfo("Kills by phase: %s. Half replies kept: %d.", qPrintable(spread.join(", ")), m_halfReplies);

        const bool noneLeft = eventually([] { return orphans().isEmpty(); });
        const QByteArray command = contents(QString("/proc/%1/cmdline").arg(orphans().value(0))).replace('\0', ' ');
        QVERIFY2(noneLeft, command.constData());
        QVERIFY2(planned.isEmpty(), "A phase was reached too seldom.");
    }

    void theOutputOfAKilledRunIsKept()
    {
        Program retort;
        const QString cell = retort.file("slow.py", "import time\nprint('seen ' + 'so far')\ntime.sleep(200)");
        retort.start({"exec", cell, "--json"});
        QVERIFY(eventually([&] { return retort.out.endsWith('\n'); }));
        const QString id = retort.events("chat").first()["id"].toString();
        const QString journal = retort.folder.filePath("home/chats/" + id + "/under-way");
        QVERIFY(eventually([&] { return contents(journal).replace('\0', "").contains("seen so far"); }));
        retort.process.kill();
        QCOMPARE(retort.finish(), -1);

        QCOMPARE(retort.run({"chats", "export", id, "--out", "chat.md"}), 0);
        VERIFY_HAS(QString::fromUtf8(contents(retort.folder.filePath("chat.md"))), "seen so far");
        QVERIFY(!QFile::exists(journal));
    }
};

RETORT_SUITE(CrashTest)
#include "crash_test.moc"
