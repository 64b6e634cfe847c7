#include "core/base/json.h"
#include "core/model/wire/reply_stream.h"
#include "tests/core/model/exchange.h"
#include "tests/support/suites.h"

using namespace retort;
using namespace retort::testing;
using Ending = ModelReply::Ending;

namespace {

struct Reading {
    ModelReply reply;
    QString shown;
    QString fault;

    QStringList facts() const
    {
        QStringList all{reply.text, reply.reasoning, shown, fault, QString::number(int(reply.ending))};
        for (const ToolCall& call : reply.calls)
            all << call.id << call.name << call.arguments;
        return all;
    }
};

Reading readPieces(const QByteArrayList& pieces, const WireFormat& format = chatCompletions,
                   const ModelRequest& request = question())
{
    ReplyStream stream(format, {.baseUrl = QUrl("http://server.test/v1"), .model = "m"}, request);
    QString shown;
    for (const QByteArray& piece : pieces) {
        stream.feed(piece);
        shown += stream.takePieces().text;
    }
    stream.close();
    shown += stream.takePieces().text;
    return {stream.reply(), shown.trimmed(), stream.fault() ? stream.fault()->error.message : QString()};
}

QByteArray delta(const QByteArray& fields)
{
    return R"(data: {"choices":[{"index":0,"delta":)" + fields + "}]}\n\n";
}

QByteArray delta(const JsonObject& fields)
{
    return delta(fields.dump());
}

QByteArray content(const QString& text)
{
    return delta(JsonObject{{"content", text}});
}

QByteArray finish(const QByteArray& reason = "stop")
{
    return "data: {\"choices\":[{\"delta\":{},\"finish_reason\":\"" + reason + "\"}]}\n\ndata: [DONE]\n\n";
}

/// A negative index and a null id or name are left out.
QByteArray fragment(int index, const QString& id, const QString& name, const Json& arguments)
{
    const auto given = [](const QString& text) { return text.isNull() ? Json() : Json(text); };
    JsonObject call{{"id", given(id)}, {"function", JsonObject{{"name", given(name)}, {"arguments", arguments}}}};
    if (index >= 0)
        call["index"] = index;
    return delta(JsonObject{{"tool_calls", JsonArray{call}}});
}

const QString tool = "execute_code";

} // namespace

class ReplyStreamTest : public QObject {
    Q_OBJECT

private slots:
    void fragmentsJoinIntoTheRightCalls_data()
    {
        QTest::addColumn<QByteArray>("stream");
        QTest::addColumn<QStringList>("code");
        const QString one = R"({"code":"one"})";
        const QString two = R"({"code":"two"})";
        const QStringList both{"one", "two"};
        const auto inThree = [](int step, const QString& id, const QString& name) {
            return fragment(0, "k1", tool, "{\"code\":\"d=") + fragment(step, id, name, "{}") +
                   fragment(2 * step, id, name, ";d\"}");
        };
        const QStringList joined{"d={};d"};
        QTest::newRow("same index") << fragment(0, "a", tool, one) + fragment(0, "b", tool, two) << both;
        QTest::newRow("same index and id") << fragment(0, "a", tool, one) + fragment(0, "a", tool, two) << both;
        QTest::newRow("no index or id") << fragment(-1, {}, tool, one) + fragment(-1, {}, tool, two) << both;
        QTest::newRow("equal calls") << fragment(-1, {}, tool, one) + fragment(-1, {}, tool, one)
                                     << QStringList{"one", "one"};
        QTest::newRow("id and name repeated") << inThree(0, "k1", tool) << joined;
        QTest::newRow("name blanked") << inThree(0, "k1", "") << joined;
        QTest::newRow("id changed") << inThree(0, "k9", tool) << joined;
        QTest::newRow("index counts fragments") << inThree(1, {}, {}) << joined;
        QTest::newRow("closing fragment") << inThree(0, {}, {}) + fragment(0, "k9", tool, "") << joined;
        QTest::newRow("sent again whole")
            << fragment(0, "a", tool, one) + fragment(0, "a", tool, one) << QStringList{"one"};
        QTest::newRow("cumulative") << fragment(0, "a", tool, one.left(9)) + fragment(0, {}, {}, one)
                                    << QStringList{"one"};
        QTest::newRow("placeholder first")
            << fragment(0, "a", tool, "{}") + fragment(0, {}, {}, one) << QStringList{"one"};
        QTest::newRow("name in pieces") << fragment(0, "a", "execute", "") + fragment(0, {}, "_code", one)
                                        << QStringList{"one"};
        QTest::newRow("object arguments")
            << fragment(0, "functions.x:0", tool, json(one.toUtf8())) << QStringList{"one"};
        QTest::newRow("headers at one index") << fragment(0, "a", tool, "") + fragment(0, {}, {}, one) +
                                                     fragment(0, "b", tool, "") + fragment(0, {}, {}, two)
                                              << both;
        QTest::newRow("interleaved") << fragment(0, "a", tool, "") + fragment(1, "b", tool, "") +
                                            fragment(1, {}, {}, two) + fragment(0, {}, {}, one)
                                     << both;
        QTest::newRow("broken, then whole")
            << fragment(0, "a", tool, one.left(10)) + fragment(0, "b", tool, two) << QStringList{"(no code)", "two"};
    }

