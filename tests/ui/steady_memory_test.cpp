#include "tests/support/soon.h"
#include "tests/support/suites.h"
#include "tests/ui/desk.h"

#include <QDir>
#include <QEventLoop>
#include <QThreadPool>
#include <QTimer>

#include <malloc.h>

// Present under AddressSanitizer, which replaces the allocator and holds freed memory back.
// NOLINTNEXTLINE(bugprone-reserved-identifier)
extern "C" __attribute__((weak)) std::size_t __sanitizer_get_current_allocated_bytes();

using namespace retort;
using namespace retort::testing;

namespace {

constexpr int warmUpRuns = 200;
constexpr int measuredRuns = 2000;
/// Beyond the log's own weight: the transcript's rows, and caches that are still filling.
constexpr qint64 programBytesPerRun = 1024;
/// Python keeps the text of each cell, for tracebacks.
constexpr qint64 sandboxBytesPerRun = 2048;

qint64 heapBytes()
{
    if (__sanitizer_get_current_allocated_bytes)
        return qint64(__sanitizer_get_current_allocated_bytes());
    const auto heap = mallinfo2();
    return qint64(heap.uordblks) + qint64(heap.hblkhd);
}

qint64 entriesIn(const QString& folder)
{
    return QDir(folder).entryList(QDir::AllEntries | QDir::System | QDir::NoDotAndDotDot).size();
}

struct Footprint {
    qint64 heap = 0;
    qint64 descriptors = 0;
    qint64 threads = 0;
    qint64 sandboxBytes = 0;
    qint64 sandboxThreads = 0;
    qint64 workerDescriptors = 0;
    qint64 savers = 0;
};

void addDescendants(Footprint& footprint, const QString& pid)
{
    const QDir tasks("/proc/" + pid + "/task");
    for (const QString& task : tasks.entryList({"[0-9]*"})) {
        for (const QString& child :
             QString::fromUtf8(contents(tasks.filePath(task + "/children"))).split(' ', Qt::SkipEmptyParts)) {
            const QByteArrayList status = contents("/proc/" + child + "/status").simplified().split(' ');
            for (const char* field : {"RssAnon:", "VmSwap:"})
                footprint.sandboxBytes += status.value(status.indexOf(field) + 1).toLongLong() << 10;
            footprint.sandboxThreads += status.value(status.indexOf("Threads:") + 1).toLongLong();
            footprint.savers += status.contains("retort-saver") ? 1 : 0;
            addDescendants(footprint, child);
        }
    }
}

} // namespace

class SteadyMemoryTest : public QObject {
    Q_OBJECT

    static bool run(const Desk& desk, const QString& code)
    {
        QEventLoop loop;
        connect(desk.chat, &ChatSession::settled, &loop, &QEventLoop::quit, Qt::QueuedConnection);
        QTimer::singleShot(patience, &loop, &QEventLoop::quit);
        return desk.chat->runCode("python", code) && loop.exec() == 0 && !desk.chat->isBusy();
    }

    static bool runMany(const Desk& desk, int first, int count)
    {
        const QStringList cells{"x = %1", "print('line', %1)", "[x] * 3, %1", "%1 / 0",
                                "with open('tally', 'w') as file: file.write('%1')"};
        for (int number = first; number < first + count; ++number) {
            // Painting takes most of the time, so only some runs of each kind are painted.
            desk.window->setUpdatesEnabled(number % 11 == 0);
            if (!run(desk, cells[number % cells.size()].arg(number)))
                return false;
        }
        return true;
    }

    static Footprint measure(const Desk& desk)
    {
        Footprint footprint;
        if (run(desk, "import os; len(os.listdir('/proc/self/fd'))"))
            footprint.workerDescriptors = desk.all<RunResult>().last().output.result.value_or("").toInt();
        // A fork that is still saving the variables would count as growth.
        std::ignore = soon([&] {
            Footprint now;
            addDescendants(now, QString::number(QCoreApplication::applicationPid()));
            return !desk.chat->sandbox().isSavingVariables() && now.savers == 0;
        });
        QThreadPool::globalInstance()->waitForDone();
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        footprint.heap = heapBytes();
        footprint.descriptors = entriesIn("/proc/self/fd");
        footprint.threads = entriesIn("/proc/self/task");
        addDescendants(footprint, QString::number(QCoreApplication::applicationPid()));
        return footprint;
    }

    /// What the chat's log takes in memory, and SQLite's cache of the pages that hold it.
    static qint64 weightOfLog(const Desk& desk)
    {
        const qint64 before = heapBytes();
        const auto store = ChatStore::open(historyPath(desk.home())).value();
        const ChatLog log = store->log(desk.chat->info().id).value();
        return heapBytes() - before;
    }

private slots:
    void theMeasureSeesALeak()
    {
        const qint64 before = heapBytes();
        QList<QByteArray> leaked;
        for (int count = 0; count < measuredRuns; ++count)
            leaked << QByteArray(programBytesPerRun, 'x');
        QCOMPARE_GT(heapBytes() - before, measuredRuns * programBytesPerRun);
    }

    void onlyTheLogGrowsOver2000Runs()
    {
        const Desk desk;
        QVERIFY(runMany(desk, 0, warmUpRuns));
        const qint64 logBefore = weightOfLog(desk);
        const Footprint before = measure(desk);
        QVERIFY(runMany(desk, warmUpRuns, measuredRuns));
        const Footprint after = measure(desk);
        const qint64 log = (weightOfLog(desk) - logBefore) / measuredRuns;
        const qint64 program = (after.heap - before.heap) / measuredRuns;
        const qint64 sandbox = (after.sandboxBytes - before.sandboxBytes) / measuredRuns;
        qInfo("Bytes per run: %lld in the program, of which the log has %lld, and %lld in the sandbox.", program, log,
              sandbox);

        QCOMPARE(desk.statuses().count("error"), (warmUpRuns + measuredRuns) / 5);
        QCOMPARE_LE(log, 8192);
        QCOMPARE_LE(program - log, programBytesPerRun);
        QCOMPARE_LE(sandbox, sandboxBytesPerRun);
        QVERIFY(before.sandboxBytes > 0);
        QVERIFY(before.workerDescriptors > 0);
        QCOMPARE_LE(after.workerDescriptors, before.workerDescriptors);
        // Pools start and end threads, each with a descriptor, as they see fit.
        constexpr int leeway = 8;
        QCOMPARE_LE(after.sandboxThreads, before.sandboxThreads + leeway);
        QCOMPARE_LE(after.threads, before.threads + leeway);
        QCOMPARE_LE(after.descriptors, before.descriptors + leeway);
    }
};

RETORT_SUITE(SteadyMemoryTest)
#include "steady_memory_test.moc"
