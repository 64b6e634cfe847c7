#include "core/session/attacher.h"
#include "tests/support/suites.h"
#include "tests/ui/desk.h"
#include "ui/kit/theme.h"
#include "ui/viewers/grid/data_grid.h"
#include "ui/viewers/grid/grid_model.h"
#include "ui/viewers/grid/grid_table.h"

#include <QClipboard>
#include <QHeaderView>
#include <QMimeData>
#include <QTreeWidget>

using namespace retort;
using namespace retort::testing;

class GridTest : public QObject {
    Q_OBJECT

    static GridTable* table() { return Desk::find<GridTable>(); }

    static QString rowText(int row)
    {
        QStringList cells;
        for (int column = 0; table() && column < table()->model()->columnCount(); ++column)
            cells << table()->model()->index(row, column).data().toString();
        return cells.join('|');
    }

    [[nodiscard]] static bool rowIs(int row, const QString& cells)
    {
        const bool seen = eventually([&] { return rowText(row) == cells; });
        if (!seen)
            qWarning("The row is %s, and the window says:\n%s", qPrintable(rowText(row)),
                     qPrintable(Desk::visibleText()));
        return seen;
    }

    [[nodiscard]] static bool isCounted(int rows)
    {
        return eventually([&] { return table() && table()->model()->rowCount() == rows; }) && Desk::sees(" column");
    }

    static void clickName(int column)
    {
        const QHeaderView* names = table()->horizontalHeader();
        QTest::mouseClick(names->viewport(), Qt::LeftButton, {}, {names->sectionViewportPosition(column) + 20, 10});
    }

    static void choose(const QString& box, const QString& item)
    {
        auto* choice = Desk::find<QComboBox>(box);
        choice->setCurrentText(item);
        emit choice->activated(choice->currentIndex());
    }

    static void filter(const QString& column, const QString& text)
    {
        choose("Column to filter", column);
        Desk::find<QLineEdit>("Filter")->setText(text);
        QTest::keyClick(Desk::find<QLineEdit>("Filter"), Qt::Key_Return);
    }

    static QString copied()
    {
        QGuiApplication::clipboard()->clear();
        QTest::keySequence(table(), QKeySequence::Copy);
        const bool came = eventually([] { return !QGuiApplication::clipboard()->text().isEmpty(); });
        return came ? QGuiApplication::clipboard()->text() : Desk::visibleText();
    }

    static void photographBothWays(const QString& name)
    {
        for (const Appearance appearance : {Appearance::Dark, Appearance::Light}) {
            theme::setAppearance(appearance);
            Desk::photograph(name + (appearance == Appearance::Dark ? "-dark" : ""));
        }
    }

    static bool showTab(const QString& start)
    {
        for (QTabBar* tabs : QApplication::activeWindow()->findChildren<QTabBar*>()) {
            for (int index = 0; index < tabs->count(); ++index) {
                if (tabs->isVisible() && tabs->tabText(index).startsWith(start)) {
                    tabs->setCurrentIndex(index);
                    return true;
                }
            }
        }
        return false;
    }

private slots:
    void midnightIsShownAsItsDate()
    {
        QCOMPARE(cellLabel("2025-01-02 00:00:00", GridColumn::Kind::Date), "2025-01-02");
        QCOMPARE(cellLabel("2025-01-02 10:00:00", GridColumn::Kind::Date), "2025-01-02 10:00:00");
        QCOMPARE(cellLabel("at 00:00:00", GridColumn::Kind::Text), "at 00:00:00");
    }

