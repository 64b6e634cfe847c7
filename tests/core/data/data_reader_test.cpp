#include "core/chat/settings/chat_settings.h"
#include "core/runtime/data/reader_process.h"
#include "tests/support/checks.h"
#include "tests/support/suites.h"
#include "tests/support/test_engine.h"

#include <QTemporaryDir>

using namespace retort;
using namespace retort::testing;

class DataReaderTest : public QObject {
    Q_OBJECT

    using Asked = QFuture<Result<DataAnswer>>;

    QTemporaryDir m_folder;

    DataFile file(const QString& name, const QByteArray& content) const
    {
        return {put(m_folder.filePath(name), content), "a.csv"};
    }

    /// The number of rows, or the error.
    static QString rowsIn(const Asked& asked)
    {
        if (!eventually([&] { return asked.isFinished(); }) || asked.isCanceled())
            return "no answer";
        const Result<DataAnswer> answer = asked.result();
        return answer ? QString::number(answer->json["tables"][0]["rows"].toInteger()) : answer.error();
    }

private slots:
    void aLongRequestHoldsUpNoOtherAndCanBeCancelled()
    {
        DataReader reader(m_folder.filePath("home"));
        const DataFile large = file("large", "a,b\n" + QByteArray("1,x\n,\n").repeated(8'000'000));
        Asked slow = reader.ask({}, "profile", large);
        QVERIFY(eventually([&] { return slow.progressValue() > 0; }));
        QCOMPARE(rowsIn(reader.ask({}, "profile", file("small", "a,b\n1,2\n"))), "1");
        QVERIFY(!slow.isFinished());

        // This one waits its turn behind the first.
        const Asked next = reader.ask({}, "profile", large, {{"sheet", "x"}});
        slow.cancel();
        VERIFY_HAS(rowsIn(next), "not a workbook");
        QVERIFY(slow.isFinished());
        QVERIFY(slow.progressValue() < DataReader::fullProgress / 2);
    }

    void cancellingBeforeTheStartLeavesNothing()
    {
        DataReader reader(m_folder.filePath("early"));
        Asked asked = reader.ask({}, "profile", file("small", "a,b\n1,2\n"));
        const QDir scratch(m_folder.filePath("early/readers"));
        QVERIFY(eventually([&] { return scratch.exists(); }));
        asked.cancel();
        QVERIFY(eventually([&] { return asked.isFinished(); }));
        QVERIFY(eventually([&] { return scratch.isEmpty(); }));
    }

    void aFileThatTheSandboxDoesNotSeeIsSentToIt()
    {
        DataReader reader(m_folder.filePath("home"));
        const DataFile original = file("swapped", "a,b\n" + QByteArray("1,a long enough text\n").repeated(100'000));
        const Asked asked = reader.ask({}, "profile", original);
        QVERIFY(QFile::remove(original.path));
        put(original.path, "a,b\nanother,file\n");
        QCOMPARE(rowsIn(asked), "100000");
        QCOMPARE(rowsIn(reader.ask({}, "profile", original)), "1");
    }

    void theNextSandboxIsTriedWhenOneDoesNotStart_data()
    {
        QTest::addColumn<SandboxKind>("kind");
        QTest::newRow("local") << SandboxKind::Local;
        QTest::newRow("container") << SandboxKind::Docker;
    }

    void theNextSandboxIsTriedWhenOneDoesNotStart()
    {
        QFETCH(SandboxKind, kind);
        NEEDS_SANDBOX(kind);
        if (kind == SandboxKind::Docker)
            REQUIRE_TEST_ENGINE();
        const QString path = file("small", "a,b\n1,2\n").path;
        OpenFile opened = FolderHandle::open(m_folder.path())->openFile("small").value();
        const QList<SandboxOptions> sandboxes{{.python = "/nowhere/python3"}, {.kind = kind, .image = testImage()}};
        ReaderProcess process({path, opened.status, "profile", sandboxes}, std::move(opened.file),
                              m_folder.filePath("scratch"));
        QCOMPARE(rowsIn(process.ask("profile", "a.csv", {})), "1");
    }

    void linksAreNotFollowed()
    {
        NEEDS(Links);
        DataReader reader(m_folder.filePath("home"));
        QVERIFY(QFile::link(file("target", "a\n1\n").path, m_folder.filePath("link")));
        VERIFY_HAS(rowsIn(reader.ask({}, "profile", {m_folder.filePath("link"), "l.csv"})), "could not be opened");
    }

    void anUnknownOperationSpoilsNothing()
    {
        DataReader reader(m_folder.filePath("unknown"));
        const DataFile small = file("small", "a,b\n1,2\n");
        VERIFY_HAS(rowsIn(reader.ask({}, "profile_nothing", small)), "op_profile_nothing");
        QCOMPARE(rowsIn(reader.ask({}, "profile", small)), "1");
        QCOMPARE(QDir(m_folder.filePath("unknown/readers")).entryList(QDir::Dirs | QDir::NoDotAndDotDot).size(), 1);
    }
};

RETORT_SUITE(DataReaderTest)
#include "data_reader_test.moc"
