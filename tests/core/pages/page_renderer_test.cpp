#include "core/runtime/pages/rendered_page.h"
#include "tests/support/checks.h"
#include "tests/support/loopback_server.h"
#include "tests/support/no_renderer.h"
#include "tests/support/suites.h"

#include <QSignalSpy>
#include <QtEndian>

using namespace retort;
using namespace retort::testing;
using namespace std::chrono_literals;

class PageRendererTest : public QObject {
    Q_OBJECT

    using enum RenderedPage::Purpose;
    using enum RenderedPage::Mouse;

    static constexpr quint32 red = 0xffff0000;
    static constexpr quint32 green = 0xff00ff00;
    static constexpr quint32 blue = 0xff0000ff;

    QTemporaryDir m_home;
    PageRenderer m_renderer{m_home.path()};

    /// A red page, whose script may call `paint(colour)`.
    static PageSource pageWith(const QByteArray& script)
    {
        return {
            "<body style='margin:0;background:#f00'><script>const paint = c => document.body.style.background = c;" +
                script + "</script>",
            {}};
    }

    static bool shows(const RenderedPage& page, quint32 colour, QPoint at = {5, 5})
    {
        return eventually([&] {
            const qsizetype offset = (qsizetype(at.y()) * page.size().width() + at.x()) * 4;
            return at.x() < page.size().width() && offset < page.pixels().size() &&
                   qFromUnaligned<quint32>(page.pixels().constData() + offset) == colour;
        });
    }

    static QString endOf(const RenderedPage& page)
    {
        QSignalSpy ended(&page, &RenderedPage::ended);
        return ended.wait(patience) ? ended.first().first().toString() : QString();
    }

    QSize pictureSize(const QByteArray& html)
    {
        const RenderedPage page(m_renderer, {html, {}}, {}, Picture);
        QSignalSpy pictured(&page, &RenderedPage::pictured);
        const QByteArray png = pictured.wait(patience) ? pictured.first().first().toByteArray() : QByteArray(24, 0);
        return {qFromBigEndian<qint32>(png.constData() + 16), qFromBigEndian<qint32>(png.constData() + 20)};
    }

private slots:
    void inputReachesThePageAndPixelsComeBack()
    {
        RenderedPage page(m_renderer,
                          pageWith("onmousemove = e => e.clientX == 30 && paint('#0f0');"
                                   "ondblclick = () => paint('#00f');"
                                   "onwheel = e => e.deltaY > 0 && paint('#ff0');"
                                   "onkeydown = e => e.key == 'k' && paint('#0ff');"),
                          {{400, 300}, 2}, Live);
        QVERIFY(shows(page, red));
        page.sendMouse(Move, {60, 40});
        QVERIFY(shows(page, green));
        for (int click = 0; click < 2; ++click) {
            page.sendMouse(Press, {80, 40}, Qt::LeftButton, {Qt::LeftButton});
            page.sendMouse(Release, {80, 40}, Qt::LeftButton);
        }
        QVERIFY(shows(page, blue));
        page.sendWheel({80, 40}, {0, -120});
        QVERIFY(shows(page, 0xffffff00));
        page.sendKey(true, Qt::Key_K, "k");
        QVERIFY(shows(page, 0xff00ffff));
    }

    void aPageFollowsItsSizeAndZoom()
    {
        RenderedPage page(m_renderer, pageWith("onresize = () => innerWidth == 1000 && paint('#0f0')"), {}, Live);
        QVERIFY(shows(page, red));
        page.reshape({{2000, 1500}, 2});
        QVERIFY(shows(page, green, {1999, 1499}));
    }

    void aDropDownListOpensInsideThePage()
    {
        RenderedPage page(
            m_renderer,
            pageWith("document.write(`<select style='width:200px;height:30px' onchange='paint(this.value)'>"
                     "<option>red<option style='background:#00f;height:200px'>lime</select>`)"),
            {}, Live);
        QVERIFY(shows(page, red, {150, 150}));
        page.sendMouse(Press, {50, 15}, Qt::LeftButton, {Qt::LeftButton});
        page.sendMouse(Release, {50, 15}, Qt::LeftButton);
        QVERIFY(shows(page, blue, {150, 100}));
        page.sendMouse(Press, {150, 100}, Qt::LeftButton, {Qt::LeftButton});
        page.sendMouse(Release, {150, 100}, Qt::LeftButton);
        QVERIFY(shows(page, green, {400, 400}));
    }

    void aPictureIsAsLargeAsTheContents()
    {
        const QByteArray start = "<body style='margin:0'><div style='background:red;";
        QCOMPARE(pictureSize(start + "height:100px'></div>"), QSize(720, 108));
        QCOMPARE(pictureSize(start + "width:900px;height:700px'></div>"), QSize(900, 700));
        QCOMPARE(pictureSize(start + "height:100vh'></div>"), QSize(720, 450));
        QCOMPARE(pictureSize(start + "height:1000000px'></div>"), QSize(720, 1600));
    }

