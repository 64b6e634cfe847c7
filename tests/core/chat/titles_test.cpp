#include "core/chat/references.h"
#include "core/chat/titles.h"
#include "tests/support/chat_bench.h"
#include "tests/support/suites.h"

using namespace retort;
using namespace retort::testing;

class TitlesTest : public QObject {
    Q_OBJECT

    static ScriptedReply offering(const QString& title)
    {
        const JsonObject arguments{{"code", "print(1)"}, {"chat_title", title}};
        const JsonObject function{{"name", "execute_code"}, {"arguments", QString::fromUtf8(arguments.dump())}};
        const JsonObject call{{"index", 0}, {"id", "call"}, {"function", function}};
        return {.finish = "tool_calls", .deltas = {JsonObject{{"tool_calls", JsonArray{call}}}}};
    }

private slots:
    void aTitleIsTheGistOfTheMessage()
    {
        const QList<std::pair<QString, QString>> cases{
            {"Chart the sales", "Chart the sales"},
            {"Hi", "Hi"},
            {"Hi,\ncould you please total the orders by product?", "Total the orders by product?"},
            {"Chart the revenue of each region, month by month. Which grows fastest?",
             "Chart the revenue of each region, month by month"},
            {"How do temperature and rain affect bike rentals? Fit a model and plot it.",
             "How do temperature and rain affect bike rentals?"},
            {"Clean up this export, tell me what was wrong with it, and total the orders by product.",
             "Clean up orders.csv"},
            {"I'd like you to fit a regression of house prices on floor area using robust standard errors",
             "Fit a regression of house prices on floor area"},
            {"Summarise this", "Summarise orders.csv"},
            {"Is this normal?", "Is this normal?"},
            {"Plot @data/2026/sales.csv", "Plot sales.csv"},
            {"请帮我分析销售数据", "分析销售数据"},
            {QString(500, 'x'), QString(48, 'x') + "…"},
            {" \n", ""}};
        for (const auto& [text, title] : cases) {
            QCOMPARE(titleFromMessage({.text = text,
                                       .attachments = {{.file = {"in/orders.csv"}}},
                                       .references = {{"data/2026/sales.csv", "a file"}}}),
                     title);
        }
    }

    void theModelsTitleCostsNoRequestAndYieldsToTheUsers()
    {
        ChatBench bench({offering("Revenue by region")});
        QVERIFY(bench.ask("What about the regions"));
        QCOMPARE(bench.chat->info().title, "Revenue by region");
        QCOMPARE(bench.server.requests().size(), 1);
        QVERIFY(isTitleOfModel(bench.chat->info().title, bench.chat->log()));
        bench.server.setReplies({offering("Second thoughts")});
        QVERIFY(bench.ask("Again"));
        bench.reopen();
        QCOMPARE(bench.chat->info().title, "Revenue by region");

        bench.chat = bench.engine->chats().create(bench.chat->settings());
        bench.chat->setTitle("Mine");
        QVERIFY(bench.ask("What about the regions"));
        QCOMPARE(bench.chat->info().title, "Mine");
        for (const QString& odd : {QString(71, 'x'), QString("a") + QChar(0x202E) + 'b'}) {
            const JsonObject arguments{{"chat_title", odd}};
            QCOMPARE(titleOffered({{.calls = {{.arguments = QString::fromUtf8(arguments.dump())}}}}), "");
        }
    }

    void namesAfterAnAtSignAreFound()
    {
        QCOMPARE(referencesIn(
                     "Join @a.csv, @\"b c.xlsx\" (@df) and @data/. Ask me@example.org what @df's size is. 看@表.csv。"),
                 (QStringList{"a.csv", "b c.xlsx", "df", "data/", "表.csv"}));
        for (const char* name : {"a.csv", "b c.csv", "report (2)", "it's.txt", "x,y"})
            QCOMPARE(referencesIn("See " + spellReference(name) + ", then"), QStringList{name});
        QCOMPARE(unfinishedReference("See @da"), "da");
        QVERIFY(!unfinishedReference("me@exa") && !unfinishedReference("@df and"));
        QCOMPARE(explainReferences({.text = "Only @b", .references = {{"a", "one"}, {"b", "two"}}}), "[@b is two.]");
    }
};

RETORT_SUITE(TitlesTest)
#include "titles_test.moc"
