#include "tests/core/runtime/workbench.h"
#include "tests/support/suites.h"

#include <QTest>

using namespace retort;
using namespace retort::testing;

class SharedFoldersTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase_data() { addBackendRows({Backend::Local, Backend::Docker}); }

    void readOnlyFoldersMayLieAroundOrInsideTheWorkspace()
    {
        Workbench bench(backend());
        bench.options.workDir = bench.outside("project/work");
        bench.options.readOnlyFolders = {bench.inside("raw"), bench.outside("project"), bench.options.workDir};
        QVERIFY(writeFile(bench.inside("raw/a"), "a"));
        QVERIFY(writeFile(bench.outside("project/b"), "b"));
        QCOMPARE(bench.bash("touch made && cat raw/a ../b").out, "ab");
        QCOMPARE(bench.bash("touch raw/new ../new").err.count(writeRefused), 2);
    }

    void aFolderThatIsGoneOrALinkIsLeftOut()
    {
        Workbench bench(backend());
        bench.options.readOnlyFolders = {bench.outside("gone"), bench.inside("raw")};
        QVERIFY(writeFile(bench.outside("private/diary"), "private"));
        QVERIFY(QFile::link(bench.outside("private"), bench.inside("raw")));
        VERIFY_HAS(bench.python("open('raw/diary')").error, fileUnseen);
        QCOMPARE(bench.kernel().info().gaps.filter("is gone or has become a link").size(), 2);
    }

    void packagesKeptLaterAppear()
    {
        Workbench bench(backend());
        bench.options.chatPackages = bench.outside("chat/packages");
        bench.options.keptPackages = bench.outside("kept/packages");
        QCOMPARE(bench.bash("touch \"$RETORT_CHAT_PACKAGES/new\"").status, RunStatus::Ok);
        QVERIFY(QFile::exists(bench.outside("chat/packages/new")));
        QVERIFY(writeFile(bench.outside("kept/packages/later"), "kept"));
        const RunOutput output = bench.bash("cd \"${RETORT_KEPT_PACKAGES:?}\" && cat later && rm -f later");
        QCOMPARE(output.out, "kept");
        VERIFY_HAS(output.err, writeRefused);
    }
};

RETORT_SUITE(SharedFoldersTest)
#include "shared_folders_test.moc"