    void fragmentsJoinIntoTheRightCalls()
    {
        QFETCH(QByteArray, stream);
        const ModelReply reply = readPieces({stream, finish("stop")}).reply;
        QTEST(codeOf(reply), "code");
        QSet<QString> ids;
        for (const ToolCall& call : reply.calls) {
            QCOMPARE(call.name, tool);
            QVERIFY(call.id.contains(QRegularExpression("^[A-Za-z0-9_-]+$")));
            ids << call.id;
        }
        QCOMPARE(ids.size(), reply.calls.size());
    }

    void markupIsReadTheSameHoweverItIsSplit_data()
    {
        QTest::addColumn<QString>("written");
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("reasoning");
        QTest::addColumn<QStringList>("code");
        const QString object = R"({"name":"execute_code","arguments":{"code":"five"}})";
        const QString call = "<tool_call>" + object + "</tool_call>";
        const auto calling = [](const char* name, const QString& written, const QString& text,
                                const QStringList& code = {"five"}) {
            QTest::newRow(name) << written << text << "" << code;
        };
        const auto prose = [&](const char* name, const QString& written) { calling(name, written, written, {}); };
        calling("call alone", call, "");
        calling("after prose", "I will.\n\n" + call + '\n', "I will.");
        calling("after a fence", "```\nx\n```\n" + call, "```\nx\n```");
        calling("two", call + '\n' + call, "", {"five", "five"});
        calling("closing tag swallowed", "<tool_call>\n" + object, "");
        calling("closing tag in the code", QString(call).replace("five", "</tool_call>"), "", {"</tool_call>"});
        calling("broken JSON", QString(call).replace("five", "fi\"ve"), "", {"(no code)"});
        calling("bare object", object, "");
        calling("elements",
                "<tool_call>\n<function=execute_code>\n<parameter=code>\nfive\n</parameter>\n</function>\n</tool_call>",
                "");
        prose("fenced object", "Like so:\n```json\n" + object + "\n```\nSee?");
        prose("fenced call", "```\n" + call + "\n```");
        prose("unclosed fence", "~~~~\n~~~\n" + call);
        prose("mid-explanation", "Write\n" + call + "\nand I run it.");
        prose("indented example", "Example:\n\n    " + call);
        prose("mid-line", "The form is " + call);
        prose("other JSON", R"({"name":"Ada","arguments":{"for":1}})");
        prose("tags in prose", "Use <think> and </think>, żółw 🐢 <tool_");
        prose("fence at the end", "Call `area` first.\n```python\nprint(3*5)\n```");
        QTest::newRow("thinking") << "\n<think>\nhm\n</think>\n\nYes." << "Yes." << "hm" << QStringList();
        QTest::newRow("thinking, call") << "<think>hm</think>" + call << "" << "hm" << QStringList{"five"};
        QTest::newRow("call in thought") << "<think>\n" + call << "" << call << QStringList();
    }

