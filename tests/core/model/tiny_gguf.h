#pragma once

#include <QString>

namespace retort::testing {

/// Writes a one-layer Llama whose weights make it say `letter` for as long as it is allowed to.
bool writeTinyGguf(const QString& path, char letter, quint32 contextTokens);

} // namespace retort::testing
