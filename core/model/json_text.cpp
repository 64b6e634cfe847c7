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
    const QJsonDocument document = value.isObject() ? QJsonDocument(value.toObject()) : QJsonDocument(value.toArray());
    return QString::fromUtf8(document.toJson(QJsonDocument::Compact));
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
