#include "tests/core/runtime/workbench.h"
#include "tests/support/suites.h"

using namespace retort;
using namespace retort::testing;

class HiddenFilesTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase_data() { addBackendRows({Backend::Local, Backend::Docker, Backend::RemoteDocker, Backend::E2b}); }

    void codeNeitherReadsNorChangesOne()
    {
        Workbench bench(backend());
        QVERIFY(writeFile(bench.inside("conf/.env"), "TOKEN=heron77\n"));
        QVERIFY(writeFile(bench.inside("conf/notes.txt"), "TOKEN goes in .env\n"));
        bench.options.hiddenFiles = {bench.inside("conf/.env")};
        QCOMPARE(bench.bash("grep -rs TOKEN .").out, "./conf/notes.txt:TOKEN goes in .env\n");
        bench.bash("echo TOKEN=other > conf/.env");
        QCOMPARE(contents(bench.inside("conf/.env")), "TOKEN=heron77\n");
        bench.bash("rm -rf conf");
        QCOMPARE(contents(bench.inside("conf/.env")), "TOKEN=heron77\n");
    }
};

RETORT_SUITE(HiddenFilesTest)
#include "hidden_files_test.moc"
