#include "core/features/export/complete_export.h"
#include "core/features/report/report_body.h"
#include "core/features/report/report_writer.h"
#include "tests/support/chat_bench.h"
#include "tests/support/read_document.h"
#include "tests/support/suites.h"

using namespace retort;
using namespace retort::testing;

namespace {

/// A log that is written by hand, whose pictures differ by a byte after their end.
struct WrittenChat {
    QTemporaryDir folder;
    BlobStore blobs{folder.filePath("blobs")};
    ChatLog log;
    int pictures = 0;

    OutputItem chart(const QString& path = {})
    {
        const QByteArray png =
            QByteArray::fromBase64("iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAAAAAA6fptVAAAACklEQVR4nGNgAAAAAg"
                                   "ABSK+kcQAAAABJRU5ErkJggg==") +
            QByteArray::number(++pictures);
        return {.kind = OutputItem::Kind::Image,
                .forms = {{"image/png", {}, blobs.put(png).value(), png.size()}},
                .path = path,
                .number = pictures};
    }

    void say(const QString& text, ModelReply::Ending ending = ModelReply::Ending::Complete)
    {
        log.append(Reply{{.text = text, .ending = ending}});
    }

    EntryId run(const QString& code, const QList<OutputItem>& items, RunStatus status = RunStatus::Ok)
    {
        const EntryId cell = log.append(Proposal{log.append(Reply{{.text = "Let me try."}}), "call", "python", code});
        log.append(RunStart{cell});
        log.append(RunResult{cell, {.status = status, .items = items}});
        return cell;
    }

    QString body(const ReportChoice& choice = {}) const
    {
        const Result<ReportBody> made = ReportBody::of({{.title = "Sales"}, log, blobs}, choice);
        return made ? made->html : made.error();
    }
};

OutputItem tableItem(const QStringList& columns, const QList<QStringList>& rows, qint64 rowCount = 0)
{
    return {.kind = OutputItem::Kind::Table, .table = {.columns = columns, .rows = rows, .rowCount = rowCount}};
}

constexpr auto richAnswer =
    "## Findings\n\n"
    "North **led**; see [the plan](https://example.com/plan). Привет, Ελλάδα.\n\n"
    "1. First\n"
    "2. Second\n\n"
    "| Term | Meaning |\n"
    "|---|---|\n"
    "| fit | $R^2$ |\n\n"
    "$$\\bar x = \\frac{1}{n}\\sum_{i=1}^n x_i$$\n\n"
    "#panic(\"no\") <script>alert(1)</script> { INCLUDETEXT \"x\" } ![far](https://example.com/a.png) $\\nosuch{x}$";

} // namespace

class ReportTest : public QObject {
    Q_OBJECT

private slots:
    void onlyWhatIsFinalGoesIn()
    {
        WrittenChat chat;
        chat.log.append(UserMessage{"How did we do?"});
        chat.run("df.head()", {tableItem({"raw"}, {{"peeked"}})});
        chat.run("broken()", {chat.chart("failed.png")}, RunStatus::Error);
        chat.run("df.plot(y='a')", {chat.chart()});
        const EntryId undone = chat.run("wrong()", {chat.chart("undone.png")});
        chat.log.append(Restored{chat.log.append(Restore{undone})});
        chat.run("df.plot(y='a', title='A'); df.nlargest(2)", {chat.chart("a.png"), tableItem({"top"}, {{"7"}}, 900)});
        chat.run("df.plot(y='b')", {chat.chart("b.png")});
        chat.say("Made up.");
        chat.log.append(Notice{Notice::Kind::SentBack});
        chat.say("We did\nwell, and", ModelReply::Ending::TokenLimit);
        chat.log.append(Notice{Notice::Kind::SentBack});
        chat.say("better than planned.\n\n![The trend](b.png)\n\nThat is all.");

        const QString html = chat.body();
        for (const char* part : {"<h1>Sales</h1>", "<h2>How did we do?</h2>", "well, and better than", "\"a.png\"",
                                 "The first 1 of 900 rows.", "<figcaption>The trend</figcaption></figure><p>That is"})
            VERIFY_HAS(html, part);
        QCOMPARE(html.count("<img"), 2);
        QCOMPARE(ReportBody::of({{}, chat.log, chat.blobs}, {})->gaps.filter("table"),
                 QStringList{"The table “top” is not whole. The first 1 of 900 rows."});
        for (const char* part : {"peeked", "Made up", "Let me try", "df.plot", "caution"})
            QVERIFY2(!html.contains(part), part);
        const QString withCode = chat.body({.withCode = true});
        VERIFY_HAS(withCode, "df.nlargest(2)");
        QVERIFY(!withCode.contains("broken()") && !withCode.contains("wrong()"));
    }

