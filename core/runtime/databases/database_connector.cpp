#include "core/runtime/databases/database_connector.h"

namespace retort {

DatabaseConnector::~DatabaseConnector() = default;

} // namespace retort
