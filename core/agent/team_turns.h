#pragma once

#include "core/agent/turn.h"

namespace retort {

/// The next step of an open turn in which no proposal waits. The policy has a team.
Step nextTeamStep(const Turn& turn, const Policy& policy);

/// What the team does with an agent's proposal before anybody may approve it, if anything.
std::optional<Step> teamStepBeforeApproval(const ChatLog& log, const Cell& cell, const Policy& policy);

} // namespace retort
