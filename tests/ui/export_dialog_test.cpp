#include "tests/core/files/scratch_folder.h"
#include "tests/support/suites.h"
#include "tests/ui/desk.h"
#include "ui/dialogs/export/export_dialog.h"

#include <QDialog>

using namespace retort;
using namespace retort::testing;

class ExportDialogTest : public QObject {
    Q_OBJECT

private slots:
    void theChosenFormatIsSaved()
    {
        Desk desk({{.text = "Six times seven is 42."}});
        QVERIFY(desk.ask("Multiply"));
        QVERIFY(desk.chooseInMenu("Export…"));
        QVERIFY(Desk::sees("ready to run again"));
        QCOMPARE(Desk::namelessControls(), QStringList());
        Desk::button("Web page")->click();
        const QString path = desk.folder.filePath("answer");
        QVERIFY(Desk::click("Save as"));
        QVERIFY(Desk::choosePath(path));
        QVERIFY(Desk::sees("Saved " + path + ".html"));
        QVERIFY(contents(path + ".html").contains("<p>Six times seven is 42.</p>"));
        Desk::photograph("export");

        NEEDS(FileSizeLimit);
        std::optional<WriteLimit> fullDisk(100);
        QVERIFY(Desk::click("Save as"));
        QVERIFY(Desk::choosePath(desk.folder.filePath("second")));
        QVERIFY(Desk::sees("Cannot write"));
        fullDisk.reset();
        QVERIFY(!QFile::exists(desk.folder.filePath("second.html")));
        QVERIFY(Desk::click("Close"));
        QVERIFY(eventually([] { return !QApplication::activeModalWidget(); }));
    }

    void anEmptyChatSaysSo()
    {
        Desk desk;
        exportChat(*desk.chat, desk.window.get());
        QVERIFY(Desk::sees("nothing to export"));
    }
};

RETORT_SUITE(ExportDialogTest)
#include "export_dialog_test.moc"
