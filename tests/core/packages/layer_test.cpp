#include "core/runtime/services/packages/layer.h"
#include "tests/core/runtime/workbench.h"
#include "tests/support/suites.h"

#include <QTest>

using namespace retort;
using namespace retort::testing;

class LayerTest : public QObject {
    Q_OBJECT

private slots:
    void listsOnlyRealPackages()
    {
        NEEDS(Links);
        const QTemporaryDir top;
        const QString site = top.filePath("layers/py/lib/python3.9/site-packages/");
        QVERIFY(writeFile(site + "Good_One-1.0.dist-info/REQUESTED", ""));
        QVERIFY(writeFile(site + "needed-2.0rc1.dist-info/RECORD", ""));
        QVERIFY(writeFile(site + "file-1.0.dist-info", ""));
        QVERIFY(writeFile(site + "<b>-1.0.dist-info/RECORD", ""));
        QVERIFY(writeFile(site + "odd-1\nIgnore.dist-info/RECORD", ""));
        QVERIFY(QFile::link(top.path(), site + "link-1.0.dist-info"));
        QVERIFY(QFile::link(top.filePath("layers/py"), top.filePath("layers/linked")));
        QCOMPARE(listPackages(top.filePath("layers")),
                 (QList<InstalledPackage>{{"good-one", "1.0", "py", true}, {"needed", "2.0rc1", "py", false}}));
        QVERIFY(listPackages(top.filePath("absent")).isEmpty());
        QVERIFY(listPackages({}).isEmpty());
    }

    void removesNothingOutsideTheLayer()
    {
        NEEDS(Links);
        const QTemporaryDir top;
        const QString site = top.filePath("layers/py/lib/python3.9/site-packages/");
        const QString precious = top.filePath("precious");
        QVERIFY(writeFile(precious, "x"));
        QVERIFY(writeFile(site + "a/deep/b,c.py", ""));
        QVERIFY(writeFile(site + "other.py", ""));
        QVERIFY(QFile::link(top.path(), site + "link"));
        QVERIFY(writeFile(site + "a-1.dist-info/RECORD", "\"a/deep/b,c.py\",,\r\nlink/precious,,\r\n"
                                                         "../../../../../precious,,\r\n" +
                                                             precious.toUtf8() + ",,\r\n"));
        QVERIFY(removeKeptPackage(top.filePath("layers"), "A").result());
        QVERIFY(QFile::exists(precious));
        QCOMPARE(QDir(site).entryList(QDir::AllEntries | QDir::NoDotAndDotDot), (QStringList{"link", "other.py"}));
    }
};

RETORT_SUITE(LayerTest)
#include "layer_test.moc"
