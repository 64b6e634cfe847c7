#pragma once

#include "core/runtime/databases/database_connection.h"

namespace retort {

/// A database that the user has given to a chat.
struct DatabaseGrant {
    DatabaseConnection connection;
    bool mayWrite = false; ///< Each statement that writes is still asked about.
    /// It is one of the settings', and lapses once that is removed or leads elsewhere. Otherwise --connect named it.
    bool isSaved = true;

    bool operator==(const DatabaseGrant&) const = default;
};

} // namespace retort
