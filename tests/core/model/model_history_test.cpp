#include "core/base/json.h"
#include "core/model/wire/history.h"
#include "core/model/wire/wire_format.h"
#include "tests/core/model/exchange.h"
#include "tests/support/suites.h"

using namespace retort;
using namespace retort::testing;

namespace {

const ToolCall call{"t1", "execute_code", R"({"code":"1"})"};

Json sent(const WireFormat& format, const QString& baseUrl, const ModelReply& reply)
{
    const Endpoint endpoint{.baseUrl = QUrl(baseUrl), .model = "m", .issuer = "here"};
    const QList<Message> history = StrictHistory(endpoint.issuer).next({{.text = "Go."}, said(reply), resultOf(call)});
    const JsonObject body = format.body(endpoint, {.messages = history}, {});
    return body["messages"][1];
}

QStringList outline(const QList<Message>& messages)
{
    QStringList lines;
    for (const Message& message : StrictHistory().next(messages))
        lines << QString("UAT").at(int(message.role)) + (':' + message.text + message.reply.text);
    return lines;
}

} // namespace

class ModelHistoryTest : public QObject {
    Q_OBJECT

private slots:
    void emptyMessagesGoAndNeighboursMerge()
    {
        QCOMPARE(outline({{.text = "a"},
                          said({.text = " \n"}),
                          {.text = "b"},
                          said({.text = "c"}),
                          {.text = " "},
                          said({.text = "d"}),
                          {.text = "e"}}),
                 (QStringList{"U:a\n\nb", "A:c\n\nd", "U:e"}));
    }

    void theUserSpeaksFirstAndLast()
    {
        QCOMPARE(outline({said({.text = "a"})}),
                 (QStringList{"U:(Earlier messages are left out.)", "A:a", "U:Continue."}));
    }

    void resultsFollowTheirCallsAndStrayOnesBecomeText()
    {
        QCOMPARE(outline({{.text = "a"},
                          said({.calls = {call, {"t2"}}}),
                          {.text = "b"},
                          resultOf(call, ""),
                          resultOf({"gone"}, "c")}),
                 (QStringList{"U:a", "A:", "T:(No output.)", "T:This call has no result.", "U:b\n\nc"}));
    }

    void reusedIdsAreMadeUnique()
    {
        const Message reply = said({.calls = {call}});
        const QList<Message> history =
            StrictHistory().next({{.text = "a"}, reply, resultOf(call), reply, resultOf(call)});
        QCOMPARE(history[2].callId, "t1");
        QCOMPARE_NE(history[4].callId, "t1");
        QCOMPARE(history[4].callId, history[3].reply.calls[0].id);
    }

    void argumentsAreAlwaysAnObject()
    {
        for (const char* arguments : {"{\"code\":\"rows = [1", "", "[1]", "{\"code\":\"a\nb\"}"}) {
            const ModelReply reply{.calls = {{"t1", "execute_code", arguments}}};
            const QString text = sent(chatCompletions, {}, reply)["tool_calls"][0]["function"]["arguments"].toString();
            QVERIFY(Json::fromText(text.toUtf8()).isObject());
            QVERIFY(!text.contains('\n'));
            QVERIFY(sent(anthropicMessages, {}, reply)["content"][0]["input"].isObject());
        }
    }

    void extrasGoOnlyToTheirIssuer()
    {
        const QString gemini = "https://generativelanguage.googleapis.com/v1beta/openai";
        const QString deepSeek = "https://api.deepseek.com";
        ModelReply reply{.calls = {call}, .extras = {{"reasoning_content", "hm"}}, .issuer = "here"};
        reply.calls[0].extras = json(R"({"extra_content":{"google":{"thought_signature":"SIG"}}})");
        const auto signature = [&](const QString& server) {
            return sent(chatCompletions, server,
                        reply)["tool_calls"][0]["extra_content"]["google"]["thought_signature"];
        };
        QCOMPARE(signature(gemini), "SIG");
        QCOMPARE(sent(chatCompletions, deepSeek, reply)["reasoning_content"], "hm");

        reply.issuer = "elsewhere";
        QCOMPARE(signature(gemini), "skip_thought_signature_validator");
        QVERIFY(signature(deepSeek).isUndefined());
        QCOMPARE(sent(chatCompletions, deepSeek, reply)["reasoning_content"], "");
        QVERIFY(sent(chatCompletions, gemini, reply)["reasoning_content"].isUndefined());
    }

    void aRoutersSignaturesGoOnlyToTheirModel()
    {
        for (const QString model : {"m", "other"}) {
            const ModelReply reply{.calls = {call},
                                   .extras = {{"reasoning_details", JsonArray{1}}, {"signed_by", model}},
                                   .issuer = "here"};
            const JsonObject message = sent(chatCompletions, {}, reply).toObject();
            QCOMPARE(message.contains("reasoning_details"), model == "m");
            QVERIFY(!message.contains("signed_by"));
        }
    }

    void changedTextAndRemovedCallsKeepTheThinking()
    {
        const JsonObject extras =
            json(R"({"blocks":[{"type":"thinking","thinking":"t","signature":"S"},)"
                 R"({"type":"text","length":2},{"type":"redacted_thinking","data":"R"},{"type":"tool_use"}]})");
        const Json message = sent(anthropicMessages, {}, {.text = "Changed.", .extras = extras, .issuer = "here"});
        QCOMPARE(message["content"].toArray(),
                 (JsonArray{extras["blocks"][0], JsonObject{{"type", "text"}, {"text", "Changed."}}}));
    }
};

RETORT_SUITE(ModelHistoryTest)
#include "model_history_test.moc"
