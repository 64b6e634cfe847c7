#pragma once

#include "core/base/folders.h"

#include <QJsonArray>
#include <QJsonObject>

namespace retort::testing {

/// mcp_mock.py, in one of its manners.
inline QJsonObject mockServer(const QString& manner = "legacy")
{
    return {{"command", folders::defaultPython()},
            {"args", QJsonArray{"-I", RETORT_TESTS_DIR "/support/mcp_mock.py", manner}}};
}

inline QJsonObject exampleServer()
{
    return {{"command", "retort:example"}};
}

} // namespace retort::testing
