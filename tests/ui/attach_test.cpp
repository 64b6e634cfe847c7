#include "core/session/attacher.h"
#include "tests/support/suites.h"
#include "tests/ui/desk.h"
#include "tests/ui/steps.h"

#include <QCheckBox>
#include <QClipboard>
#include <QComboBox>
#include <QDir>
#include <QMimeData>
#include <QPainter>
#include <QPdfWriter>
#include <QPlainTextEdit>
#include <QSpinBox>
#include <QTabBar>
#include <QTableWidget>

using namespace retort;
using namespace retort::testing;

class AttachTest : public QObject {
    Q_OBJECT

    static bool tableShows(int row, int column, const QString& text)
    {
        return eventually([&] {
            const auto* table = Desk::find<QTableWidget>("Columns and first rows");
            return table && table->item(row + 3, column) && table->item(row + 3, column)->text() == text;
        });
    }

private slots:
    void aMessyFileIsCorrectedAndSentAsShown()
    {
        NEEDS(LocalSandbox);
        Desk desk({{"Seen."}});
        desk.drop(put(desk.folder.filePath("orders.csv"),
                      "Orders, first quarter\n\nDay;Customer;Zip;Units;Price\n01/02/2024;Müller;01067;3;1.234,50\n"
                      "03/02/2024;Núñez;29001;12;19,99\n04/03/2024;Lee;00750;5;\nTotal;;;20;1.254,49\n"));
        QVERIFY(Desk::sees("3 row"));
        QVERIFY(Desk::click("1 warning"));
        QVERIFY(Desk::sees("dates are ambiguous"));
        QCOMPARE(Desk::namelessControls(), QStringList());
        photographBothThemes("attach-dialog");

        Desk::find<QComboBox>("Date order")->setCurrentText("Day first");
        QVERIFY(tableShows(0, 0, "2024-02-01"));
        Desk::find<QComboBox>("Type of Zip")->setCurrentText("Integer");
        QVERIFY(tableShows(0, 2, "1067"));
        QVERIFY(!Desk::visibleText().contains("ambiguous"));
        QVERIFY(Desk::click("Done"));

        desk.restart();
        QVERIFY(Desk::click("orders.csv"));
        QVERIFY(tableShows(0, 2, "1067"));
        Desk::find<QTabBar>("Views of the attachment")->setCurrentIndex(1);
        const auto* text = Desk::find<QPlainTextEdit>("What the model will be sent");
        VERIFY_HAS(text->toPlainText(), "Müller");
        photographBothThemes("attach-model");
        Desk::find<QCheckBox>()->click();
        const QString shown = text->toPlainText();
        QVERIFY(shown.contains("\"Zip\": integer"));
        QVERIFY(!shown.contains("Müller"));

        QVERIFY(Desk::click("Done"));
        QVERIFY(Desk::send("Sum it"));
        QVERIFY(Desk::sees("Seen."));
        const JsonArray messages = desk.server.requests().last()["messages"].toArray();
        QCOMPARE(messages.last()["content"].toString(), shown + "\n\nSum it");
    }

    void oneClickSettlesAWarningOrBringsRowsBack()
    {
        const Desk desk;
        desk.drop(put(desk.folder.filePath("a.csv"), "firm,v\nShell,1\nTotal,7\nBP,3\n"));
        QVERIFY(Desk::click("1 warning"));
        QVERIFY(tableShows(-1, 1, "1 – 7"));
        QVERIFY(Desk::click("Leave out"));
        QVERIFY(tableShows(1, 0, "BP"));
        QVERIFY(!Desk::visibleText().contains("may be totals"));
        Desk::find<QTabBar>("Views of the attachment")->setCurrentIndex(2);
        const auto* leftOut = Desk::find<QTableWidget>("Rows that are left out");
        QVERIFY(leftOut);
        QCOMPARE(leftOut->item(0, 1)->text(), "7");
        QCOMPARE(Desk::namelessControls(), QStringList());
        Desk::photograph("attach-left-out");
        QVERIFY(Desk::click("Bring back"));
        QVERIFY(tableShows(1, 0, "Total"));
    }