    void markupIsReadTheSameHoweverItIsSplit()
    {
        QFETCH(QString, written);
        const Reading whole = readPieces({content(written), finish()});
        QTEST(whole.reply.text, "text");
        QTEST(whole.shown, "text");
        QTEST(whole.reply.reasoning, "reasoning");
        QTEST(codeOf(whole.reply), "code");

        QByteArrayList letters;
        for (qsizetype at = 0, previous = 0; at <= written.size(); ++at) {
            if (at < written.size() && written[at].isLowSurrogate())
                continue;
            QCOMPARE(readPieces({content(written.first(at)), content(written.sliced(at)), finish()}).facts(),
                     whole.facts());
            letters << content(written.sliced(previous, at - previous));
            previous = at;
        }
        QCOMPARE(readPieces(letters << finish()).facts(), whole.facts());
    }

    void callTextIsProseWhenNoToolsWereSent()
    {
        const QString call = R"(<tool_call>{"name":"execute_code","arguments":{"code":"5"}}</tool_call>)";
        const ModelReply reply = readPieces({content(call), finish()}, chatCompletions, {}).reply;
        QCOMPARE(reply.text, call);
        QVERIFY(reply.calls.isEmpty());
    }

    void reasoningWhoseOpeningTagWasInThePromptLeavesTheText()
    {
        const ModelReply reply = readPieces({content("Perhaps\n```sh\nrm x\n```\n</think>\nNo."), finish()}).reply;
        QCOMPARE(reply.text, "No.");
        VERIFY_HAS(reply.reasoning, "rm x");
    }

    void bytesMaySplitAnywhereWithAnyLineEnd()
    {
        for (const char* lineEnd : {"\n", "\r\n", "\r"}) {
            const QByteArray stream =
                ("\xEF\xBB\xBF" + content("żółw 🐢") + ": ping\n\ndata: {\"choices\":\ndata: []}\n\n" +
                 fragment(0, "a", tool, R"({"code":"✓"})") + finish())
                    .replace("\n", lineEnd);
            for (qsizetype at = 0; at <= stream.size(); ++at) {
                const ModelReply reply = readPieces({stream.first(at), stream.sliced(at)}).reply;
                QCOMPARE(reply.text, "żółw 🐢");
                QCOMPARE(codeOf(reply), QStringList{"✓"});
            }
        }
    }

    void harmlessOdditiesAreAccepted_data()
    {
        QTest::addColumn<QByteArray>("stream");
        const QByteArray stop = R"(data: {"choices":[{"finish_reason":"stop"}]})";
        QTest::newRow("empty frames")
            << "data: {\"choices\":[]}\n\ndata: {\"choices\":[{\"index\":0}],\"error\":null}\n\n"
               "data: ping\n\ndata: null\n\n" +
                   delta(R"({"content":null,"tool_calls":[null,{}]})") + content("ok") + finish();
        QTest::newRow("no DONE") << content("ok") + stop;
        QTest::newRow("only DONE") << content("ok") + "data:[DONE]";
        QTest::newRow("no blank lines") << (content("o") + content("k") + finish()).replace("\n\n", "\n");
        QTest::newRow("parts") << delta(R"({"content":[{"type":"text","text":"ok"}]})") + finish();
        QTest::newRow("noise after the end") << content("ok") + finish() + content("more");
        QTest::newRow("not streamed") << QByteArray("{\n\"choices\":[{\"message\":{\"content\":\"ok\"}}]\n}\n");
    }

    void harmlessOdditiesAreAccepted()
    {
        QFETCH(QByteArray, stream);
        const Reading reading = readPieces({stream});
        QCOMPARE(reading.fault, "");
        QCOMPARE(reading.shown, "ok");
        QCOMPARE(reading.reply.ending, Ending::Complete);
        QVERIFY(reading.reply.calls.isEmpty());
    }

