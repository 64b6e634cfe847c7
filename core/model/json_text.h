#pragma once

#include <QJsonDocument>
#include <QJsonObject>

#include <optional>

namespace retort {

std::optional<QJsonObject> parseObject(QStringView text);

/// A string as it is, an object or array as JSON, anything else as nothing.
QString jsonText(const QJsonValue& value);

/// Compact, and with U+FFFD for each half of a character, for which servers refuse a whole request.
QByteArray strictJson(const QJsonDocument& document);

/// Finds the end of a JSON object that arrives in pieces, without judging what is inside.
class ObjectScanner {
public:
    /// How many characters of `piece` belong to the object.
    qsizetype feed(QStringView piece);
    bool closed() const { return m_closed; }

private:
    qsizetype m_depth = 0;
    bool m_inString = false;
    bool m_escaped = false;
    bool m_closed = false;
};

} // namespace retort
