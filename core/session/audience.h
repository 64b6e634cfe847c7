#pragma once

#include "core/agent/next_step.h"
#include "core/runtime/services/databases/database_grant.h"

namespace retort {

/// Who is there to answer a chat's questions, and what is allowed without one. A face (the window, the terminal, the
/// server) says this once, when it opens a chat. It is never stored. A question that nobody answers is refused at once.
struct Audience {
    std::optional<Policy::Consent> consent; ///< Stands in for the chat's approval mode, confined or not.
    bool answersHosts = true;
    bool answersTools = true;
    bool answersInput = false; ///< Of input().
    bool answersTeam = true;   ///< When a team asks for input or for its next speaker.
    QStringList hosts;         ///< Allowed beside those that are stored.
    bool allTools = false;
    bool changesUnkeptFiles = false; ///< Code may change files for whose versions there is no room.
    bool answersWrites = false;      ///< To a database. No grant and no consent stands in for that answer.
    QList<DatabaseGrant> databases;  ///< Beside those that are stored.
};

} // namespace retort
