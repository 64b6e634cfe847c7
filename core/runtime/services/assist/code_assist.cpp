#include "core/runtime/services/assist/code_assist.h"

#include "core/base/json.h"
#include "core/base/text.h"
#include "core/runtime/kernel.h"
#include "core/runtime/languages.h"

using namespace std::chrono_literals;

namespace retort {
namespace {

// With three bytes for each character, a question still fits one frame.
constexpr qsizetype mostBefore = 16'000;
constexpr qsizetype mostAfter = 200;
constexpr std::size_t mostOpenQuestions = 16;
constexpr qsizetype mostMatches = 1000;
constexpr qsizetype mostParameters = 80;
constexpr qsizetype longestPiece = 300;

/// Where the part of the code begins that is sent: at a line's start, if there is one.
qsizetype firstSent(const CodePlace& place)
{
    if (place.cursor <= mostBefore)
        return 0;
    const qsizetype lineEnd = place.code.indexOf('\n', place.cursor - mostBefore);
    return lineEnd >= 0 && lineEnd < place.cursor ? lineEnd + 1 : place.cursor - mostBefore;
}

QList<uint> sentBeforeCursor(const CodePlace& place)
{
    return place.code.left(place.cursor).sliced(firstSent(place)).toUcs4();
}

QString shownPiece(const Json& sent)
{
    return revealHidden(sent.toString().left(longestPiece).simplified());
}

Completions completionsFrom(const Json& answer, const CodePlace& place)
{
    const QList<uint> before = sentBeforeCursor(place);
    const qint64 start = answer["start"].toInteger(-1);
    if (start < 0 || start > before.size())
        return {};
    Completions found{.start = place.cursor};
    for (const uint character : before.sliced(start))
        found.start -= QChar::requiresSurrogates(character) ? 2 : 1;
    const JsonArray matches = answer["matches"].toArray();
    for (qsizetype index = 0; index < std::min(matches.size(), mostMatches); ++index) {
        // What is inserted must be all that the list shows.
        if (const QString text = matches[index]["text"].toString();
            !text.isEmpty() && text.size() <= longestPiece && !text.contains('\n'))
            found.matches.append({text, shownPiece(matches[index]["kind"]).left(24)});
    }
    return found;
}

} // namespace

CodeAssist::CodeAssist(Kernel& kernel) : KernelService("assist"), m_kernel(kernel)
{
    kernel.addService(this);
    m_patience.setSingleShot(true);
    m_patience.setInterval(30s);
    connect(&m_patience, &QTimer::timeout, this, &CodeAssist::giveUp);
}

QFuture<Completions> CodeAssist::complete(const CodePlace& place)
{
    return chain(ask("complete", place), this, [place](const Json& answer) { return completionsFrom(answer, place); });
}

QFuture<Signature> CodeAssist::signature(const CodePlace& place)
{
    return chain(ask("signature", place), this, [](const Json& answer) {
        Signature found{.name = shownPiece(answer["name"]), .active = answer["active"].toInt(-1)};
        const JsonArray parameters = answer["parameters"].toArray();
        for (qsizetype index = 0; index < std::min(parameters.size(), mostParameters); ++index)
            found.parameters << shownPiece(parameters[index]);
        return found;
    });
}

QFuture<CodeHelp> CodeAssist::help(const CodePlace& place)
{
    return chain(ask("help", place), this, [](const Json& answer) {
        return CodeHelp{shownPiece(answer["title"]), revealHidden(withUnixLineEnds(answer["text"].toString()))};
    });
}

QFuture<Json> CodeAssist::ask(const char* kind, const CodePlace& place)
{
    if (m_kernel.state() != Kernel::State::Idle || isCongested())
        return readyFuture(Json());
    if (m_open.size() >= mostOpenQuestions)
        m_open.extract(m_open.begin()).mapped().give({});
    const QFuture<Json> answer = m_open[++m_asked].future();
    const bool isGuest = languageOf(place.language).runsInMain;
    send({{{"type", isGuest ? kind + (' ' + place.language) : QString(kind)},
           {"number", m_asked},
           {"language", isGuest ? mainLanguage().id : place.language},
           {"cursor", qint64(sentBeforeCursor(place).size())}},
          place.code.left(place.cursor + mostAfter).sliced(firstSent(place)).toUtf8()});
    m_patience.start();
    return answer;
}

JsonObject CodeAssist::settings() const
{
    return {{"starts", mainLanguage().id}};
}

bool CodeAssist::receive(const Packet& message)
{
    if (message.type() != "answer")
        return false;
    if (const auto asked = m_open.extract(message.header["number"].toInteger()))
        asked.mapped().give(Json::fromText(message.payload.left(maxFramePayload)));
    return true;
}

void CodeAssist::giveUp()
{
    m_patience.stop();
    for (const auto& [number, answer] : std::exchange(m_open, {}))
        answer.give({});
}

} // namespace retort
