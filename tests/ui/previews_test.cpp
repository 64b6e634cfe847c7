#include "tests/support/suites.h"
#include "tests/ui/files_desk.h"
#include "ui/kit/theme.h"
#include "ui/viewers/preview/json_layout.h"
#include "ui/viewers/preview/page_view.h"
#include "ui/viewers/preview/zoom_view.h"

#include <QBuffer>
#include <QCheckBox>
#include <QClipboard>
#include <QSpinBox>
#include <QTableView>

using namespace retort;
using namespace retort::testing;

class PreviewsTest : public QObject {
    Q_OBJECT

    static bool showsInTheMiddle(const QColor& colour)
    {
        return eventually([&] {
            const auto* view = Desk::find<ZoomView>();
            const QImage shown = view ? view->viewport()->grab().toImage() : QImage();
            return view && shown.pixelColor(shown.rect().center()) == colour;
        });
    }

    static bool showsAnywhere(QWidget* widget, const QColor& colour)
    {
        const QImage shown = widget->grab().toImage().convertToFormat(QImage::Format_RGB32);
        const auto* pixels = reinterpret_cast<const QRgb*>(shown.constBits());
        return std::count(pixels, pixels + shown.width() * shown.height(), colour.rgb()) > 0;
    }

    // Blue, but for its left quarter.
    static QByteArray png(const QColor& left)
    {
        QImage image(800, 400, QImage::Format_RGB32);
        image.fill(Qt::blue);
        QPainter(&image).fillRect(0, 0, 200, 400, left);
        QBuffer file;
        image.save(&file, "png");
        return file.data();
    }

private slots:
    void cleanup() { theme::setAppearance(Appearance::Light); }

    void aPictureIsZoomedAndPanned()
    {
        const FilesDesk desk;
        QVERIFY(desk.write("flag.png", png(Qt::red)));
        QVERIFY(showsInTheMiddle(Qt::blue));
        auto* view = Desk::find<ZoomView>();
        const double fitted = view->zoom();
        QVERIFY(Desk::click("Zoom in"));
        QTest::keyClicks(view, "+++");
        QCOMPARE_GT(view->zoom(), 5 * fitted);
        QVERIFY(showsInTheMiddle(Qt::blue));
        QTest::mousePress(view->viewport(), Qt::LeftButton, {}, {5, 50});
        QTest::mouseMove(view->viewport(), {5 + int(300 * view->zoom()), 50});
        QTest::mouseRelease(view->viewport(), Qt::LeftButton);
        QVERIFY(showsInTheMiddle(Qt::red));
        Desk::photograph("zoomed");
        QVERIFY(Desk::click("Fit"));
        QVERIFY(showsInTheMiddle(Qt::blue));
        QCOMPARE(view->zoom(), fitted);

        QVERIFY(Desk::click("Enlarge"));
        QVERIFY(eventually([&] { return view->zoom() > 1.2 * fitted; }));
        Desk::photograph("enlarged");
        QTest::keyClick(view, Qt::Key_Escape);
        QVERIFY(eventually([&] { return view->isVisible() && view->window() == desk.window.get(); }));
    }

    void aDrawingIsShownAndSoIsItsText()
    {
        const FilesDesk desk;
        QVERIFY(desk.write("dot.svg", "<svg xmlns='http://www.w3.org/2000/svg' width='90' height='90'>"
                                      "<circle cx='45' cy='45' r='30' fill='#0f0'/></svg>"));
        QVERIFY(showsInTheMiddle(Qt::green));
        QVERIFY(Desk::click("Text"));
        QVERIFY(FilesDesk::reads("File contents", "<circle"));
    }

    void aGifPlaysInALoop()
    {
        const FilesDesk desk;
        QVERIFY(desk.run("from PIL import Image\n"
                         "a, b = (Image.new('RGB', (60, 60), colour) for colour in ('red', 'blue'))\n"
                         "a.save('blink.gif', save_all=True, append_images=[b], duration=150)"));
        QVERIFY(showsInTheMiddle(Qt::blue));
        QVERIFY(showsInTheMiddle(Qt::red));
        QVERIFY(showsInTheMiddle(Qt::blue));
        QVERIFY(Desk::click("Pause"));
        QVERIFY(Desk::click("Play"));
        QVERIFY(showsInTheMiddle(Qt::red));
    }

