#pragma once

#include "core/chat/chat_log.h"

namespace retort {

/// Where the pictures of a run were saved, by their hashes.
using PicturePaths = QHash<QString, QString>;

/// The `run` event of --json. It is a public contract: add fields, never rename or remove them.
JsonObject runEvent(const Cell& cell, const PicturePaths& pictures);

JsonObject queryJson(const QueryUse& use);

} // namespace retort
