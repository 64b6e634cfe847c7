#include "core/model/json_text.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace retort {

std::optional<QJsonObject> parseObject(QStringView text)
{
    const QJsonDocument document = QJsonDocument::fromJson(text.toUtf8());
    return document.isObject() ? std::optional(document.object()) : std::nullopt;
}

QString jsonText(const QJsonValue& value)
{
    if (!value.isObject() && !value.isArray())
        return value.toString();
    return QString::fromUtf8(
        strictJson(value.isObject() ? QJsonDocument(value.toObject()) : QJsonDocument(value.toArray())));
}

QByteArray strictJson(const QJsonDocument& document)
{
    // Qt writes whole characters as UTF-8, so an escape from \ud800 up is half of one.
    QByteArray json = document.toJson(QJsonDocument::Compact);
    for (qsizetype at = json.indexOf('\\'); at >= 0; at = json.indexOf('\\', at + 2)) {
        if (json.at(at + 1) == 'u' && json.at(at + 2) == 'd')
            json.replace(at + 2, 4, "fffd");
    }
    return json;
}

qsizetype ObjectScanner::feed(QStringView piece)
{
    qsizetype used = 0;
    while (used < piece.size() && !m_closed) {
        const QChar character = piece[used++];
        if (m_escaped)
            m_escaped = false;
        else if (character == '"')
            m_inString = !m_inString;
        else if (m_inString)
            m_escaped = character == '\\';
        else if (character == '{')
            ++m_depth;
        else if (character == '}')
            m_closed = --m_depth == 0;
    }
    return used;
}

} // namespace retort
