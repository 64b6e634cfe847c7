#include "core/base/compact_json.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace retort {

QByteArray compactJson(const QJsonValue& value)
{
    QJsonArray wrapped;
    wrapped.append(value);
    return QJsonDocument(wrapped).toJson(QJsonDocument::Compact).sliced(1).chopped(1);
}

} // namespace retort