    void aMessyFileIsSortedFilteredAndCopied()
    {
        Desk desk;
        desk.window->resize(1280, 720);
        QVERIFY(desk.run(R"(
open('towns.csv', 'w', encoding='cp1252').write('''Sales by town

town;"a""; DROP TABLE cells; --";amount;day
Köln;007;-1.234,50;31.01.2024
aachen;=1+1;20,25;15.03.2024
Bonn;it's;;01.04.2024
Zürich;010;3,00;30.04.2024
''') and None)"));
        QVERIFY(showTab("Files"));
        QVERIFY(isCounted(4));
        const QString odd = "a\"; DROP TABLE cells; --";
        QCOMPARE(table()->model()->headerData(1, Qt::Horizontal), odd);
        QVERIFY(rowIs(0, "Köln|007|-1234.5|2024-01-31"));
        QCOMPARE(Desk::namelessControls(), QStringList());

        clickName(0);
        QVERIFY(rowIs(0, "aachen|=1+1|20.25|2024-03-15"));
        clickName(2);
        clickName(2);
        QVERIFY(rowIs(3, "Bonn|it's|–|2024-04-01"));
        QVERIFY(rowIs(2, "Köln|007|-1234.5|2024-01-31"));
        table()->setCurrentIndex(table()->model()->index(0, 2));
        QVERIFY(Desk::sees("amount: -1234.5 to 20.25 · mean -403.75 · sum -1211.25 · 3 distinct · 1 missing"));
        photographBothWays("grid");

        table()->selectAll();
        QCOMPARE(copied(), "town\t" + odd +
                               "\tamount\tday\naachen\t'=1+1\t20.25\t2024-03-15\nZürich\t010\t3.0\t2024-04-30\n" +
                               "Köln\t007\t-1234.5\t2024-01-31\nBonn\tit's\t\t2024-04-01\n");
        VERIFY_HAS(QGuiApplication::clipboard()->mimeData()->html(), "<td>-1234.5</td>");

        filter("All columns", "KÖ");
        QVERIFY(Desk::sees("1 of 4 rows"));
        QVERIFY(rowIs(0, "Köln|007|-1234.5|2024-01-31"));
        QVERIFY(Desk::click("Clear"));
        filter(odd, "' OR 1=1 --");
        QVERIFY(Desk::sees("0 of 4 rows"));
        filter(odd, "!=007");
        QVERIFY(Desk::sees("3 of 4 rows"));
        filter("day", "2024-01..2024-04-01");
        QVERIFY(Desk::sees("2 of 4 rows"));
        filter("amount", ">ten");
        QVERIFY(Desk::sees("The filter \">ten\" does not fit the numbers in amount"));
        filter("amount", "=");
        QVERIFY(Desk::sees("1 of 4 rows"));
        QVERIFY(rowIs(0, "Bonn|it's|–|2024-04-01"));
        Desk::photograph("grid-filtered");
    }

    void sheetsAreChosenAndBadFilesExplained()
    {
        Desk desk;
        QVERIFY(desk.run(
            "import pandas as pd\nwith pd.ExcelWriter('book.xlsx') as book:\n"
            "    pd.DataFrame({'a': [1, 2], 'b': ['x', 'y']}).to_excel(book, sheet_name='One', index=False)\n"
            "    pd.DataFrame({'c': [1.5], 'd': ['z']}).to_excel(book, sheet_name='Two', index=False, startrow=2)"));
        QVERIFY(showTab("Files"));
        QVERIFY(Desk::click("Table"));
        QVERIFY(rowIs(1, "2|y"));
        choose("Sheet", "Two");
        QVERIFY(rowIs(0, "1.5|z"));
        QVERIFY(isCounted(1));
        QVERIFY(desk.run("open('cut.parquet', 'wb').write(b'PAR1' + bytes(50)) and None"));
        QVERIFY(showTab("Files"));
        QVERIFY(Desk::sees("cut.parquet is damaged"));
    }

    void correctionsOfAnAttachmentHold()
    {
        Desk desk;
        const QString path = put(desk.folder.filePath("days.csv"), "day,code\n01/02/2024,12\n03/04/2024,13\n");
        desk.chat->attacher().correct(path, {.types = {{"code", ColumnType::Text}}, .dateOrder = "dmy"});
        desk.chat->send({}, {path});
        QVERIFY(Desk::click("days.csv"));
        QVERIFY(rowIs(0, "2024-02-01|12"));
        QVERIFY(!(table()->model()->index(0, 1).data(Qt::TextAlignmentRole).toInt() & Qt::AlignRight));
    }

    void aLargeFileIsReadRightToItsEnd_data()
    {
        QTest::addColumn<QByteArray>("last");
        QTest::addColumn<QString>("shown");
        QTest::newRow("plain") << QByteArray("7;-0,5;31.12.2024;z\n") << "7|-0.5|2024-12-31|z";
        QTest::newRow("unlike its start") << QByteArray("007;1.234,5;31.12.2024;z\n") << "007|1234.5|2024-12-31|z";
    }

    void aLargeFileIsReadRightToItsEnd()
    {
        QFETCH(const QByteArray, last);
        QFETCH(const QString, shown);
        const ChatBench bench;
        const QByteArray rows = ("12;1,25;13.01.2024;" + QByteArray(4000, 'x') + '\n').repeated(9000);
        DataGrid grid(*bench.chat);
        grid.showData({put(bench.home() + "/large", "id;price;day;note\n" + rows + last), "large.csv"});
        grid.show();
        QVERIFY(Desk::sees("First rows; reading the rest"));
        QVERIFY(rowText(0).startsWith("12|1.25|2024-01-13|xxx"));
        QVERIFY(isCounted(9001));
        table()->goToRow(9000);
        QVERIFY(rowIs(9000, shown));
    }

    void aVersionThatIsKeptInPiecesOpens()
    {
        const ChatBench bench;
        const QByteArray content = "id,note\n" + ("12," + QByteArray(4000, 'x') + '\n').repeated(1200) + "7,z\n";
        DataGrid grid(*bench.chat);
        grid.showFile({"large.csv", bench.chat->runner().blobs().put(content).value(), content.size()});
        grid.show();
        QVERIFY(isCounted(1201));
        table()->goToRow(1200);
        QVERIFY(rowIs(1200, "7|z"));
    }

    void aWideFrameOpensFromItsCard()
    {
        Desk desk;
        QVERIFY(
            desk.run("import pandas as pd, numpy as np\nwide = pd.DataFrame(np.arange(600).reshape(2, 300))\nwide"));
        QVERIFY(Desk::sees("\n598\n599"));
        QVERIFY(Desk::click("Open in grid"));
        QVERIFY(isCounted(2));
        const QModelIndex last = table()->model()->index(1, 299);
        table()->scrollTo(last);
        QVERIFY(eventually([&] { return last.data() == "599"; }));
        QVERIFY(desk.run("del wide"));
        QVERIFY(Desk::click("Reload"));
        QVERIFY(Desk::sees("There is no table called wide any more"));
    }

    void aLargeFrameIsBrowsedWhileACellRuns()
    {
        Desk desk;
        desk.window->resize(1280, 720);
        QVERIFY(desk.run(
            "import pandas as pd, numpy as np\nn = np.arange(600_000)\nrate = 0.2\nnames = ['a', 'b']\n"
            "sales = pd.DataFrame({'n': n, 'region': np.array(['North', 'South', 'North'])[n % 3],\n"
            "    'price': np.random.default_rng(1).gamma(4, 9, len(n)).round(2) * (n > 0) * (n < 599_999)})\nsales"));
        QVERIFY(Desk::sees("First 10 of 600"));
        QVERIFY(showTab("Variables"));
        auto* list = Desk::find<QTreeWidget>("Variables");
        QCOMPARE(list->findItems("rate", Qt::MatchExactly).value(0)->text(3), "0.2");
        QCOMPARE(list->findItems("sales", Qt::MatchExactly).value(0)->text(3), "n, region, price");
        list->setCurrentItem(list->findItems("sales", Qt::MatchExactly).first());
        photographBothWays("variables");
        QTest::keyClick(list, Qt::Key_Return);
        QVERIFY(Desk::sees("000 row"));
        QVERIFY(isCounted(GridModel::stretchRows));
        QVERIFY(rowIs(0, "0|North|0.0"));

        QVERIFY(desk.chat->runCode("python", "sales = sales.head(2); print('ready'); input()"));
        QVERIFY(desk.waitForOutput("ready"));
        QVERIFY(showTab("Variables"));
        QTest::keySequence(table(), QKeySequence::MoveToEndOfDocument);
        QVERIFY(rowIs(table()->currentIndex().row(), "599999|North|0.0"));
        QCOMPARE(table()->rowBar()->value(), table()->rowBar()->maximum());
        QCOMPARE(copied(), "599999");
        table()->rowBar()->setValue(300'000);
        QVERIFY(eventually([] { return rowText(table()->rowAt(0)).startsWith("300000|"); }));
        table()->setCurrentIndex(table()->model()->index(table()->rowAt(0), 2));
        QVERIFY(Desk::sees("price: 0.0 to"));
        photographBothWays("frame");
        clickName(0);
        clickName(0);
        QVERIFY(rowIs(0, "599999|North|0.0"));
        table()->selectAll();
        QTest::keySequence(table(), QKeySequence::Copy);
        QVERIFY(Desk::sees("cells can be copied at once"));

        QVERIFY(desk.chat->running());
        QVERIFY(Desk::click("Answer"));
        QVERIFY(desk.settle());
        QVERIFY(showTab("Variables"));
        QVERIFY(Desk::click("Reload"));
        QVERIFY(isCounted(2));
        desk.chat->restartSandbox();
        QVERIFY(Desk::click("‹ sales"));
        QVERIFY(Desk::sees("The variables of Python code appear here"));
        QVERIFY(!QDir(desk.chat->folders().own).exists("frames"));
    }

    void inputIsAskedForInTheWindow()
    {
        Desk desk;
        desk.window->resize(1280, 720);
        QVERIFY(
            desk.chat->runCode("python", "import getpass\nprint(input('<b>Year?</b> ') * 2, len(getpass.getpass()))"));
        QVERIFY(Desk::sees("The running code asks for input"));
        QVERIFY(Desk::sees("<b>Year?</b>"));
        auto* answer = Desk::find<QLineEdit>("Answer to the code");
        QVERIFY(answer->hasFocus());
        photographBothWays("input");
        QTest::keyClicks(answer, "20\r");
        QVERIFY(Desk::sees("This is not Retort asking"));
        QCOMPARE(answer->echoMode(), QLineEdit::Password);
        QTest::keyClicks(answer, "abc\r");
        QVERIFY(desk.settle());
        QCOMPARE(desk.all<RunResult>().last().output.out, "<b>Year?</b> 20\nPassword: \n2020 3\n");
        QVERIFY(eventually([&] { return !answer->isVisible(); }));
    }
};

RETORT_SUITE(GridTest)
#include "grid_test.moc"