    void aPageThatWasJustPicturedGoesLiveAtAnotherZoom()
    {
        const PageSource source = pageWith("document.write('<div style=height:450px>'); let most = 0;"
                                           "setInterval(() => most = Math.max(most, devicePixelRatio), 5);"
                                           "onmousemove = () => most == 2 && devicePixelRatio == 1 && paint('#0f0')");
        {
            const RenderedPage picture(m_renderer, source, {{1440, 900}, 2}, Picture);
            QVERIFY(QSignalSpy(&picture, &RenderedPage::pictured).wait(patience));
        }
        RenderedPage page(m_renderer, source, {}, Live);
        QVERIFY(shows(page, red));
        page.sendMouse(Move, {9, 9});
        QVERIFY(shows(page, green));
    }

    void aPageReachesNoServerAndNoFile()
    {
        const LoopbackServer site([](const HttpRequest&, QTcpSocket* socket) { respond(socket, 200, "hello"); });
        const QByteArray url = site.url().toUtf8();
        const QByteArray file = put(m_home.filePath("private.js"), "paint('#00f')").toUtf8();
        const RenderedPage page(m_renderer,
                                pageWith("const load = src => new Promise((onload, onerror) => document.body.append("
                                         "Object.assign(document.createElement('script'), {src, onload, onerror})));"
                                         "Promise.any([fetch('" +
                                         url + "', {mode: 'no-cors'}), load('" + url + "'), load('file://" + file +
                                         "'), load('data.js')]).catch(() => paint('#0f0'))"),
                                {}, Live);
        QVERIFY(shows(page, green));
        QCOMPARE(site.requests().size(), 0);
        QVERIFY(page.lacks().contains("127.0.0.1"));
        QVERIFY(page.lacks().contains("data.js"));
    }

    void aPageStaysWhereItIsAndOpensNoDialog()
    {
        const RenderedPage page(m_renderer,
                                pageWith("onload = () => { alert(1); confirm(2); prompt(3); open('about:blank');"
                                         "location = 'retort-page://other/'; setTimeout(paint, 300, '#0f0') }"),
                                {}, Live);
        QVERIFY(shows(page, green));
    }

    void librariesOnTheWebAreServedFromTheRenderer()
    {
        PageSource source = pageWith("onload = () => Plotly.newPlot && vegaEmbed && paint('#0f0')");
        source.html += "<script src=\"https://cdn.plot.ly/plotly-3.0.1.min.js\" integrity=\"sha256-AAAA\" "
                       "crossorigin=\"anonymous\"></script>";
        for (const char* name : {"vega@6", "vega-lite@6.1.0", "vega-embed@7"})
            source.html += "<script src='https://cdn.jsdelivr.net/npm/" + QByteArray(name) + "'></script>";
        const RenderedPage page(m_renderer, source, {}, Live);
        QVERIFY(shows(page, green));
        QCOMPARE(page.lacks(), QStringList());
    }

    void aPageThatHangsIsEndedAndItsNeighbourGoesOn()
    {
        PageRenderer renderer(m_home.path(), {2048, 4s, 0s});
        RenderedPage neighbour(renderer, pageWith("onmousemove = () => paint('#0f0')"), {}, Live);
        QVERIFY(shows(neighbour, red));
        VERIFY_HAS(endOf(RenderedPage(renderer, pageWith("for (;;);"), {}, Picture)), "did not answer for 4 s");
        neighbour.sendMouse(Move, {9, 9});
        QVERIFY(shows(neighbour, green));
    }

    void aPageThatGrowsIsEnded()
    {
        PageRenderer renderer(m_home.path(), {700, 60s, 0s});
        // It stops by itself at twice the limit.
        const RenderedPage page(
            renderer,
            pageWith(
                "const kept = []; setInterval(() => kept.length < 70 && kept.push(new Uint8Array(2e7).fill(1)), 20)"),
            {}, Live);
        VERIFY_HAS(endOf(page), "needed more than 700 MiB");
    }

    void theRendererRunsOnlyWhileAPageIsOpen()
    {
        PageRenderer renderer(m_home.path(), {2048, 60s, 10ms});
        QVERIFY(!renderer.isUp());
        QSignalSpy down(&renderer, &PageRenderer::wentDown);
        QVERIFY(shows(RenderedPage(renderer, pageWith(""), {}, Live), red));
        QVERIFY(down.wait(patience));
        QVERIFY(!renderer.isUp());
        QVERIFY(shows(RenderedPage(renderer, pageWith(""), {}, Live), red));
    }

    void withoutTheRendererAPageSaysHowToGetIt()
    {
        const NoRenderer none;
        PageRenderer renderer(m_home.path());
        VERIFY_HAS(endOf(RenderedPage(renderer, pageWith(""), {}, Live)), "retort setup");
    }
};

RETORT_SUITE(PageRendererTest)
#include "page_renderer_test.moc"
