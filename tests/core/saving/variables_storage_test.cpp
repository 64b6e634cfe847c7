#include "core/features/disk_use/disk_use.h"
#include "core/features/disk_use/reclaim.h"
#include "tests/core/saving/saving_bench.h"
#include "tests/support/suites.h"
#include "tests/support/windows_cells.h"

#include <QDirIterator>

using namespace retort;
using namespace retort::testing;

/// What is stored, within which limits, and what is not loaded.
class VariablesStorageTest : public QObject {
    Q_OBJECT

    static void editManifest(const SavingBench& bench, const QByteArray& before, const QByteArray& after)
    {
        const QString key = variablesKey(bench.chat->log());
        QVERIFY(bench.store().manifest(key).contains(before));
        QVERIFY(bench.store().keep(key, bench.store().manifest(key).replace(before, after)));
    }

private slots:
    void aCellThatOnlyCalculatesKeepsTheLastState()
    {
        SKIP_ON_WINDOWS("Only a save by a fork is used again.");
        const SavingBench bench;
        const auto manifest = [&] { return Json::fromText(bench.store().manifest(variablesKey(bench.chat->log()))); };
        QCOMPARE(bench.say("n = 6; m = 1; rows = [2]"), "");
        const Json first = manifest();
        QCOMPARE(bench.say("3 + 4"), "");
        QCOMPARE(bench.say("n * 7"), "");
        // A new save would have noted the cell's number.
        QCOMPARE(manifest()["process"].dump(), first["process"].dump());
        QCOMPARE(manifest()["used"].toStringList(), QStringList{"n"});
        QCOMPARE(manifest()["bound"].toStringList(), QStringList());
        QCOMPARE(bench.say("del m"), "");
        QCOMPARE(bench.say("rows.append(n)"), "");
        QCOMPARE(bench.say("n - 1"), "");
        QCOMPARE(bench.say("n = 0"), "");
        QVERIFY(bench.undo(bench.lastRun()));
        QCOMPARE(bench.say("print(n, rows, 'm' in dir())"), "6 [2, 6] False");
    }

    void theLastCellIsSavedAlthoughEarlierSavesKeptItWaiting()
    {
        SKIP_ON_WINDOWS("Only saves by a fork wait for each other.");
        QList<ScriptedReply> replies{{.calls = {"import os, time\n"
                                                "class Slow:\n"
                                                "    def __reduce__(self):\n"
                                                "        while not os.path.exists('go'): time.sleep(0.01)\n"
                                                "        return int, ()\n"
                                                "slow = Slow(); rows = []"}}};
        // More than may be saved at once. While the model writes, the worker is told to expect code.
        for (int row = 0; row < 10; ++row)
            replies.append({.calls = {QString("rows.append(%1); print(rows)").arg(row)}});
        replies.append({.text = "Done."});
        const SavingBench bench(replies);
        bench.runAutomatically();
        QVERIFY(bench.ask("Go"));
        QCOMPARE(bench.all<RunResult>().size(), 11);
        put(bench.inWorkspace("go"), "");
        QVERIFY(soon([&] { return !bench.chat->sandbox().isSavingVariables(); }));
        VERIFY_HAS(QString::fromUtf8(bench.store().manifest(variablesKey(bench.chat->log()))), "\"rows\"");
    }

    void whatASandboxSavedIsNeverLoadedUnconfined()
    {
        SavingBench bench;
        bench.say("n = 1");
        bench.useSandbox(SandboxKind::Host);
        QCOMPARE(bench.say("print('n' in dir())"), "False");
        VERIFY_HAS(bench.notices(), "saved by another kind of sandbox");
    }

    void anotherPythonLoadsNothing()
    {
        SavingBench bench;
        bench.say("n = 1");
        bench.reopen();
        editManifest(bench, "cpython 3.", "cpython 2.");
        QCOMPARE(bench.say("print('n' in dir())"), "False");
        VERIFY_HAS(bench.notices(), "They were saved with cpython 2.");
    }

