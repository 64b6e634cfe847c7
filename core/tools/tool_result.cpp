#include "core/tools/tool_result.h"

#include "core/base/compact_json.h"
#include "core/base/text.h"

#include <QCoreApplication>
#include <QJsonArray>
#include <QJsonDocument>

namespace retort {
namespace {

constexpr qsizetype maxErrorLength = 4000;

/// Undefined for what is not JSON.
QJsonValue parsed(const QByteArray& text)
{
    const QJsonArray wrapped = QJsonDocument::fromJson('[' + text + ']').array();
    return wrapped.size() == 1 ? wrapped.first() : QJsonValue(QJsonValue::Undefined);
}

/// Text that is JSON stays as it was written, which keeps the order of keys and the digits of numbers.
QByteArray jsonOfContent(const QJsonArray& content)
{
    QByteArrayList values;
    for (const QJsonValue block : content) {
        const QByteArray text = block["text"].toString().toUtf8();
        if (block["type"] != "text")
            values << compactJson(block);
        else
            values << (parsed(text).isUndefined() ? compactJson(block["text"].toString()) : text);
    }
    if (values.size() <= 1)
        return values.value(0, "null");
    return '[' + values.join(',') + ']';
}

} // namespace

Result<QByteArray> valueOfToolResult(const QJsonObject& result)
{
    const QJsonArray content = result["content"].toArray();
    if (result["isError"].toBool()) {
        QStringList lines;
        for (const QJsonValue block : content)
            lines << block["text"].toString();
        const QString said = clipMiddle(lines.join('\n').trimmed(), maxErrorLength);
        return failure(said.isEmpty() ? QCoreApplication::translate("Tools", "The tool failed and gave no reason.")
                                      : said);
    }
    QByteArray written = jsonOfContent(content);
    QJsonValue structured = result["structuredContent"];
    const QJsonValue same = structured.isUndefined() || structured.isNull() ? structured : parsed(written);
    if (structured == same)
        return written;
    // The official SDKs put what is not an object under "result", and write a list as one text for each item.
    if (const QJsonObject wrapper = structured.toObject(); wrapper.size() == 1 && wrapper.contains("result"))
        structured = wrapper["result"];
    if (structured == same)
        return written;
    if (const QJsonArray items = structured.toArray(); content.size() == 1 && items.size() == 1 && items[0] == same)
        return QByteArray('[' + written + ']');
    return compactJson(structured);
}

} // namespace retort