    void anotherQuestionsChartIsNoDraft()
    {
        WrittenChat chat;
        for (const QString region : {"north", "south"}) {
            chat.log.append(UserMessage{"And " + region + '?'});
            chat.run("draw('" + region + "', title='Sales')", {chat.chart()});
            chat.say("Here.");
        }
        QCOMPARE(chat.body().count("<img"), 2);
        chat.log.append(UserMessage{"Make it blue"});
        chat.run("draw('south', title='Sales', colour='blue')", {chat.chart()});
        QCOMPARE(chat.body().count("<img"), 2);
        QVERIFY(!chat.body().contains("figure-2"));
    }

    void oldProseIsNeverSilentlyAboveNewCharts()
    {
        WrittenChat chat;
        chat.log.append(UserMessage{"Sales?"});
        const EntryId cell = chat.run("draw()", {chat.chart()});
        chat.say("May was good.");
        chat.log.append(UserMessage{{}, {{.file = {"june.csv"}}}});
        chat.run("draw()", {chat.chart()});
        const QString html = chat.body();
        QVERIFY(html.indexOf("figure-1") > 0);
        QVERIFY(html.indexOf("figure-1") < html.indexOf("was made after the text above"));
        QVERIFY(html.indexOf("was made after the text above") < html.indexOf("figure-2"));

        chat.log.append(Restored{chat.log.append(Restore{cell})});
        QVERIFY(!chat.body().contains("May was good"));
        const ReportPart answer = ReportOutline::of({{}, chat.log, chat.blobs}).sections.first().at(1);
        VERIFY_HAS(chat.body({.ticks = {{answer.key, true}}}), "from a run that was undone");
        VERIFY_HAS(WrittenChat().body(), "would be empty");
    }

    void aTeamsLastWordGoesButNoPartOfAnother()
    {
        WrittenChat chat;
        chat.log.append(UserMessage{"Who left?"});
        chat.log.append(Reply{.content = {.text = "Nine are TERMINATED. TERMINATE"}, .agent = "Coder"});
        const ChatInfo info{.settings = {.team = Team{.terminationWord = "TERMINATE"}}};
        VERIFY_HAS(ReportBody::of({info, chat.log, chat.blobs}, {})->html, "<p>Nine are TERMINATED.</p>");

        chat.log.append(Reply{.content = {.text = "That looks sound."}, .agent = "Critic"});
        const ChatInfo group{.settings = {.team = Team{.agents = {{"Coder"}, {"Critic", Agent::Part::Speaks}}}}};
        const QString html = ReportBody::of({group, chat.log, chat.blobs}, {})->html;
        VERIFY_HAS(html, "Nine are");
        QVERIFY(!html.contains("looks sound"));
    }

    void headingsAreShortAndFiguresRounded()
    {
        WrittenChat chat;
        const QString rest = ", then chart it month by month and tell me which of the regions grows fastest.";
        chat.log.append(UserMessage{"Please sum the revenue by region" + rest});
        OutputItem item = tableItem({"mean", "p", "place", "chosen", "code"},
                                    {{"1234.567891", "5.312345e-01", "52.520008", "0.1234", "1.000000"},
                                     {"-0.000412", "1.234567e-09", "52.520911", "0.5000", "2.000000"},
                                     {"NaN", "0.000000e+00", "52.520500", "7.0000", "3.000000"}});
        item.table.textColumns = {4};
        chat.run("table", {item});
        chat.say("North.");
        const QString html = chat.body();
        for (const char* part : {"<h2>Sum the revenue by region</h2>", ">1234.57<", ">-0.00041<", ">NaN<", ">0.531<",
                                 ">1.23e-09<", ">0.000<", ">52.52001<", ">52.52091<", ">0.1234<", ">1.000000<"})
            VERIFY_HAS(html, part);
        VERIFY_HAS(html, rest);
    }

