#include "tests/support/read_document.h"
#include "tests/support/suites.h"
#include "tests/ui/steps.h"

#include <QTreeWidget>

using namespace retort;
using namespace retort::testing;

class ReportWindowTest : public QObject {
    Q_OBJECT

    static QTreeWidgetItem* part(const QString& start)
    {
        const auto* list = Desk::find<QTreeWidget>("What goes in");
        return list ? list->findItems(start, Qt::MatchStartsWith | Qt::MatchRecursive).value(0) : nullptr;
    }

private slots:
    void theTickedPartsAreSavedAndComeBackOnNewData()
    {
        Desk desk(
            {{.calls = {"df.head()"}},
             {.calls =
                  {"print('Total:', df.n.sum())\ndf.plot.bar(x='region', title='Sales by region')\ndf.describe()"}},
             {.text = "The total for May is 12."},
             {.text = "You are [welcome](may.csv)."},
             {.text = "The total is now 75."},
             {.text = "Welcome again."}});
        desk.runAutomatically();
        desk.chat->send("What is the total?", {put(desk.folder.filePath("may.csv"), "region,n\nnorth,5\nsouth,7\n")});
        QVERIFY(desk.settle());
        QVERIFY(desk.ask("Thank you"));
        QVERIFY(desk.chooseInMenu("Export a report…"));
        QVERIFY(eventually([] { return part("Thank you") != nullptr; }));
        QCOMPARE(part("Table: region")->checkState(0), Qt::Unchecked);
        QCOMPARE(part("Chart: Sales by region")->checkState(0), Qt::Checked);
        auto* list = Desk::find<QTreeWidget>("What goes in");
        list->setCurrentItem(part("Thank you"));
        QTest::keyClick(list, Qt::Key_Space);
        QCOMPARE(part("Answer: You are welcome")->checkState(0), Qt::Unchecked);
        retype("Title", "Sales in May");
        Desk::button("Appendix of sources")->click();
        QCOMPARE(Desk::namelessControls(), QStringList());
        QVERIFY(Desk::click("Save as"));
        QVERIFY(Desk::choosePath(desk.folder.filePath("may")));
        QVERIFY(Desk::sees("Saved " + desk.folder.filePath("may.docx")));
        photographBothThemes("report");
        const QString may = readDocument(desk.folder.filePath("may.docx"));
        for (const char* text : {"Title: Sales in May", "May is 12", "[picture]", "may.csv | "})
            VERIFY_HAS(may, text);
        QVERIFY(!may.contains("Thank you") && !may.contains("welcome"));
        QVERIFY(Desk::click("Close"));

        QVERIFY(desk.chooseInMenu("Run on new data…"));
        QVERIFY(Desk::choosePath(put(desk.folder.filePath("june.csv"), "region,n\nnorth,5\nsouth,70\n")));
        QVERIFY(Desk::sees("takes the place of"));
        QVERIFY(Desk::button("Have the model write")->isChecked());
        Desk::button("Then save a report")->click();
        Desk::button("PDF")->click();
        photographBothThemes("report-new-data");
        QVERIFY(Desk::click("Run"));
        QVERIFY(Desk::choosePath(desk.folder.filePath("june")));
        QVERIFY(Desk::sees("Saved " + desk.folder.filePath("june.pdf")));
        const QString june = readDocument(desk.folder.filePath("june.pdf"));
        for (const char* text : {"now 75", "[picture]", "Total 12 75 +63", "max · n", "Appendix: sources"})
            VERIFY_HAS(june, text);
        QVERIFY(!june.contains("May") && !june.contains("Welcome"));
        QVERIFY2(!june.contains("south · n"), "That figure is of a table which is not ticked");
        QVERIFY(Desk::click("OK"));
        QVERIFY(Desk::sees("Total: from 12 to 75"));
        photographBothThemes("report-new-chat");
        QVERIFY(desk.engine->chats().find(desk.engine->chats().store().list().value().first().id)->runsModelsCode());
    }
};

RETORT_SUITE(ReportWindowTest)
#include "report_window_test.moc"
