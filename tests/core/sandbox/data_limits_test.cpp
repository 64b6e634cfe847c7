#include "core/chat/settings/chat_settings.h"
#include "tests/core/runtime/workbench.h"
#include "tests/support/suites.h"

#include <QDir>

using namespace retort;
using namespace retort::testing;

class DataLimitsTest : public QObject {
    Q_OBJECT

private slots:
    void theDefaultMemoryFollowsTheComputer()
    {
        constexpr qint64 gibibyte = 1 << 30;
        QCOMPARE(memoryLimitFor(24 * gibibyte), 12288);
        QCOMPARE(memoryLimitFor(8 * gibibyte), 4096);
        QCOMPARE(memoryLimitFor(2 * gibibyte), 1536);
        QCOMPARE(memoryLimitFor(0), 4096);
    }

    void onlyAChosenLimitIsStored()
    {
        QVERIFY(!toJson(ChatSettings()).contains("memory"));
        QCOMPARE(chatSettingsFromJson({{"memory", 4096}}).limits.memoryMiB, defaultMemoryMiB());
        QCOMPARE(chatSettingsFromJson({{"memory", 3000}}).limits.memoryMiB, 3000);
        QCOMPARE(chatSettingsFromJson(toJson(ChatSettings{.limits = {.memoryMiB = 4096}})).limits.memoryMiB, 4096);
    }

    void duckDbSortsMoreThanTheMemory()
    {
        Workbench bench(testSandbox(), {.memoryMiB = 400, .cpus = 1});
        bench.options.chatPackages = bench.outside("packages");
        const RunOutput output = bench.python(
            "import duckdb, os\n"
            "rows = \"select hash(i) k, repeat('x', 500) || i s from range(1000000) t(i) order by k\"\n"
            "connection = duckdb.connect()\nconnection.execute('set enable_progress_bar = false')\n"
            "connection.sql(f'create table sorted as {rows}')\n"
            "print(connection.sql('select sum(length(s)) > 5e8 from sorted').fetchall()[0][0], os.listdir())\n"
            "print(duckdb.sql(\"select current_setting('threads')\").fetchall()[0][0])");
        QCOMPARE(output.error.value_or(output.out), "True []\n1\n");
    }

    void aDatabaseWithALogOpensInAReadOnlyFolder()
    {
        NEEDS(LocalSandbox);
        Workbench maker;
        QCOMPARE(
            maker
                .python("import sqlite3, shutil\n"
                        "db = sqlite3.connect('live.db')\n"
                        "db.executescript('pragma journal_mode = wal; create table t(a); insert into t values (1);'\n"
                        "                 'pragma wal_checkpoint; insert into t values (2), (3);')\n"
                        "shutil.copy('live.db', 'closed.db'); shutil.copy('live.db', 'copied.db')\n"
                        "shutil.copy('live.db-wal', 'copied.db-wal')")
                .status,
            RunStatus::Ok);
        Workbench reader;
        reader.options.readOnlyFolders = {maker.options.workDir};
        const RunOutput output = reader.python(
            QString("import sqlite3\nfor name in 'live', 'closed', 'copied':\n"
                    "    print(*sqlite3.connect(f'%1/{name}.db').execute('select count(*) from t').fetchone())")
                .arg(maker.options.workDir));
        QCOMPARE(output.error.value_or(output.out), "3\n1\n3\n");
    }
};

RETORT_SUITE(DataLimitsTest)
#include "data_limits_test.moc"
