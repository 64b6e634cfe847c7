#pragma once

#include <QByteArray>
#include <QJsonValue>

namespace retort {

/// A value of any type, where QJsonDocument takes only objects and arrays. A JSON string is a Python string too.
QByteArray compactJson(const QJsonValue& value);

} // namespace retort
