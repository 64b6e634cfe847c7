#pragma once

#include "core/base/result.h"

#include <QJsonObject>

namespace retort {

/// The JSON that code gets for the result of MCP's `tools/call`, or what the tool says went wrong.
Result<QByteArray> valueOfToolResult(const QJsonObject& result);

} // namespace retort
