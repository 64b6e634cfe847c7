#pragma once

#include "core/kernel/kernel.h"
#include "core/settings/chat_settings.h"

#include <QDate>

namespace retort {

/// Without a sandbox, the model is told that none of its code will run.
QString systemPrompt(const ChatSettings& settings, const std::optional<KernelInfo>& sandbox, QDate today);

} // namespace retort
