#pragma once

#include "core/chat/chat_log.h"
#include "core/runtime/data/profile.h"

// A column's name may be a value: after get_dummies, a pivot or a transposition, or when a file has no header. So under
// "names and types only" a model gets only those names that are known to be none, or that it has been given already.
namespace retort {

/// With numbers for names in each table whose first row may be data, and without the code that would spell them.
DataProfile withoutDoubtfulNames(DataProfile profile);

/// The run's account of its variables without their values, and with only those columns that an attachment, recent code
/// or `sentOutput` names.
QString variablesWithKnownNames(const ChatLog& log, const Cell& cell, const QString& sentOutput);

} // namespace retort
