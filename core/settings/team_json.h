#pragma once

#include "core/teams/team.h"

#include <QJsonObject>

#include <optional>

namespace retort {

/// The form in which a chat stores its team.
QJsonObject toJson(const Team& team);
/// Nothing for a team without agents.
std::optional<Team> teamFromJson(const QJsonObject& json);

} // namespace retort
