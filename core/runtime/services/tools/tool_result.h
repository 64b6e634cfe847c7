#pragma once

#include "core/base/json.h"
#include "core/base/result.h"

namespace retort {

/// Like Json::fromText, with null for the NaN and Infinity that Python writes into JSON.
Json parseToolJson(const QByteArray& text);

/// The JSON that code gets for the result of MCP's `tools/call`, or what the tool says went wrong.
Result<QByteArray> valueOfToolResult(const JsonObject& result);

} // namespace retort
