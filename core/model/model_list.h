#pragma once

#include <QStringList>

namespace retort {

/// The models in a server's answer to /models that can chat, as far as their names tell; at most a thousand.
QStringList chatModels(const QByteArray& listing);

} // namespace retort