    void aPdfIsLeafedThrough()
    {
        const FilesDesk desk;
        QVERIFY(desk.run("from matplotlib.backends.backend_pdf import PdfPages\n"
                         "from matplotlib.figure import Figure\n"
                         "with PdfPages('report.pdf') as pdf:\n"
                         "    for colour in ('red', 'blue'):\n"
                         "        page = Figure(facecolor=colour)\n"
                         "        page.text(0.1, 0.9, 'All ' + colour)\n"
                         "        pdf.savefig(page)"));
        QVERIFY(FilesDesk::chooseFile("report.pdf"));
        QVERIFY(showsInTheMiddle(Qt::red));
        QCOMPARE(Desk::find<QSpinBox>("Page")->text(), "1 / 2");
        Desk::photograph("pdf");
        QVERIFY(Desk::click("Next page"));
        QVERIFY(showsInTheMiddle(Qt::blue));
        VERIFY_HAS(Desk::find<ZoomView>()->accessibleDescription(), "All blue");
        QVERIFY(desk.write("broken.pdf", "%PDF-1.7 and no more"));
        QVERIFY(FilesDesk::chooseFile("broken.pdf"));
        QVERIFY(Desk::sees("This document cannot be shown"));
    }

    void markdownIsFormattedAndLoadsNothing()
    {
        FilesDesk desk;
        const QByteArray secret = put(desk.folder.filePath("secret.png"), png(Qt::magenta)).toUtf8();
        QVERIFY(desk.write("notes/data.txt", "the data"));
        QVERIFY(desk.write("notes/read me.md", "# Findings\n\nSales are **up**,\nsee [data](data.txt).\n\n"
                                               "| a | b |\n|---|---|\n| =1+1 | -2 |\n\n![x](" +
                                                   secret + ")"));
        QVERIFY(FilesDesk::reads("Formatted contents", "Findings\nSales are up, see data."));
        auto* page = Desk::find<PageView>();
        QVERIFY(!page->toPlainText().contains(QChar::ObjectReplacementCharacter));
        theme::setAppearance(Appearance::Dark);
        Desk::photograph("markdown-file");
        page->selectAll();
        page->copy();
        VERIFY_HAS(QGuiApplication::clipboard()->text(), "\n'=1+1\n-2");
        page->moveCursor(QTextCursor::Start);
        QTest::keyClick(page, Qt::Key_Tab);
        QTest::keyClick(page, Qt::Key_Return);
        QVERIFY(FilesDesk::reads("File contents", "the data"));
        QVERIFY(desk.opened.isEmpty());
    }

    void markdownHasItsFormulasTypeset()
    {
        const FilesDesk desk;
        const QString source = "It costs $5, and $\\frac{a}{b}$ more.";
        QVERIFY(desk.write("sums.md", source.toUtf8() + "\n\n$$\\sum_{i=1}^n x_i$$"));
        QVERIFY(FilesDesk::reads("Formatted contents", "It costs $5, and \uFFFC more."));
        Desk::photograph("markdown-formulas");
        auto* page = Desk::find<PageView>();
        page->selectAll();
        page->copy();
        VERIFY_HAS(QGuiApplication::clipboard()->text(), source);
    }

    void jsonIsLaidOutWithoutChangingAValue()
    {
        const FilesDesk desk;
        QVERIFY(desk.write("a.json", R"({"z":12345678901234567890,"a":[],"s":"a, {b}: c"})"));
        QVERIFY(FilesDesk::reads("File contents",
                                 "{\n  \"z\": 12345678901234567890,\n  \"a\": [],\n  \"s\": \"a, {b}: c\"\n}"));
        const auto* text = Desk::find<QPlainTextEdit>("File contents");
        QVERIFY(eventually([&] { return !text->document()->findBlockByNumber(1).layout()->formats().isEmpty(); }));
        Desk::photograph("json");
        QCOMPARE(indentedJson("[\"a\\\",\",{\"cut"), "[\n  \"a\\\",\",\n  {\n    \"cut");
    }

