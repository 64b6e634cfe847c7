#include "tests/support/no_renderer.h"
#include "tests/support/suites.h"
#include "tests/support/test_bokeh.h"
#include "tests/ui/files_desk.h"
#include "ui/kit/theme.h"
#include "ui/panes/transcript/transcript_view.h"
#include "ui/viewers/preview/page_canvas.h"

#include <QScrollBar>

using namespace retort;
using namespace retort::testing;

class LivePagesTest : public QObject {
    Q_OBJECT

    static constexpr auto plotly = "import plotly.express as px\n"
                                   "px.bar(x=['North', 'East', 'West'], y=[12, 30, 21], title='Units by region', "
                                   "color_discrete_sequence=['#008080'])"
                                   ".update_layout(hoverlabel_bgcolor='#ffd700')";
    static constexpr QRgb teal = 0xff008080;
    static constexpr QRgb gold = 0xffffd700;

    static PageCanvas* inChat()
    {
        const QList<PageCanvas*> all = Desk::find<TranscriptView>()->findChildren<PageCanvas*>();
        const auto shown = std::ranges::find_if(all, &QWidget::isVisible);
        return shown == all.end() ? nullptr : *shown;
    }

    static qsizetype pixelsOf(QWidget* widget, QRgb colour)
    {
        const QImage shown = widget ? widget->grab().toImage().convertToFormat(QImage::Format_RGB32) : QImage();
        const auto* pixels = reinterpret_cast<const QRgb*>(shown.constBits());
        return std::count(pixels, pixels + qsizetype(shown.width()) * shown.height(), colour);
    }

    static bool chatShows(QRgb colour)
    {
        return eventually([&] { return pixelsOf(inChat(), colour) > 200; });
    }

    static QPoint share(const QWidget* widget, double across, double down)
    {
        return {int(widget->width() * across), int(widget->height() * down)};
    }

    static void mouse(QWidget* widget, QEvent::Type type, QPoint at, Qt::MouseButtons held = {})
    {
        QMouseEvent event(type, at, widget->mapToGlobal(at), type == QEvent::MouseMove ? Qt::NoButton : Qt::LeftButton,
                          held, {});
        QApplication::sendEvent(widget, &event);
    }

    static bool wake(PageCanvas* canvas, QPoint at)
    {
        mouse(canvas, QEvent::MouseMove, at);
        return eventually([&] { return canvas->state() == PageCanvas::State::Live; });
    }

    /// Through the window, so that an ignored turn goes on to the widget around.
    static void turnWheel(QWidget* widget, int angle, Qt::KeyboardModifiers modifiers = {})
    {
        QTest::wheelEvent(widget->window()->windowHandle(), widget->mapTo(widget->window(), share(widget, 0.5, 0.7)),
                          {0, angle}, {}, modifiers);
    }

private slots:
    void cleanup() { theme::setAppearance(Appearance::Light); }

    void aPlotlyChartIsHoveredZoomedAndSaved()
    {
        FilesDesk desk;
        desk.window->resize(1440, 880);
        QVERIFY(desk.run(plotly));
        QVERIFY(chatShows(teal));
        PageCanvas* canvas = inChat();
        QCOMPARE(canvas->state(), PageCanvas::State::Still);
        QCOMPARE(pixelsOf(canvas, gold), 0);
        QVERIFY(wake(canvas, share(canvas, 0.5, 0.6)));
        QVERIFY(chatShows(gold));
        Desk::photograph("plotly-hovered");
        QCOMPARE(Desk::namelessControls(), QStringList());

        canvas = inChat();
        const qsizetype before = pixelsOf(canvas, teal);
        mouse(canvas, QEvent::MouseButtonPress, share(canvas, 0.45, 0.4), Qt::LeftButton);
        mouse(canvas, QEvent::MouseMove, share(canvas, 0.5, 0.5), Qt::LeftButton);
        mouse(canvas, QEvent::MouseMove, share(canvas, 0.58, 0.7), Qt::LeftButton);
        mouse(canvas, QEvent::MouseButtonRelease, share(canvas, 0.58, 0.7));
        QVERIFY(eventually([&] { return pixelsOf(canvas, teal) > before * 3 / 2; }));

        canvas->parentWidget()->findChildren<QAbstractButton*>().last()->click();
        QVERIFY(desk.answerFileDialog(desk.folder.filePath("chart.html")));
        QCOMPARE_GT(contents(desk.folder.filePath("chart.html")).size(), 1'000'000);
        canvas->parentWidget()->findChildren<QAbstractButton*>().rbegin()[1]->click();
        QVERIFY(desk.answerFileDialog(desk.folder.filePath("chart.png")));
        const QImage saved(desk.folder.filePath("chart.png"));
        QCOMPARE(saved.pixel(saved.width() / 4, saved.height() / 4), teal);

        QVERIFY(Desk::click("Enlarge"));
        const auto enlarged = [] { return QApplication::activeModalWidget() ? Desk::find<PageCanvas>() : nullptr; };
        QVERIFY(eventually([&] { return pixelsOf(enlarged(), teal) > 2 * before; }));
        Desk::photograph("plotly-enlarged");
        QVERIFY(Desk::click("Close"));
    }

