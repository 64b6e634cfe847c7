#include "core/runtime/pages/rendered_page.h"
#include "core/session/run_pictures.h"
#include "tests/support/chat_bench.h"
#include "tests/support/no_renderer.h"
#include "tests/support/suites.h"
#include "tests/support/test_bokeh.h"

using namespace retort;
using namespace retort::testing;

class ChartPagesTest : public QObject {
    Q_OBJECT

    static constexpr auto bar = "import plotly.express as px\n"
                                "px.bar(x=['a', 'b', 'c'], y=[1, 3, 2], title='Sales </script>', labels={'x': 'shop'},"
                                " color_discrete_sequence=['red'])";

    static RunOutput last(const ChatBench& bench) { return bench.all<RunResult>().last().output; }

    /// Whether the item's page, once saved, draws something red with nothing else at hand.
    static bool savedPageIsRed(const ChatBench& bench, const OutputItem& item)
    {
        const QByteArray html = selfContained(bench.chat->runner().blobs(), pageOf(item)).value();
        if (html.contains("retort-library:"))
            return false;
        const RenderedPage page(bench.chat->runner().pages().renderer(), {html, {}}, {}, RenderedPage::Purpose::Live);
        const QByteArray run = QByteArray("\0\0\xff\xff", 4).repeated(4);
        return eventually([&] { return page.pixels().contains(run); }) && page.lacks().isEmpty();
    }

private slots:
    void plotlyGivesSmallPagesWithPicturesAndOneLibrary()
    {
        const ChatBench bench;
        QVERIFY(bench.run(bar));
        const OutputItem first = last(bench).items.value(0);
        QCOMPARE(first.text, "Plotly chart \"Sales </script>\": bar (3 points); x: shop; y: y");
        QVERIFY(first.isResult);
        QCOMPARE_LT(first.pageForm()->size, 30'000);
        QVERIFY(first.pictureForm());
        QCOMPARE(last(bench).hints, QStringList());
        QVERIFY(savedPageIsRed(bench, first));

        QVERIFY(bench.run("import numpy, plotly.offline, IPython.display\nplotly.offline.init_notebook_mode()\n"
                          "px.line(y=[1, 2]).show()\nIPython.display.clear_output()\n"
                          "px.scatter(x=numpy.arange(3000) % 40, y=numpy.arange(3000) % 99, "
                          "color_discrete_sequence=['red']).show('browser')"));
        QCOMPARE(last(bench).items.size(), 1);
        const OutputItem second = last(bench).items.first();
        VERIFY_HAS(second.text, "scatter (3,000 points)");
        QCOMPARE(pageOf(second).libraries.size(), 1);
        QCOMPARE(pageOf(second).libraries, pageOf(first).libraries);
        QVERIFY(savedPageIsRed(bench, second));
    }

    void altairNeedsNoNetwork()
    {
        const ChatBench bench;
        QVERIFY(bench.run("import altair as alt, pandas as pd\nalt.renderers.enable('mimetype')\n"
                          "alt.Chart(pd.DataFrame({'a': ['x', 'y'], 'b': [1, 2]}), title='Two')"
                          ".mark_bar(color='red').encode(x='a', y='sum(b)')"));
        const OutputItem chart = last(bench).items.value(0);
        QCOMPARE(chart.text, "Altair chart \"Two\": bar (x: a, y: sum of b, from 2 rows)");
        QVERIFY(chart.pictureForm());
        QVERIFY(savedPageIsRed(bench, chart));
    }

    void altairDrawsMoreRowsThanANotebookWouldKeep()
    {
        const ChatBench bench;
        QVERIFY(bench.run("import altair as alt, pandas as pd\n"
                          "alt.Chart(pd.DataFrame({'a': range(6000)})).mark_bar().encode(x='sum(a)')"));
        VERIFY_HAS(last(bench).items.value(0).text, "from 6,000 rows");
    }

    void bokehNeedsNoNetwork()
    {
        const ChatBench bench;
        const QString findBokeh = shareBokeh(bench);
        QVERIFY(bench.run(findBokeh + "from bokeh.plotting import figure, output_file, output_notebook, show\n"
                                      "output_notebook(); output_file('plot.html')\n"
                                      "p = figure(title='Bars'); p.vbar(x=[1, 2], top=[3, 4], color='red'); show(p)"));
        QCOMPARE(last(bench).error.value_or(QString()), QString());
        QCOMPARE(last(bench).items.size(), 1);
        const OutputItem chart = last(bench).items.first();
        QCOMPARE(chart.text, "Bokeh chart \"Bars\": vbar (2 points)");
        QVERIFY(savedPageIsRed(bench, chart));
        QVERIFY(!contents(bench.inWorkspace("plot.html")).contains("src=\"https://cdn.bokeh.org"));
    }

    void anAnimationOfMatplotlibNeedsNoNetwork()
    {
        const ChatBench bench;
        QVERIFY(bench.run("from matplotlib import animation, figure\nfrom IPython.display import HTML\n"
                          "fig = figure.Figure((2, 1), facecolor='red'); fig.add_subplot().set_title('Waves')\n"
                          "HTML(animation.FuncAnimation(fig, lambda n: None, frames=3).to_jshtml())"));
        const OutputItem player = last(bench).items.last();
        QCOMPARE(player.text, "Matplotlib animation: 3 frames, with a player");
        QCOMPARE(last(bench).hints, QStringList());
        QVERIFY(savedPageIsRed(bench, player));
    }

    void aModelThatSeesGetsThePictureAndNoScript()
    {
        ChatBench bench({{.calls = {QString(bar) + ".show()"}}, {.text = "Done."}});
        bench.server.setFacts({.sees = true});
        bench.runAutomatically();
        QVERIFY(bench.ask("Chart it"));
        VERIFY_HAS(bench.lastRequest(), "bar (3 points)");
        VERIFY_HAS(bench.lastRequest(), "data:image/png;base64,");
        QVERIFY(!bench.lastRequest().contains("newPlot"));
    }

    void theModelHearsOfAPageThatFailed()
    {
        const ChatBench bench;
        QVERIFY(bench.run("from IPython.display import HTML\n"
                          "HTML('Map<script src=\"https://maps.example/m.js\"></script><script>drawMap()</script>')"));
        VERIFY_HAS(last(bench).hints.join('\n'), "it asked for maps.example");
        VERIFY_HAS(last(bench).hints.join('\n'), "drawMap is not defined");
    }

    void stopDoesNotWaitForAPageThatHangs()
    {
        const ChatBench bench;
        QVERIFY(bench.chat->runCode("python", "from IPython.display import HTML\nHTML('<script>for (;;);</script>')"));
        QVERIFY(eventually([&] { return bench.chat->runner().pages().renderer().isUp(); }));
        bench.chat->stop();
        QCOMPARE(bench.statuses(), "ok");
        QVERIFY(last(bench).items.first().pageForm());
    }

    void anOlderRunGetsItsPictureOnceTheRendererIsThere()
    {
        const NoRenderer none;
        ChatBench bench({{.calls = {bar}}, {.text = "Done."}});
        bench.server.setFacts({.sees = true});
        bench.runAutomatically();
        QVERIFY(bench.ask("Chart it"));
        VERIFY_HAS(bench.lastRequest(), "not drawn yet");
        QVERIFY(!last(bench).items.first().pictureForm());

        QVERIFY(none.provide());
        const QFuture<ChatLog> whole = withAllPictures(bench.chat->log(), bench.chat->folders(), this);
        QVERIFY(eventually([&] { return whole.isFinished(); }));
        bench.reopen();
        QVERIFY(bench.ask("Look at it"));
        VERIFY_HAS(bench.lastRequest(), "data:image/png;base64,");
    }
};

RETORT_SUITE(ChartPagesTest)
#include "chart_pages_test.moc"
