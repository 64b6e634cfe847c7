#include "core/features/replay/moved_figures.h"
#include "tests/support/suites.h"

#include <QTest>

using namespace retort;

class MovedFiguresTest : public QObject {
    Q_OBJECT

    static QString movesOf(const RunOutput& before, const RunOutput& now)
    {
        QStringList lines;
        for (const MovedFigures::Move& move : MovedFigures::between({{"df.n.sum()", before, now}}).moves)
            lines << QString("%1: %2 > %3 (%4)").arg(move.label, move.before, move.now, move.change);
        return lines.join("; ");
    }

private slots:
    void printedFiguresAreMatchedByTheirLabels_data()
    {
        QTest::addColumn<QString>("before");
        QTest::addColumn<QString>("now");
        QTest::addColumn<QString>("moves");
        QTest::newRow("lines") << "Total: 1,200.50\nRows: 4\n"
                               << "Total: 980.25\nRows: 4\n"
                               << "Total: 1,200.50 > 980.25 (-220.25)";
        QTest::newRow("units") << "Total 173.3 mm; wettest day 27.7 mm, mean high 7.05\n"
                               << "Total 173.3 mm; wettest day 17.3 mm, mean high 9.28\n"
                               << "wettest day: 27.7 > 17.3 (-10.4); mean high: 7.05 > 9.28 (+2.23)";
        QTest::newRow("alone") << "12\n" << "-3\n" << "df.n.sum(): 12 > -3 (-15)";
        QTest::newRow("thousands or decimals") << "Total: 1,200\n" << "Total: 1,300\n" << "Total: 1,200 > 1,300 ()";
        QTest::newRow("sorted anew") << "Sales\nNorth    50\nSouth    30\n"
                                     << "Sales\nSouth    70\nNorth    50\n"
                                     << "Sales · South: 30 > 70 (+40)";
        QTest::newRow("another winner") << "Best: North, 500\n" << "Best: South, 600\n" << "";
        QTest::newRow("named after") << "Best: 500 (North)\n" << "Best: 600 (South)\n" << "";
        QTest::newRow("named above") << "Best: North\nTotal: 500\n" << "Best: South\nTotal: 600\n" << "";
        QTest::newRow("named by a number") << "Store 12 sales: 500\n" << "Store 7 sales: 600\n" << "";
        QTest::newRow("named twice") << "Total: 1\nTotal: 2\n" << "Total: 3\nTotal: 4\n" << "";
        QTest::newRow("only places") << "0    50\n1    30\n" << "0    70\n1    50\n" << "";
    }

    void printedFiguresAreMatchedByTheirLabels()
    {
        QFETCH(QString, before);
        QFETCH(QString, now);
        const auto printing = [](const QString& text) {
            return RunOutput{.out = text, .items = {{.isPrinted = true, .text = text}}};
        };
        QTEST(movesOf(printing(before), printing(now)), "moves");
    }

    void aTablesRowsAreFollowedUnlessItIsShownInPart()
    {
        const auto table = [](const QList<QStringList>& rows, qint64 rowCount) {
            const InlineTable shown{
                .columns = {"", "region", "n"}, .rows = rows, .rowCount = rowCount, .indexColumns = 1};
            return RunOutput{.items = {{.kind = OutputItem::Kind::Table, .table = shown}}};
        };
        const RunOutput may = table({{"0", "North", "5.0"}, {"1", "South", "7.5"}}, 2);
        const QList<QStringList> june{{"2", "South", "9.0"}, {"1", "North", "5"}, {"0", "East", "1.0"}};
        QCOMPARE(movesOf(may, table(june, 3)), "South · n: 7.5 > 9.0 (+1.5)");
        QCOMPARE(movesOf(may, table(june, 300)), "");
    }
};

RETORT_SUITE(MovedFiguresTest)
#include "moved_figures_test.moc"
