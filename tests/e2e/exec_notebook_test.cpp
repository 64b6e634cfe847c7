#include "tests/e2e/program.h"
#include "tests/support/suites.h"

using namespace retort;
using namespace retort::testing;

class ExecNotebookTest : public QObject {
    Q_OBJECT

private slots:
    void eachCodeCellRunsInTurn()
    {
        Program retort;
        const QString file = retort.file(
            "Größe.IPYNB",
            "\xEF\xBB\xBF"
            "{\"nbformat\": 4, \"cells\": ["
            "{\"cell_type\": \"markdown\", \"source\": \"print('prose')\"},"
            "{\"cell_type\": \"code\", \"source\": [\"n = 6\\r\\n\", \"n + 1\"], \"outputs\": [{\"text\": \"stale\"}]},"
            "{\"cell_type\": \"raw\", \"source\": \"print('raw')\"},"
            "{\"cell_type\": \"code\", \"source\": [\" \\n\"]},"
            "{\"cell_type\": \"code\", \"source\": \"1 / 0\"},"
            "{\"cell_type\": \"code\", \"source\": \"n * 7\"}]}");
        QCOMPARE(retort.run({"exec", "--json", file}), 1);
        const QList<JsonObject> runs = retort.events("run");
        QCOMPARE(runs.size(), 3);
        QCOMPARE(runs[0]["result"].toString(), "7");
        QCOMPARE(runs[2]["result"].toString(), "42");
    }

    void aBadNotebookRunsNothing_data()
    {
        QTest::addColumn<QByteArray>("content");
        QTest::addColumn<QString>("reason");
        const QByteArray good = "{\"cells\": [{\"cell_type\": \"code\", \"source\": \"1\"}, ";
        QTest::newRow("empty") << QByteArray() << "It is empty";
        QTest::newRow("cut short") << good << "not valid JSON";
        QTest::newRow("not text") << QByteArray("{\"cells\": \"\xC3\x28\"}") << "not UTF-8";
        QTest::newRow("other JSON") << QByteArray("[1, 2]") << "no list of cells";
        QTest::newRow("old") << QByteArray("{\"nbformat\": 3, \"worksheets\": []}") << "format 3";
        QTest::newRow("no kind") << good + "7]}" << "Cell 2 is not code";
        QTest::newRow("no source") << good + "{\"cell_type\": \"code\", \"source\": [1]}]}" << "Cell 2 has no source";
        QTest::newRow("long") << good + "{\"cell_type\": \"code\", \"source\": \"" + QByteArray(200'001, 'x') + "\"}]}"
                              << "Cell 2 is longer";
        QTest::newRow("language") << QByteArray(
                                         "{\"cells\": [], \"metadata\": {\"kernelspec\": {\"language\": \"cobol\"}}}")
                                  << "written in cobol";
    }

    void aBadNotebookRunsNothing()
    {
        QFETCH(QByteArray, content);
        QFETCH(QString, reason);
        Program retort;
        QCOMPARE(retort.run({"exec", retort.file("first.py", "print('ran')"), retort.file("bad.ipynb", content)}), 2);
        VERIFY_HAS(retort.err, "bad.ipynb");
        VERIFY_HAS(retort.err, reason);
        QCOMPARE(retort.out, "");
    }
};

RETORT_SUITE(ExecNotebookTest)
#include "exec_notebook_test.moc"
