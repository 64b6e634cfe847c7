#pragma once

#include "core/chat/chat_store.h"
#include "core/files/secret_mask.h"

namespace retort {

// Each gives a copy in which the values of credential files are masked.

QList<OutputItem> masked(QList<OutputItem> items, const SecretMask& mask);
/// Its items' forms are masked only while they hold their data.
RunResult masked(RunResult result, const SecretMask& mask);
ModelRequest masked(ModelRequest request, const SecretMask& mask);
/// For showing to others. Code that spelled a secret out is no longer what ran.
ChatLog masked(const ChatLog& log, const SecretMask& mask);

/// Changes the file itself, and blocks. One that cannot be changed is removed, which gives false.
bool maskFile(const QString& path, const SecretMask& mask);

} // namespace retort
