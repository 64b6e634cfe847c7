#pragma once

#include "core/chat/chat_log.h"

// A chat is first named after the gist of its first message. A model that calls the tool may offer a better title in
// that call, so a title never costs a request.
namespace retort {

/// The tool's argument that holds it.
inline constexpr QLatin1StringView titleArgument("chat_title");

/// Empty for a message without words.
QString titleFromMessage(const UserMessage& message);
/// From the first that gives one.
QString titleFromMessages(const ChatLog& log);

/// Empty unless it has one that is short and plain.
QString titleOffered(const Reply& reply);
bool isTitleOfModel(const QString& title, const ChatLog& log);

} // namespace retort
