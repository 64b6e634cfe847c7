#include "core/features/replay/input_match.h"
#include "core/features/replay/layer_copy.h"
#include "tests/support/checks.h"
#include "tests/support/suites.h"

#include <QDir>
#include <QTemporaryDir>

using namespace retort;
using namespace retort::testing;

namespace {

DescribedFile table(const QString& path, const QStringList& columns, const QString& sheet = {})
{
    TableProfile table{.sheet = sheet, .headerRow = 1, .rows = 2};
    for (const QString& name : columns)
        table.columns.append({name, ColumnType::Integer});
    return {path, {.format = QFileInfo(path).suffix(), .tables = {table}}};
}

} // namespace

class InputMatchTest : public QObject {
    Q_OBJECT

private slots:
    void namesComeFirstAndThenTheBestColumns()
    {
        const QList inputs{table("in/sales.csv", {"day", "n"}), table("costs.csv", {"day", "cost"}),
                           table("plan.xlsx", {"day", "n"}), DescribedFile{"logo.png"}};
        QCOMPARE(matchInputs(inputs, {table("/x/sales.csv", {"day", "cost"})}).value(), QList<qsizetype>{0});
        QCOMPARE(matchInputs(inputs, {table("a.csv", {"day"}), table("b.csv", {"n", "day"}), {"new.PNG"}}).value(),
                 (QList<qsizetype>{1, 0, 3}));
        VERIFY_HAS(matchInputs(inputs, {table("a.csv", {"day"})}).error(), "any of “in/sales.csv”, “costs.csv”");
        VERIFY_HAS(matchInputs(inputs, {table("a.xlsx", {}), table("b.xlsx", {})}).error(),
                   "No input is left for “b.xlsx”");
        VERIFY_HAS(matchInputs({}, {table("a.csv", {})}).error(), "started from no files");
    }

    void sheetsTypesAndPlacesAreCompared()
    {
        const DataProfile may = table("a.xlsx", {"day", "n"}, "May").profile;
        QCOMPARE(compareData(may, may).problems + compareData(may, may).notes, QStringList());
        DataProfile june = table("a.xlsx", {"n", "day"}, "June").profile;
        june.tables[0].columns[0].type = ColumnType::Text;
        june.tables[0].columns[1].type = ColumnType::Number;
        QCOMPARE(compareData(may, june).problems, (QStringList{"The table was on the sheet “May” and is now on “June”.",
                                                               "These columns hold another type of value now: “n”."}));
        QCOMPARE(compareData(may, june).notes, QStringList{"The columns are not in the same places."});
        VERIFY_HAS(compareData(may, {.problem = "It is empty."}).problems.value(0), "It is empty.");
    }

    void packingAndTablesOfOneSheetAreCompared()
    {
        DescribedFile packed = table("a.csv", {"n"});
        packed.path = "a.csv.gz";
        VERIFY_HAS(matchInputs({packed}, {table("b.csv", {"n"})}).error(), "another format");

        DataProfile two = table("a.csv", {"n"}).profile;
        two.tables << table("a.csv", {"m"}).profile.tables;
        two.tables[0].number = 1;
        two.tables[1].number = 2;
        QCOMPARE(compareData(two, two).problems, QStringList());
    }

    void packagesAreCopiedWithoutFollowingLinks()
    {
        NEEDS(Links);
        const QTemporaryDir folder;
        QVERIFY(QDir(folder.path()).mkpath("from/lib"));
        QVERIFY(QDir(folder.path()).mkpath("private"));
        QFile::setPermissions(put(folder.filePath("from/lib/tool"), "#!"), QFile::ReadOwner | QFile::ExeOwner);
        QVERIFY(QFile::link(put(folder.filePath("private/key"), "hush"), folder.filePath("from/key")));
        QVERIFY(QFile::link(folder.filePath("private"), folder.filePath("from/folder")));
        QVERIFY(copyPackages(folder.filePath("from"), folder.filePath("to"), false));
        QCOMPARE(QDir(folder.filePath("to")).entryList(QDir::AllEntries | QDir::System | QDir::NoDotAndDotDot),
                 QStringList{"lib"});
        QVERIFY(QFileInfo(folder.filePath("to/lib/tool")).isExecutable());
    }
};

RETORT_SUITE(InputMatchTest)
#include "input_match_test.moc"