    void htmlShowsOnlyWhatItHolds()
    {
        FilesDesk desk;
        const QByteArray secret = put(desk.folder.filePath("secret.png"), png(Qt::magenta)).toUtf8();
        QVERIFY(desk.write("page.html", "<html><style>p {}</style><body background='" + secret + "'><img src='" +
                                            secret + "' alt=local><img src='data:image/png;base64," +
                                            png(Qt::cyan).toBase64() +
                                            "'><h1 title='a>b'>Report &amp; more</h1>1 < 2<table><tr><td>East<td>12"));
        QVERIFY(FilesDesk::reads("Formatted contents", "Report & more\n1 < 2\nEast\n12"));
        auto* page = Desk::find<PageView>();
        QVERIFY(page->toPlainText().startsWith("[local]"));
        QVERIFY(showsAnywhere(page, Qt::cyan));
        QVERIFY(!showsAnywhere(page, Qt::magenta));
        Desk::photograph("html");
    }

    void hostileHtmlStaysSmall()
    {
        QCOMPARE(simplifyHtml(QString("<table><tr><td>").repeated(5000) + "deep").html.count("<table"), 2);
        QVERIFY(simplifyHtml(QString("<p>text</p>").repeated(100'000)).isCut);
        QCOMPARE(
            simplifyHtml("<a href='javascript:go()' style='x'>a</a><script>b</script><!-- c --><link href=d><").html,
            "<a>a</a>&lt;");
        QCOMPARE(simplifyHtml("<td colspan=99999999 x='").html, "<td colspan=50>");
    }

    void anInteractivePageOpensWrappedAndOnlyAfterAsking()
    {
        FilesDesk desk;
        QVERIFY(desk.write("plot.html", "<p>Chart</p><script>draw(\"</iframe>\")</script>"));
        QVERIFY(Desk::click("Open in browser"));
        QVERIFY(Desk::sees("outside the sandbox"));
        Desk::photograph("browser");
        QVERIFY(Desk::click("Cancel"));
        QVERIFY(Desk::click("Open in browser"));
        QVERIFY(Desk::sees("outside the sandbox"));
        QVERIFY(Desk::click("Open"));
        QVERIFY(eventually([&] { return !desk.opened.isEmpty(); }));
        const QString closed = QString::fromUtf8(contents(desk.opened[0].toLocalFile()));
        VERIFY_HAS(closed, "default-src 'unsafe-inline' 'unsafe-eval' data: blob:; frame-src 'none'");
        VERIFY_HAS(closed, "<iframe sandbox=\"allow-scripts\" srcdoc=");
        QVERIFY(!closed.contains("<script"));
        QVERIFY(closed.count("</iframe>") == 1);

        QVERIFY(Desk::click("Open in browser"));
        QVERIFY(Desk::sees("outside the sandbox"));
        Desk::find<QCheckBox>()->click();
        QVERIFY(Desk::click("Open"));
        QVERIFY(eventually([&] { return desk.opened.size() == 2; }));
        VERIFY_HAS(QString::fromUtf8(contents(desk.opened[1].toLocalFile())), "blob: https:");
    }

    void aDataFileOpensInTheGridOrAsText()
    {
        const FilesDesk desk;
        QVERIFY(desk.write("sales.csv", "region,sum\nEast,12\nWest,-3\n"));
        QVERIFY(eventually([] {
            const auto* table = Desk::find<QTableView>();
            return table && table->model()->index(1, 0).data() == "West";
        }));
        Desk::photograph("table");
        QVERIFY(Desk::click("Text"));
        QVERIFY(FilesDesk::reads("File contents", "East,12"));
        QVERIFY(!Desk::visibleText().contains("formulas"));
    }
};

RETORT_SUITE(PreviewsTest)
#include "previews_test.moc"
