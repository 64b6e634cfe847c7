#pragma once

#include "core/chat/entry.h"

// A message names a file, a variable or a table as @name, or as @"a name with spaces".
namespace retort {

/// Empty for a name that cannot be written so.
QString spellReference(const QString& name);

/// The first few, each once, and without the punctuation that follows them. An e-mail address has none.
QStringList referencesIn(const QString& text);

/// What follows the @ that is being typed at the end of this text, with its opening quote if it has one.
std::optional<QString> unfinishedReference(const QString& text);

/// For the model; empty if there is nothing to say. It leaves out those that were reworded away.
QString explainReferences(const UserMessage& message);

} // namespace retort
