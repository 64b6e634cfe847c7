#pragma once

#include "core/agent/briefing.h"

#include <QDate>

namespace retort {

/// `agent` is one of the settings' team, or null.
QString systemPrompt(const Situation& situation, const Agent* agent, QDate today);

/// For the request that sums up the start of a long chat.
QString summaryPrompt(int windowTokens);

} // namespace retort
