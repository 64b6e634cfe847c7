#include "tests/support/no_renderer.h"
#include "tests/support/suites.h"
#include "tests/ui/files_desk.h"
#include "ui/kit/theme.h"
#include "ui/viewers/grid/grid_table.h"
#include "ui/viewers/preview/worksheet_view.h"
#include "ui/viewers/preview/zoom_view.h"

#include <QClipboard>

using namespace retort;
using namespace retort::testing;

class OfficeFilesTest : public QObject {
    Q_OBJECT

    static constexpr auto report = R"(
import docx, io
from PIL import Image
from docx.shared import Inches
document = docx.Document()
document.add_heading('Monthly report', 1)
document.add_paragraph('Sales rose ').add_run('#12% <b>').bold = True
table = document.add_table(2, 2, 'Medium Shading 1 Accent 2')
table.cell(0, 0).text, table.cell(1, 0).text = 'Region', 'North'
picture = io.BytesIO()
Image.new('RGB', (40, 10), '#00ff00').save(picture, 'png')
document.add_picture(picture, Inches(2))
document.add_page_break()
document.add_paragraph('The end')
document.save('report.docx'))";

    static constexpr auto workbook = R"(
import openpyxl
from openpyxl.chart import BarChart, Reference
from openpyxl.styles import Alignment, Border, Font, PatternFill, Side
book = openpyxl.Workbook()
sheet = book.active
for row in ['Sales by region'], ['North', 1200.5], ['South', 300], ['Total', '=SUM(B2:B3)'], ['@risky']:
    sheet.append(row)
sheet.merge_cells('A1:B1')
sheet['A1'].font, sheet['A1'].fill = Font(bold=True, color='FFFF00', size=20), PatternFill('solid', fgColor='1F4E78')
sheet['A1'].alignment = Alignment(horizontal='center')
sheet['B4'].number_format, sheet['B4'].border = '$#,##0.00', Border(top=Side('thick', 'FF00FF'))
sheet.column_dimensions['A'].width, sheet.column_dimensions['B'].width = 24, 12
chart = BarChart()
chart.add_data(Reference(sheet, 2, 2, 2, 4))
chart.set_categories(Reference(sheet, 1, 2, 1, 4))
chart.title, chart.width, chart.height = 'Revenue', 8, 5
chart.series[0].graphicalProperties.solidFill = '00FF00'
sheet.add_chart(chart, 'A6')
book.create_sheet('Notes')['A1'] = 'Second sheet'
book.save('book.xlsx'))";

    template <typename View>
    static bool paints(const QColor& colour)
    {
        return eventually([&] {
            const auto* view = Desk::find<View>();
            const QImage shown =
                view ? view->viewport()->grab().toImage().convertToFormat(QImage::Format_RGB32) : QImage();
            const auto* pixels = reinterpret_cast<const QRgb*>(shown.constBits());
            return std::count(pixels, pixels + shown.width() * shown.height(), colour.rgb()) > 20;
        });
    }

    static bool pageReads(const QString& text)
    {
        return eventually([&] {
            const auto* view = Desk::find<ZoomView>();
            return view && view->accessibleDescription().simplified().contains(text);
        });
    }

    static bool cellReads(int row, int column, const QString& text)
    {
        return eventually([&] {
            const auto* view = Desk::find<WorksheetView>();
            return view && view->model()->index(row, column).data().toString() == text;
        });
    }

    static bool isRefusedFor(const QString& reason)
    {
        return Desk::click("Open…") && Desk::sees("does not open this file") && Desk::sees(reason) && Desk::click("OK");
    }

