#include "tests/support/chat_bench.h"
#include "tests/support/suites.h"

using namespace retort;
using namespace retort::testing;

/// With "names and types only", no value reaches the model as the name of a column.
class NamesOnlyTest : public QObject {
    Q_OBJECT

    static void shareOnlyNames(const ChatBench& bench)
    {
        bench.change([](ChatSettings& settings) { settings.sharing = DataSharing::NamesAndTypes; });
    }

    static bool attach(const ChatBench& bench, const QString& name, const QByteArray& content)
    {
        const auto sent = bench.chat->send("Look at this", {put(bench.folder.filePath(name), content)});
        return eventually([&] { return sent.isFinished() && !bench.chat->isBusy(); });
    }

    static QString allRequests(const ChatBench& bench)
    {
        QString text;
        for (const auto& request : bench.server.requests())
            text += QString::fromUtf8(request.dump());
        return text;
    }

private slots:
    void namesThatCodeMadeFromValuesStayHere()
    {
        const ChatBench bench({{"Loaded."}, {"Done."}});
        bench.runAutomatically();
        shareOnlyNames(bench);
        QVERIFY(attach(bench, "staff.csv", "person,town,pay\nAdaline,Ulm,3\nGrace,Bonn,\n"));
        QVERIFY(bench.run("flags = pd.get_dummies(df, columns=['person']).assign(twice=2)\n"
                          "wide = df.pivot(index='town', columns='person', values='pay').reset_index()\n"
                          "wide.columns = list(wide.columns)\n"
                          "crossed = pd.crosstab(df.town, df.person).rename_axis(columns=None)\n"
                          "turned = df.set_index('person').T.rename_axis(columns=None)\n"
                          "late = pd.read_csv('staff.csv', skiprows=1)"));
        QVERIFY(bench.run("crossed = crossed.where(crossed > 0)"));
        VERIFY_HAS(bench.all<RunResult>().last().dataWarnings.join(' '), "Adaline");
        QVERIFY(bench.run("total = turned.astype(str).sum(); both = flags.merge(flags); wide['Adeline']"));
        VERIFY_HAS(bench.all<RunResult>().last().output.hints.join(' '), "Adaline");
        QVERIFY(bench.ask("Go on"));
        bench.chat->resume(Resume::Output::Withheld);
        QVERIFY(bench.settle());

        VERIFY_HAS(bench.lastRequest(), "flags: DataFrame (2 × 5), columns");
        for (const char* known : {"town", "twice", "and others whose names are not shared"})
            VERIFY_HAS(bench.lastRequest().section("flags: DataFrame", 1, 1).section("late:", 0, 0), known);
        for (const char* value : {"Adaline", "Grace", "Ulm", "Bonn"})
            QVERIFY2(!allRequests(bench).contains(value), value);
    }

    void norDoValuesFromBeforeTheChoice()
    {
        const ChatBench bench({{"Done."}});
        QVERIFY(bench.run("pay = 6 * 7111"));
        shareOnlyNames(bench);
        QVERIFY(bench.ask("Go on"));
        VERIFY_HAS(bench.lastRequest(), "pay: int");
        QVERIFY(!bench.lastRequest().contains("42666"));
    }

    void aFirstRowThatMayBeDataIsNotSent_data()
    {
        QTest::addColumn<QByteArray>("content");
        QTest::newRow("only text") << QByteArray("Adaline,Ulm\nGrace,Bonn\nHedy,Wien\n");
        QTest::newRow("a gap above numbers") << QByteArray("Adaline,n/a\nGrace,3\nHedy,4\n");
        QTest::newRow("a year above numbers") << QByteArray("Adaline,1990\nGrace,3\nHedy,4\n");
    }

    void aFirstRowThatMayBeDataIsNotSent()
    {
        QFETCH(QByteArray, content);
        const ChatBench bench({{"Loaded."}});
        bench.runAutomatically();
        shareOnlyNames(bench);
        QVERIFY(attach(bench, "staff.csv", content));
        VERIFY_HAS(bench.lastRequest(), "The first row may be data");
        QVERIFY(!allRequests(bench).contains("Adaline"));
    }
};

RETORT_SUITE(NamesOnlyTest)
#include "names_only_test.moc"
