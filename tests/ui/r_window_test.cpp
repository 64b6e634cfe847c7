#include "core/features/export/chat_export.h"
#include "tests/support/suites.h"
#include "tests/ui/desk.h"
#include "tests/ui/steps.h"

using namespace retort;
using namespace retort::testing;

class RWindowTest : public QObject {
    Q_OBJECT

private slots:
    void theModelMendsItsRAndShowsATableAndAPlot()
    {
        const QString code = "library(ggplot2)\naggregate(hwy ~ drv, mpg, median)\n"
                             "ggplot(mpg, aes(displ, hwy, colour = drv)) +\n  geom_point() +\n"
                             "  labs(title = 'Larger engines use more fuel', x = 'Litres', y = 'Miles per gallon')";
        Desk desk({{.calls = {"n <- 3\nsummary(cars_2024)"}, .language = "r"},
                   {.calls = {code}, .language = "r"},
                   {.text = "Front-wheel drive goes furthest."}});
        QVERIFY(Desk::send("Plot mileage against engine size in R"));
        QVERIFY(Desk::sees("Waiting for your review"));
        VERIFY_HAS(desk.lastRequest(), "R: a visible value is shown");
        QVERIFY(Desk::click("Run"));
        QVERIFY(Desk::sees("cars_2024' not found"));
        QVERIFY(Desk::sees("Waiting for your review"));
        VERIFY_HAS(desk.lastRequest(), "cell.R:2:");
        Desk::photograph("r-error");

        QVERIFY(Desk::click("Run"));
        QVERIFY(Desk::sees("Front-wheel drive goes furthest."));
        QVERIFY(eventually([] { return Desk::button("Picture") != nullptr; }));
        photographBothThemes("r-ggplot");

        const QString path = desk.folder.filePath("chat.py");
        QVERIFY(writeExport({desk.chat->info(), desk.chat->log(), desk.chat->runner().blobs()}, ExportFormat::Script,
                            path));
        VERIFY_HAS(QString::fromUtf8(contents(path)),
                   "R · ran · not run by an exported script or notebook\n# > library(ggplot2)");
    }
};

RETORT_SUITE(RWindowTest)
#include "r_window_test.moc"