    void theWheelAndTabPassOverAChart()
    {
        FilesDesk desk;
        QVERIFY(desk.run("print('line\\n' * 30)"));
        QVERIFY(
            desk.run("from IPython.display import HTML\n"
                     "HTML('''<body style=\"margin:0;height:200px;background:#008080\"><script>onwheel = onkeydown ="
                     " e => document.body.style.background = e.key ? '#00f' : '#ffd700'</script>''')"));
        QVERIFY(chatShows(teal));
        PageCanvas* canvas = inChat();
        QVERIFY(wake(canvas, share(canvas, 0.5, 0.5)));
        QTest::mouseClick(canvas, Qt::LeftButton);
        const int top = canvas->mapToGlobal(QPoint()).y();
        turnWheel(canvas, 30);
        QVERIFY(eventually([&] { return canvas->mapToGlobal(QPoint()).y() > top; }));
        QCOMPARE(pixelsOf(canvas, gold), 0);
        turnWheel(canvas, 120, Qt::ControlModifier);
        QVERIFY(chatShows(gold));

        QVERIFY(canvas->hasFocus());
        QTest::keyClick(canvas, Qt::Key_K);
        QVERIFY(chatShows(0xff0000ff));
        QTest::keyClick(canvas, Qt::Key_Return);
        QTest::keyClick(canvas, Qt::Key_Tab);
        QVERIFY(canvas->hasFocus());
        QTest::keyClick(canvas, Qt::Key_Escape);
        QTest::keyClick(canvas, Qt::Key_Tab);
        QCOMPARE(QApplication::focusWidget()->property("text"), "Enlarge");
    }

    void altairAndBokehChartsAreHovered()
    {
        FilesDesk desk;
        desk.window->resize(1440, 880);
        const QString findBokeh = shareBokeh(desk);
        QVERIFY(desk.run("import altair as alt, pandas as pd\n"
                         "near = alt.selection_point(on='pointerover', empty=False)\n"
                         "alt.Chart(pd.DataFrame({'region': ['North', 'East', 'West'], 'units': [30, 12, 21]}), "
                         "title='Units by region', width=500).mark_bar(tooltip=True).encode(x='region', y='units', "
                         "color=alt.condition(near, alt.value('#ffd700'), alt.value('#008080'))).add_params(near)"));
        QVERIFY(chatShows(teal));
        QVERIFY(wake(inChat(), share(inChat(), 0.4, 0.5)));
        QVERIFY(chatShows(gold));
        Desk::photograph("altair-hovered");

        QVERIFY(desk.run("print('line\\n' * 30)"));
        QVERIFY(desk.run(findBokeh +
                         "from bokeh.plotting import figure, show\n"
                         "p = figure(title='Units by region', height=400, tooltips=[('units', '@top')])\n"
                         "p.vbar(x=[1, 2, 3], top=[12, 30, 21], width=0.8, color='#0000ff', hover_color='#ffd700')\n"
                         "show(p)"));
        QVERIFY(chatShows(0xff0000ff));
        QVERIFY(wake(inChat(), share(inChat(), 0.4, 0.5)));
        QVERIFY(chatShows(gold));
        Desk::photograph("bokeh-hovered");
    }

    void anHtmlFileIsLiveInTheViewerAndFollowsItsSize()
    {
        FilesDesk desk;
        QVERIFY(desk.run(QString(plotly) + ".write_html('units.html', include_plotlyjs='cdn')"));
        QVERIFY(eventually([] { return pixelsOf(Desk::find<PageCanvas>(), teal) > 200; }));
        auto* canvas = Desk::find<PageCanvas>();
        desk.window->resize(1500, 1000);
        QVERIFY(eventually([&] {
            return canvas->height() > 250 && canvas->frame().size() == canvas->size() * canvas->devicePixelRatio();
        }));
        Desk::photograph("page-file");
        canvas->hide();
        QCOMPARE(canvas->state(), PageCanvas::State::Still);
    }

    void aChartOffersTheDownloadAndIsDrawnAfterIt()
    {
        const NoRenderer none;
        FilesDesk desk;
        QVERIFY(desk.run(plotly));
        QVERIFY(Desk::sees("need the chart renderer"));
        Desk::photograph("renderer-offer");
        QVERIFY(none.provide());
        QVERIFY(Desk::click("Download"));
        QVERIFY(chatShows(teal));
        QVERIFY(!Desk::visibleText().contains("need the chart renderer"));
    }

    void aPageThatGrowsIsEndedWithAMessage()
    {
        FilesDesk desk;
        QVERIFY(desk.run("from IPython.display import HTML\nHTML('''<body style=\"height:200px;background:#008080\">"
                         "<script>onclick = () => { window.kept = Array.from({length: 30}, () => "
                         "new Uint8Array(1e8).fill(1)) }</script>''')"));
        QVERIFY(chatShows(teal));
        QVERIFY(wake(inChat(), {50, 50}));
        QTest::mouseClick(inChat(), Qt::LeftButton);
        QVERIFY(Desk::sees("needed more than 2048 MiB"));
        Desk::photograph("page-ended");
        QVERIFY(Desk::click("Try again"));
        QVERIFY(eventually([] { return inChat()->state() == PageCanvas::State::Live; }));
    }
};

RETORT_SUITE(LivePagesTest)
#include "live_pages_test.moc"