    void aChangedLibraryOrADamagedPieceCostsOnlyItsVariables()
    {
        SavingBench bench;
        QVERIFY(bench.chat->openWorkspace());
        put(bench.inWorkspace("shapes.py"), "__version__ = '1'\nclass Box: pass");
        bench.say("import shapes; box = shapes.Box(); text = 'needle' * 9; n = 1");
        bench.reopen();
        put(bench.inWorkspace("shapes.py"), "__version__ = '2'\nclass Box: pass");
        for (QDirIterator files(bench.store().blobs().folder(), QDir::Files, QDirIterator::Subdirectories);
             files.hasNext();) {
            const QString path = files.next();
            put(path, contents(path).replace("needle", "noodle"));
        }
        QCOMPARE(bench.say("print('box' in dir(), 'text' in dir(), n)"), "False False 1");
        VERIFY_HAS(bench.notices(), "box. They were saved with shapes 1, and the sandbox has shapes 2.");
        VERIFY_HAS(bench.notices(), "text. Their saved copy is damaged.");
    }

    void aLargeArrayComesBackAsOrdinaryMemory()
    {
        SKIP_ON_WINDOWS("The cell forks.");
        SavingBench bench;
        bench.say("import numpy as np; large = np.arange(3_000_000); tail = large[-2:]");
        bench.reopen();
        QCOMPARE(bench.say("import gc, os\nlarge[-1] = 7\n"
                           "if os.fork() == 0: large[:] = 0; os._exit(0)\n"
                           "os.wait(); print(tail.tolist(), large[:-1].sum(), gc.isenabled())"),
                 "[2999998, 7] 4499995500001 True");
        bench.reopen();
        QCOMPARE(bench.say("large[-2] = 5; print(tail.tolist())"), "[5, 7]");
    }

    void savingNeverCostsTheWorkerItsMemory()
    {
        SKIP_ON_WINDOWS("It is a fork that would double the memory.");
        SavingBench bench;
        bench.change([](ChatSettings& settings) { settings.limits.memoryMiB = 400; });
        bench.say("small = 1");
        QCOMPARE(bench.say("large = b'x' * 250_000_000"), "");
        QCOMPARE(bench.say("print(len(large))"), "250000000");
        bench.reopen();
        QCOMPARE(bench.say("print(len(large), small)"), "250000000 1");
        VERIFY_HAS(bench.notices(), "large = b'x' * 250_000_000");
    }

    void aStateBeyondTheSizeLimitIsNotStored()
    {
        SavingBench bench;
        bench.change([](ChatSettings& settings) { settings.limits.memoryMiB = 256; });
        bench.say("import pickle\nclass Wide:\n  def __reduce__(self):\n"
                  "    return list, ([pickle.PickleBuffer(memoryview(block)[n:n + 2_000_000]) for n in range(300)],)\n"
                  "block = __import__('os').urandom(2_100_000); wide = Wide()");
        QCOMPARE(bench.store().state(variablesKey(bench.chat->log())).value().problem, "size");
        QCOMPARE_LT(bench.store().blobs().usedBytes(), 1'000'000);
    }

    void theyAreStoredOnceCountedReclaimedAndDeleted()
    {
        SavingBench bench;
        bench.say("import os\nclass Box: pass\nbox = Box(); box.data = os.urandom(3_000_000)");
        bench.say("other = os.urandom(2_000_000)");
        bench.say("del other");
        const qint64 used = bench.store().blobs().usedBytes();
        QCOMPARE_GT(used, 5'000'000);
        QCOMPARE_LT(used, 5'300'000);
        const QString id = bench.chat->info().id;
        QCOMPARE_GE(measureDiskUse(bench.home()).value().ofChat(id), used);

        QCOMPARE_GT(reclaim(Spare::OldVersions, bench.home(), {id}).value(), 2'000'000);
        bench.reopen();
        QCOMPARE(bench.say("print(len(box.data))"), "3000000");
        VERIFY_HAS(bench.notices(), "No cell ran");

        const QString folder = bench.chat->folders().savedVariables();
        QVERIFY(bench.engine->chats().remove(id));
        QVERIFY(eventually([&] { return !QFileInfo::exists(folder); }));
    }
};

RETORT_SUITE(VariablesStorageTest)
#include "variables_storage_test.moc"
