#include "core/agent/output_account.h"
#include "core/chat/entry_json.h"
#include "core/runtime/run_capture.h"
#include "tests/support/chat_bench.h"
#include "tests/support/suites.h"

using namespace retort;
using namespace retort::testing;

namespace {

Packet displayFrame(const QList<std::pair<QString, QByteArray>>& bundle, JsonObject header = {})
{
    JsonArray parts;
    QByteArray payload;
    for (const auto& [type, data] : bundle) {
        parts << JsonArray{type, qint64(data.size())};
        payload += data;
    }
    header.insert("type", "display");
    header.insert("parts", parts);
    return {header, payload};
}

Packet printFrame(const QByteArray& text)
{
    return {{{"type", "stdout"}}, text};
}

/// Such as "text:a table:b".
QString outline(const QList<OutputItem>& items)
{
    QStringList parts;
    for (const OutputItem& item : items)
        parts << outputKindNames.nameOf(item.kind) + ':' + (item.path.isEmpty() ? item.text.trimmed() : item.path);
    return parts.join(' ');
}

} // namespace

class RunCaptureTest : public QObject {
    Q_OBJECT

private slots:
    void theRichestSoundFormIsTheKind()
    {
        RunCapture capture({});
        capture.add(displayFrame({{"text/plain", "a"}, {"text/html", "<b>"}, {"image/png", "\x89PNG"}}));
        capture.add(displayFrame({{"text/plain", "b"}, {"text/latex", "$c$"}, {"image/png", "not one"}}));
        capture.add(displayFrame({{"text/plain", "d"}, {"text/html", "<SCRIPT>1</SCRIPT>"}}));
        capture.add(displayFrame({{"text/plain", "e"}, {QString(tableMimeType), "[broken"}}));
        const RunOutput output = capture.finish().output;
        QCOMPARE(outline(output.items), "image:a math:$c$ html:d text:e");
        QVERIFY(output.items[2].pageForm());
        QCOMPARE(output.out, "b\nd\ne\n");
    }

    void eachOfSeveralResultsIsToldOnce()
    {
        RunCapture capture({});
        capture.add(displayFrame({{"text/plain", "first"}}, {{"result", true}}));
        capture.add(printFrame("printed\n"));
        capture.add(displayFrame({{"text/plain", "last"}}, {{"result", true}}));
        const RunOutput output = capture.finish().output;
        QCOMPARE(output.printedIn(output.items[1]).first().text, "printed\n");
        QCOMPARE(accountOfOutput(output), "first\nprinted\n");
        QCOMPARE(accountOfResult(output), "last");
    }

    void onlyPicturesAndPagesAreNumbered()
    {
        RunCapture capture({});
        for (const char* html : {"<b>only = once</b>", "<iframe srcdoc=\"&lt;script&gt;\">", "<p onclick='go()'>"})
            capture.add(displayFrame({{"text/html", html}}));
        capture.add(displayFrame({{"image/png", "\x89PNG"}}));
        const QList<OutputItem> items = capture.items();
        QVERIFY(!items[0].pageForm());
        QVERIFY(items[1].pageForm());
        QVERIFY(items[2].pageForm());
        QCOMPARE(items[3].picture().path, "figure-3.png");
    }

    void aPictureThatCannotBeShownIsTold()
    {
        RunCapture capture({});
        capture.add(displayFrame({{"text/plain", "<Image>"}, {"image/png", "<html>"}}));
        VERIFY_HAS(capture.finish().output.out, "A picture was not shown");
    }

    void partsThatOverrunThePayloadAreDropped()
    {
        Packet message = displayFrame({{"text/plain", "sound"}, {"text/markdown", "cut"}});
        message.payload.chop(1);
        RunCapture capture({});
        capture.add(message);
        QCOMPARE(outline(capture.items()), "text:sound");
    }

    void anUpdateKeepsItsPlace()
    {
        RunCapture capture({});
        capture.add(displayFrame({{"text/plain", "0%"}}, {{"id", "bar"}}));
        capture.add(printFrame("work\n"));
        capture.add(displayFrame({{"text/plain", "100%"}}, {{"id", "bar"}, {"update", true}}));
        QCOMPARE(outline(capture.items()), "text:100% text:work");
        QCOMPARE(capture.finish().output.out, "100%\nwork\n");
    }

    void clearingCanWaitForTheNextOutput()
    {
        RunCapture capture({});
        capture.add(printFrame("old\n"));
        capture.add({{{"type", "clear"}, {"wait", true}}});
        QCOMPARE(outline(capture.items()), "text:old");
        capture.add(printFrame("new\n"));
        QCOMPARE(outline(capture.items()), "text:new");
        QCOMPARE(capture.finish().output.out, "new\n");
    }

    void printingAndDisplayingKeepTheirOrder()
    {
        ChatBench bench;
        QVERIFY(bench.run("import os\nfor n in range(300):\n    os.write(1, b'%d\\n' % n)\n    display(-n)"));
        QStringList wanted;
        for (int number = 0; number < 300; ++number)
            wanted << QString("text:%1 text:%2").arg(number).arg(-number);
        QCOMPARE(outline(bench.all<RunResult>().last().output.items), wanted.join(' '));
    }

    void twoHundredPicturesAreAllKept()
    {
        ChatBench bench;
        QVERIFY(bench.run("from PIL import Image\nfor n in range(200): display(Image.new('L', (2, 2), n))"));
        bench.reopen();
        const RunOutput output = bench.all<RunResult>().last().output;
        const QList<FileVersion> pictures = picturesOf(output.items);
        QCOMPARE(pictures.size(), 200);
        QCOMPARE(output.err, "");
        QCOMPARE(pictures.last().path, "figure-200.png");
        QVERIFY(bench.chat->runner().blobs().contains(pictures.last().hash, pictures.last().size));
    }

    void aSavedChartStandsWhereItWasShown()
    {
        ChatBench bench;
        QVERIFY(bench.run("import matplotlib.pyplot as plt\nfor name in 'ba':\n    print(name)\n"
                          "    plt.plot([ord(name), 1]); plt.savefig(name + '.png'); plt.show()"));
        QCOMPARE(outline(bench.all<RunResult>().last().output.items), "text:b image:b.png text:a image:a.png");
    }

    void aRunningCellHasItsItemsSoFar()
    {
        ChatBench bench;
        QVERIFY(bench.chat->runCode("python", "import time\nstep = display(1, display_id=True)\nprint('go')\n"
                                              "step.update(2)\ntime.sleep(60)"));
        QVERIFY(eventually([&] { return outline(bench.chat->runner().items()) == "text:2 text:go"; }));
        bench.chat->stop();
        QVERIFY(bench.settle());
    }
};

RETORT_SUITE(RunCaptureTest)
#include "run_capture_test.moc"
