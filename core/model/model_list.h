#pragma once

#include <QString>

namespace retort {

/// The first model in a server's answer to /models that can chat, as far as its name tells; else nothing.
QString firstChatModel(const QByteArray& listing);

} // namespace retort