private slots:
    void cleanup() { theme::setAppearance(Appearance::Light); }

    void aWordFileIsShownAsPages()
    {
        const FilesDesk desk;
        QVERIFY(desk.run(report));
        QVERIFY(Desk::click("Enlarge"));
        QVERIFY(pageReads("Monthly report Sales rose #12% <b> Region North"));
        QVERIFY(paints<ZoomView>(QColor(0xC0, 0x50, 0x4D))); // The table's style.
        QVERIFY(paints<ZoomView>(Qt::green));
        QVERIFY(Desk::sees("The layout is approximate"));
        Desk::photograph("word");
        QVERIFY(Desk::click("Next page"));
        QVERIFY(pageReads("The end"));
    }

    void slidesHaveTheirShapesTablesAndCharts()
    {
        const FilesDesk desk;
        QVERIFY(desk.run(R"(
import pptx
from pptx.chart.data import CategoryChartData
from pptx.dml.color import RGBColor
from pptx.util import Inches
deck = pptx.Presentation()
slide = deck.slides.add_slide(deck.slide_layouts[5])
slide.shapes.title.text = 'Findings'
slide.notes_slide.notes_text_frame.text = 'Smile'
shape = slide.shapes.add_shape(9, Inches(0.2), Inches(0.2), Inches(2), Inches(1))
shape.fill.solid()
shape.fill.fore_color.rgb = RGBColor(255, 0, 255)
slide.shapes.add_table(2, 1, Inches(0.5), Inches(2), Inches(2), Inches(1)).table.cell(0, 0).text = 'Region'
data = CategoryChartData()
data.categories = ['Jan', 'Feb']
data.add_series('North', (30, 20))
fill = slide.shapes.add_chart(51, Inches(3), Inches(1.3), Inches(6), Inches(4), data).chart.series[0].format.fill
fill.solid()
fill.fore_color.rgb = RGBColor(0, 255, 0)
deck.save('deck.pptx'))"));
        QVERIFY(pageReads("Findings Region"));
        Desk::photograph("slides");
        QVERIFY(paints<ZoomView>(Qt::magenta));
        QVERIFY(paints<ZoomView>(Qt::green));
        QVERIFY(Desk::sees("Left out: speaker notes"));
    }

    void theTableOfAWorkbookHasTheResultsOfItsFormulas()
    {
        const FilesDesk desk;
        QVERIFY(desk.run("import pandas as pd\n"
                         "pd.DataFrame({'n': [2, 3], 'many': ['=A2*4321', '=NOSUCH(A3)']})"
                         ".to_excel('book.xlsx', index=False, engine='openpyxl')"));
        QVERIFY(cellReads(1, 1, "8642"));
        QVERIFY(Desk::click("Table"));
        QVERIFY(Desk::sees("1 formula"));
        QVERIFY(eventually([] {
            const auto* grid = Desk::find<GridTable>();
            return grid && grid->model()->index(0, 1).data().toString().endsWith("642");
        }));
        Desk::photograph("calculated-table");
    }

    void aWorkbookHasItsFormatsFormulasAndCharts()
    {
        const FilesDesk desk;
        QVERIFY(desk.run(workbook));
        QVERIFY(cellReads(3, 1, "$1,500.50"));
        QVERIFY(Desk::sees("Formulas calculated by Retort: 1."));
        Desk::photograph("workbook");
        QCOMPARE(Desk::namelessControls(), QStringList());
        QVERIFY(Desk::click("Enlarge"));
        for (const QColor& colour :
             {QColor(0x1F, 0x4E, 0x78), QColor(Qt::yellow), QColor(Qt::magenta), QColor(Qt::green)})
            QVERIFY2(paints<WorksheetView>(colour), qPrintable(colour.name()));
        auto* view = Desk::find<WorksheetView>();
        QCOMPARE(view->columnSpan(0, 0), 2);
        QCOMPARE_LE(std::abs(view->columnWidth(0) - 2 * view->columnWidth(1)), 2);

        QTest::mouseClick(view->viewport(), Qt::LeftButton, {}, view->visualRect(view->model()->index(3, 1)).center());
        QVERIFY(Desk::sees("=SUM(B2:B3)"));
        QTest::keyClick(view, Qt::Key_Down, Qt::ShiftModifier);
        QTest::keyClick(view, Qt::Key_Left, Qt::ShiftModifier);
        QTest::keyClick(view, Qt::Key_C, Qt::ControlModifier);
        QCOMPARE(QGuiApplication::clipboard()->text(), "Total\t$1,500.50\n'@risky\t\n");
        theme::setAppearance(Appearance::Dark);
        Desk::photograph("workbook-dark");
        FilesDesk::choose("Sheet", "Notes");
        QVERIFY(cellReads(0, 0, "Second sheet"));
    }

    void theViewerIsOfferedAndThenUsed()
    {
        NEEDS(Links);
        const NoRenderer none("document-viewer");
        const FilesDesk desk;
        QVERIFY(desk.run(workbook));
        QVERIFY(Desk::sees("needs the document viewer"));
        Desk::photograph("viewer-offer");
        QVERIFY(none.provide());
        QVERIFY(Desk::click("Download"));
        QVERIFY(cellReads(3, 1, "$1,500.50"));
        QVERIFY(!Desk::visibleText().contains("needs the document viewer"));
    }

    void badFilesAreExplained()
    {
        const FilesDesk desk;
        QVERIFY(desk.write("cut.docx", QByteArray("PK\3\4") + QByteArray(40, '\0')));
        QVERIFY(Desk::sees("cut.docx is damaged"));
        QVERIFY(desk.run(
            "import zipfile\nwith zipfile.ZipFile('bomb.xlsx', 'w', 8) as z: z.writestr('a', bytes(70 << 20))"));
        QVERIFY(Desk::sees("bomb.xlsx unpacks to far more"));
    }

    void theCheckedVersionOpensAfterAQuestion()
    {
        const FilesDesk desk;
        QVERIFY(desk.run(QString(report).replace("report.docx", "run.exe.pptm")));
        QVERIFY(Desk::click("Open…"));
        QVERIFY(Desk::sees("Open run.exe.pptm in its own program?"));
        Desk::photograph("open-document");
        QVERIFY(Desk::click("Cancel"));
        QVERIFY(Desk::click("Open…"));
        QVERIFY(Desk::sees("in its own program?"));
        QVERIFY(desk.opened.isEmpty());
        put(desk.inWorkspace("run.exe.pptm"), "#!/bin/sh");
        QVERIFY(Desk::click("Open"));
        QVERIFY(eventually([&] { return desk.opened.size() == 1; }));
        const QFileInfo copy(desk.opened.first().toLocalFile());
        QCOMPARE(copy.fileName(), "run exe.docx");
        QVERIFY(!copy.permissions().testAnyFlags(QFile::WriteOwner | QFile::ExeOwner));
        QVERIFY(contents(copy.filePath()).contains("word/document.xml"));
    }

    void whatCouldRunIsNeverOpened()
    {
        const FilesDesk desk;
        QVERIFY(desk.run(QString(workbook).replace("=SUM(B2:B3)", "=other|topic!A0")));
        QVERIFY(isRefusedFor("A command for another program: other|topic!A0"));
        QVERIFY(desk.write("letter.docx", QByteArray("\177ELF") + QByteArray(60, '\0')));
        QVERIFY(Desk::sees("letter.docx is not a Word"));
        QVERIFY(isRefusedFor("whatever its name says"));
        QVERIFY(desk.write("tool.exe", QByteArray("MZ") + QByteArray(60, '\0')));
        QVERIFY(Desk::sees("There is no preview"));
        QVERIFY(!Desk::button("Open…"));
        QVERIFY(desk.opened.isEmpty());
    }
};

RETORT_SUITE(OfficeFilesTest)
#include "office_files_test.moc"