    void aDocumentShowsItsTextAndIsInTheWorkspaceUntilRemoved()
    {
        const Desk desk;
        const QString path = desk.folder.filePath("report.pdf");
        {
            QPdfWriter writer(path);
            QPainter(&writer).drawText(600, 600, "Harvest");
        }
        desk.drop(path);
        QVERIFY(Desk::sees("1 page"));
        QVERIFY(eventually([&] { return QFile::exists(desk.inWorkspace("report.pdf")); }));
        QVERIFY(Desk::click("report.pdf"));
        QVERIFY(eventually([] { return Desk::find<QPlainTextEdit>("Outline and first text"); }));
        VERIFY_HAS(Desk::find<QPlainTextEdit>("Outline and first text")->toPlainText(), "Harvest");
        Desk::photograph("attach-document");
        QVERIFY(Desk::click("Done"));
        QVERIFY(Desk::click("Remove report.pdf"));
        QVERIFY(eventually([&] { return !QFile::exists(desk.inWorkspace("report.pdf")); }));
    }

    void aBadCorrectionCanBeTakenBack()
    {
        const Desk desk;
        desk.drop(put(desk.folder.filePath("a.csv"), "a,b\n1,2\n"));
        QVERIFY(Desk::click("a.csv"));
        QVERIFY(tableShows(0, 0, "1"));
        Desk::find<QSpinBox>("Header row")->setValue(9);
        QVERIFY(Desk::sees("Row 9 of a.csv is empty"));
        Desk::photograph("attach-problem");
        QVERIFY(Desk::click("Undo corrections"));
        QVERIFY(tableShows(0, 1, "2"));
        QCOMPARE(Desk::find<QSpinBox>("Header row")->value(), 1);
    }

    void foldersPicturesAndLongReadsHaveChips()
    {
        NEEDS(LocalSandbox);
        const Desk desk({{"Seen."}});
        QDir(desk.folder.path()).mkdir("months");
        put(desk.folder.filePath("months/may.csv"), "v\n1\n");
        desk.drop(desk.folder.filePath("months"));
        QVERIFY(Desk::sees("1 file"));

        QImage picture(8, 8, QImage::Format_RGB32);
        picture.fill(Qt::red);
        QApplication::clipboard()->setImage(picture);
        Desk::find<QPlainTextEdit>("Message")->paste();
        QVERIFY(eventually([] { return Desk::button("Remove pasted-"); }));

        const QString large =
            put(desk.folder.filePath("large.csv"), "a,b\n" + QByteArray("1,x\n,\n").repeated(8'000'000));
        desk.drop(large);
        QVERIFY(eventually([&] { return desk.chat->attacher().pending(large).progress > 0; }));
        photographBothThemes("attach-chips");
        QVERIFY(Desk::click("Cancel"));
        QVERIFY(Desk::sees("Not read"));
        QVERIFY(Desk::click("Remove large.csv"));
        QVERIFY(Desk::click("months"));
        QVERIFY(tableShows(0, 0, "1"));
        Desk::photograph("attach-folder");

        QVERIFY(Desk::click("Done"));
        QVERIFY(Desk::send("Look"));
        QVERIFY(Desk::sees("Seen."));
        const QList<Attachment> sent = desk.all<UserMessage>().last().attachments;
        QCOMPARE(sent.size(), 2);
        QCOMPARE(sent.first().file.path, "months/may.csv");
        QCOMPARE(QImage(desk.inWorkspace(sent.last().file.path), "png").pixelColor(0, 0), QColor(Qt::red));
        QVERIFY(!Desk::button("Remove"));
    }

    void copiedCellsArePastedAsText()
    {
        const Desk desk;
        auto* cells = new QMimeData;
        cells->setText("a\tb");
        cells->setImageData(QImage(8, 8, QImage::Format_RGB32));
        QApplication::clipboard()->setMimeData(cells);
        Desk::find<QPlainTextEdit>("Message")->paste();
        QCOMPARE(Desk::find<QPlainTextEdit>("Message")->toPlainText(), "a\tb");
    }
};

RETORT_SUITE(AttachTest)
#include "attach_test.moc"
