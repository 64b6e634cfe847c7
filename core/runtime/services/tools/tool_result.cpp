#include "core/runtime/services/tools/tool_result.h"

#include "core/base/text.h"

#include <QCoreApplication>

#include <array>

namespace retort {
namespace {

constexpr qsizetype maxErrorLength = 4000;

/// Undefined for what could not stand in an array, as a text with a byte order mark cannot.
Json parsed(const QByteArray& text)
{
    const bool isOneWord = !text.contains('[') && !text.contains('{'); // The text "NaN" is no number.
    const JsonArray wrapped =
        (isOneWord ? Json::fromText('[' + text + ']') : parseToolJson('[' + text + ']')).toArray();
    return wrapped.size() == 1 ? wrapped.first() : Json::undefined();
}

/// Text that is JSON stays as it was written, which keeps the digits of numbers.
QByteArray jsonOfContent(const JsonArray& content)
{
    QByteArrayList values;
    for (const Json& block : content) {
        const QByteArray text = block["text"].toString().toUtf8();
        if (block["type"] != "text")
            values << block.dump();
        else
            values << (parsed(text).isUndefined() ? Json(block["text"].toString()).dump() : text);
    }
    if (values.size() <= 1)
        return values.value(0, "null");
    return '[' + values.join(',') + ']';
}

} // namespace

Json parseToolJson(const QByteArray& text)
{
    if (Json strict = Json::fromText(text); !strict.isUndefined())
        return strict;
    QByteArray mended;
    bool inString = false;
    for (QByteArrayView rest = text; !rest.isEmpty();) {
        static constexpr std::array<QByteArrayView, 3> words{"NaN", "Infinity", "-Infinity"};
        const auto word = std::ranges::find_if(words, [&](QByteArrayView each) { return rest.startsWith(each); });
        const bool isNumber = !inString && word != words.end();
        const qsizetype length = isNumber ? word->size() : rest.front() == '\\' && rest.size() > 1 ? 2 : 1;
        inString = inString != (rest.front() == '"');
        mended += isNumber ? QByteArrayView("null") : rest.first(length);
        rest = rest.sliced(length);
    }
    return Json::fromText(mended);
}

Result<QByteArray> valueOfToolResult(const JsonObject& result)
{
    const JsonArray content = result["content"].toArray();
    if (result["isError"].toBool()) {
        QStringList lines;
        for (const Json& block : content)
            lines << block["text"].toString();
        const QString said = clipMiddle(lines.join('\n').trimmed(), maxErrorLength);
        return failure(said.isEmpty() ? QCoreApplication::translate("Tools", "The tool failed and gave no reason.")
                                      : said);
    }
    QByteArray written = jsonOfContent(content);
    Json structured = result["structuredContent"];
    const Json same = structured.isUndefined() || structured.isNull() ? structured : parsed(written);
    if (structured == same)
        return written;
    // The official SDKs put what is not an object under "result", and write a list as one text for each item.
    if (const JsonObject wrapper = structured.toObject(); wrapper.size() == 1 && wrapper.contains("result"))
        structured = wrapper["result"];
    if (structured == same)
        return written;
    if (const JsonArray items = structured.toArray(); content.size() == 1 && items.size() == 1 && items[0] == same)
        return QByteArray('[' + written + ']');
    return structured.dump();
}

} // namespace retort
