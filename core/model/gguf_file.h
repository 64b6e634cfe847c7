#pragma once

#include "core/base/result.h"

namespace retort {

/// The window that the managed server gives this model: the usual one, or less if it was trained on less.
int localContextTokens(const QString& file);

/// Whether this is a readable file that begins as GGUF does.
Result<> checkGgufFile(const QString& file);

/// Says so if this machine's memory looks too small to run a model of this size; else empty.
QString memoryWarning(qint64 modelBytes);

} // namespace retort