    void anAnswerThatWasLeftOutStaysOutOnNewData()
    {
        const QString code = "print(pay)";
        const QList<OutputItem> printed{{.isPrinted = true, .text = "Ada earns 90"}};
        WrittenChat may;
        may.log.append(UserMessage{"Pay?"});
        may.run(code, printed);
        may.say("Ada earns 90.");
        WrittenChat june;
        june.log.append(UserMessage{"Pay?"});
        const EntryId cell = june.log.append(Proposal{.language = "python", .code = code});
        june.log.append(RunStart{cell});
        june.log.append(RunResult{cell, {.items = printed}});

        const ExportSource earlier{{}, may.log, may.blobs};
        VERIFY_HAS(june.body(ReportChoice().forNewData(earlier)), "Ada earns");
        const ReportPart answer = ReportOutline::of(earlier).sections.first().at(1);
        const ReportChoice without{.ticks = {{answer.key, false}}};
        QVERIFY(!june.body(without.forNewData(earlier)).contains("Ada earns"));
    }

    void eachFormatHasRealStructureAndTextStaysText()
    {
        ChatBench bench({{.calls = {"import pandas as pd, matplotlib.pyplot as plt\n"
                                    "plt.bar(['a', 'b'], [1, 2]); plt.show()\n"
                                    "display(pd.DataFrame({f'month_{n}': [1000.5 + n, 2.25] for n in range(20)}, "
                                    "index=['North', '\"]#x\\x01']))\n"
                                    "display(pd.DataFrame({'exact': [1 / 3]}).style.format('{:.7f}'))\n"
                                    "display(pd.DataFrame({'raw': [2 / 3]}))\n"
                                    "pd.DataFrame({'long': range(100, 160)})"}},
                         {.text = richAnswer}});
        bench.runAutomatically();
        QVERIFY(bench.ask("How did *we* do?"));
        const ChatSession& chat = *bench.chat;
        const auto write = [&](ReportFormat format) {
            const QString path = bench.folder.filePath("report." + reportFormatNames.nameOf(format));
            const auto written = writeReport(
                {chat.info(), chat.log(), chat.folders(), {.title = "Q1 \"#plan\""}, format, path}, chat.data(), this);
            if (!eventually([&] { return written.isFinished(); }) || !written.result())
                return written.result().error();
            return (format == ReportFormat::Html ? QString::fromUtf8(contents(path)) : readDocument(path)) +
                   written.result()->gaps.join('\n');
        };
        const QString word = write(ReportFormat::Word);
        for (const char* part :
             {"Title: Q1 \"#plan\"", "Heading 1: How did *we* do?", "Heading 2: Findings", "Item: Second",
              "Term | Meaning", "Equations: sSup f nary\n", "Fields: 0", "<script>alert(1)</script>",
              "Outside: https://example.com/plan https://example.com/a.png\n"})
            VERIFY_HAS(word, part);
        const QString pdf = write(ReportFormat::Pdf);
        QVERIFY(!pdf.contains("frac"));
        for (const QString& text : {word, pdf}) {
            for (const char* part : {"Привет, Ελλάδα", "#panic(\"no\")", "\"]#x", "1019.50", "159", "1 formula"})
                VERIFY_HAS(text, part);
            QCOMPARE(text.count("[picture]"), 1);
            QVERIFY2(text.count("North") > 2, "Each part of the wide table names its rows");
        }
        const QString page = write(ReportFormat::Html);
        for (const char* part : {">0.3333333<", ">0.667<", "<h3>Findings</h3>", "<mfrac>", "&lt;script&gt;",
                                 "default-src 'none'", "1 formula"})
            VERIFY_HAS(page, part);
        QVERIFY(!page.contains("src=\"http") && !page.contains("import pandas"));

        const QString wholeChat = bench.folder.filePath("chat.html");
        const auto exported = writeCompleteExport(chat.info(), chat.log(), chat.folders(), ExportFormat::Html,
                                                  wholeChat, chat.data(), this);
        QVERIFY(eventually([&] { return exported.isFinished(); }));
        VERIFY_HAS(QString::fromUtf8(contents(wholeChat)), "<mfrac>");
    }
};

RETORT_SUITE(ReportTest)
#include "report_test.moc"
