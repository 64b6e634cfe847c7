#include "core/model/wire/request_encoder.h"
#include "tests/core/model/exchange.h"
#include "tests/support/suites.h"

#include <QRandomGenerator>

using namespace retort;
using namespace retort::testing;

namespace {

using Keep = SignedReasoning::Keep;

/// Tidy and untidy ones: empty, with pictures that repeat, and with calls whose ids repeat or that lack a result.
QList<Message> anyMessages(QRandomGenerator& random, const SignedReasoning& reasoning)
{
    const auto text = [&] { return random.bounded(5) ? QString(R"({"earlier":true} %1)").arg(random.generate()) : ""; };
    const auto images = [&] {
        const Image image{"image/png", QByteArray::number(random.bounded(4))};
        return QList<Image>(random.bounded(4) == 0 ? 1 : 0, image);
    };
    if (random.bounded(4) == 0)
        return {{.text = text(), .images = images()}};
    const JsonArray thought{JsonObject{{"type", "thinking"}, {"signature", text()}}};
    ModelReply reply{.text = text(),
                     .extras = {{"blocks", thought}, {"reasoning", thought}, {"signed_by", "claude-devstral"}},
                     .issuer = random.bounded(8) ? "here" : "elsewhere"};
    QList<Message> results;
    for (int count = random.bounded(3); count > 0; --count) {
        reply.calls << ToolCall{QString("c%1").arg(random.bounded(20)), "execute_code", R"({"code": "1"})"};
        if (random.bounded(8)) {
            results << resultOf(reply.calls.last(), text());
            results.last().images = images();
        }
    }
    reasoning.stamp(reply);
    return QList{said(reply)} + results;
}

} // namespace

class RequestEncoderTest : public QObject {
    Q_OBJECT

    const Endpoint m_endpoint{.baseUrl = QUrl("http://server.test"), .model = "claude-devstral", .issuer = "here"};
    const QList<const WireFormat*> m_formats{&chatCompletions, &responsesApi, &anthropicMessages};

private slots:
    void onlyTheLatestRoundsAreEncoded()
    {
        for (const WireFormat* format : m_formats) {
            RequestEncoder encoder;
            ModelRequest request{.system = "System", .messages = {{.text = "Go."}}};
            for (int round = 0; round < 50; ++round) {
                const RequestEncoder::Encoded sent = encoder.encode(*format, m_endpoint, request, Keep::WhileUnchanged);
                QCOMPARE_LE(sent.messagesEncoded, 4);
                ModelReply reply{.calls = {{"c", "execute_code", "{}"}}, .extras = {{"phase", 1}}, .issuer = "here"};
                sent.reasoning.stamp(reply);
                request.messages << said(reply) << resultOf(reply.calls.first());
            }
        }
    }

    void theBytesAreThoseOfTheWholeChatHoweverItChanges()
    {
        for (quint32 seed = 0; seed < 30; ++seed) {
            QRandomGenerator random(seed);
            const WireFormat& format = *m_formats[seed % 3];
            RequestEncoder encoder;
            Endpoint endpoint = m_endpoint;
            ModelRequest request{.system = "System", .facts = {.windowTokens = 60'000}};
            for (int round = 0; round < 40; ++round) {
                const Keep keep = random.bounded(15) == 0 ? Keep::None : seed % 2 ? Keep::All : Keep::WhileUnchanged;
                ModelRequest whole = request;
                whole.messages = StrictHistory(endpoint.issuer).next(request.messages);
                SignedReasoning reasoning(whole, keep);
                reasoning.apply(whole.messages);
                const RequestEncoder::Encoded sent = encoder.encode(format, endpoint, request, keep);
                QCOMPARE(sent.body, format.body(endpoint, whole, {}).dump(Json::Form::WellFormed));
                ModelReply stamped{.extras = {{"phase", 1}}};
                ModelReply expected = stamped;
                sent.reasoning.stamp(stamped);
                reasoning.stamp(expected);
                QCOMPARE(stamped.extras, expected.extras);

                request.messages += anyMessages(random, sent.reasoning);
                const qsizetype place = random.bounded(request.messages.size());
                switch (random.bounded(30)) {
                case 0:
                    request.messages.resize(place);
                    break;
                case 1:
                    request.messages[place].text += '!';
                    break;
                case 2:
                    request.messages[place].images.clear();
                    break;
                case 3:
                    request.tools << ToolSpec{"tool", "Does it."};
                    break;
                case 4:
                    endpoint.takesOptionalFields = !endpoint.takesOptionalFields;
                    break;
                default:
                    break;
                }
            }
        }
    }
};

RETORT_SUITE(RequestEncoderTest)
#include "request_encoder_test.moc"