    void aBrokenStreamKeepsItsTextAndMakesNoCall_data()
    {
        QTest::addColumn<QByteArray>("tail");
        QTest::addColumn<QString>("cause");
        QTest::newRow("closed") << QByteArray() << "closed before";
        QTest::newRow("closed mid-event") << QByteArray("data: {\"choi") << "closed before";
        QTest::newRow("error object") << "data: {\"error\":{\"message\":\"melted\"}}\n\n" + finish() << "melted";
        QTest::newRow("error string") << QByteArray("data: {\"error\":\"melted\"}\n\n") << "melted";
        QTest::newRow("error event") << QByteArray("event: error\ndata: melted\n\n") << "melted";
        QTest::newRow("error field") << QByteArray("error: {\"message\":\"melted\"}\n\n") << "melted";
        QTest::newRow("bare error") << QByteArray("{\"error\":{\"message\":\"melted\"}}") << "closed before";
        QTest::newRow("damaged event") << "data: {\"choices\":[{\n\n" + finish() << "damaged";
        QTest::newRow("finish is error") << finish("error") << "broke off";
        QTest::newRow("filtered") << finish("content_filter") << "content_filter";
        QTest::newRow("endless event") << "data: " + QByteArray(ReplyStream::maxEventBytes, 'x') << "more than";
        QTest::newRow("endless calls") << fragment(-1, {}, tool, R"({"a":1})").repeated(200) + finish()
                                       << "grew beyond";
        QTest::newRow("endless arguments") << fragment(1, "b", tool, QString(1 << 20, 'x')) +
                                                  fragment(1, {}, {}, QString(1 << 20, 'y')).repeated(4) + finish()
                                           << "grew beyond";
    }

    void aBrokenStreamKeepsItsTextAndMakesNoCall()
    {
        QFETCH(QByteArray, tail);
        QFETCH(QString, cause);
        const Reading reading = readPieces({content("Almost"), fragment(0, "a", tool, R"({"code":"1"})"), tail});
        VERIFY_HAS(reading.fault, cause);
        QCOMPARE(reading.reply.text, "Almost");
        QCOMPARE(reading.reply.ending, Ending::Broken);
        QVERIFY(reading.reply.calls.isEmpty());
    }

    void aCallAtTheTokenLimitIsDropped()
    {
        const QString asText = R"(<tool_call>{"name":"execute_code","arguments":{"code":"1"}})";
        for (const QByteArray& call : {fragment(0, "a", tool, "{\"code\":\"rows = [1, 2"), content(asText)}) {
            const ModelReply reply = readPieces({call, finish("length")}).reply;
            QCOMPARE(reply.ending, Ending::TokenLimit);
            QVERIFY(reply.calls.isEmpty());
        }
    }

    void reasoningDetailsAndSignaturesAreKept()
    {
        const ModelReply reply =
            readPieces(
                {delta(R"({"reasoning":"a","reasoning_details":[{"type":"reasoning.text","index":0,"text":"a"}]})"),
                 delta(R"({"reasoning":"b","reasoning_details":[{"type":"reasoning.text","index":0,"text":"b",)"
                       R"("signature":"S"},{"type":"reasoning.encrypted","data":"E"}]})"),
                 fragment(0, "a", tool, "{}"), delta(R"({"tool_calls":[{"extra_content":{"google":1}}]})"), finish()})
                .reply;
        QCOMPARE(reply.reasoning, "ab");
        QCOMPARE(
            reply.extras,
            json(
                R"({"reasoning":"ab","signed_by":"m","reasoning_details":[)"
                R"({"type":"reasoning.text","index":0,"text":"ab","signature":"S"},{"type":"reasoning.encrypted","data":"E"}]})"));
        QCOMPARE(reply.calls.value(0).extras, json(R"({"extra_content":{"google":1}})"));
    }

    void anUnstreamedAnthropicMessageGoesBackBlockForBlock()
    {
        const QByteArray blocks =
            R"([{"type":"thinking","thinking":"","signature":"S1"},{"type":"text","text":"One."},)"
            R"({"type":"redacted_thinking","data":"R"},{"type":"text","text":"Two."},)"
            R"({"type":"tool_use","id":"t1","name":"execute_code","input":{"code":"1"}}])";
        const QByteArray usage = R"({"input_tokens":1,"cache_read_input_tokens":10,"output_tokens":2})";
        const ModelReply reply =
            readPieces({R"({"stop_reason":"tool_use","usage":)" + usage + R"(,"content":)" + blocks + '}'},
                       anthropicMessages)
                .reply;
        QCOMPARE(reply.text, "One.Two.");
        QCOMPARE(reply.usage.inputTokens, 11);
        const JsonObject body = anthropicMessages.body({}, {.messages = {{.text = "Go."}, said(reply)}}, {});
        QCOMPARE(body["messages"][1]["content"].toArray(), Json::fromText(blocks).toArray());
    }
};

RETORT_SUITE(ReplyStreamTest)
#include "reply_stream_test.moc"
