#pragma once

#include "core/engine/engine.h"
#include "core/runtime/databases/database_connection.h"
#include "ui/kit/banner.h"

namespace retort {

/// Logs in to a database, and says how that went and whether the user could write.
class ConnectionCheck : public Banner {
    Q_OBJECT

public:
    explicit ConnectionCheck(Engine& engine) : m_engine(engine) {}

    /// With no password, the one that is stored for that login.
    void start(const DatabaseConnection& connection, const QString& password = {});
    /// Ends a test that is under way, and shows the problem in its place, if there is one.
    void stop(const QString& problem = {});

private:
    Engine& m_engine;
    Latest m_testing;
};

} // namespace retort
