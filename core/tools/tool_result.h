#pragma once

#include "core/base/result.h"

#include <QJsonObject>

namespace retort {

/// Compact, and of any type.
QByteArray jsonTextOf(const QJsonValue& value);

/// The JSON that code gets for the result of MCP's `tools/call`, or what the tool says went wrong.
Result<QByteArray> valueOfToolResult(const QJsonObject& result);

} // namespace retort
