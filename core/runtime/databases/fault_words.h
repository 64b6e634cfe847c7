#pragma once

#include "core/runtime/databases/database_connection.h"
#include "core/runtime/databases/database_fault.h"

namespace retort {

/// The fault for one of the codes of the guest's databases/faults.py, or of the host's own. `detail` is a driver's or a
/// server's text, or a limit.
DatabaseFault databaseFault(const DatabaseConnection& connection, const QString& code, const QString& detail = {});

} // namespace retort
