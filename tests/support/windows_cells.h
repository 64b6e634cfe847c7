#pragma once

#include <QTest>

namespace retort::testing {

/// Whether this run of a suite has Python for Windows in its sandboxes: see tests/wine.
inline bool cellsRunUnderWine()
{
    return qEnvironmentVariableIsSet("RETORT_TEST_UNDER_WINE");
}

inline bool cellsRunOnWindows()
{
    return QSysInfo::kernelType() == "winnt" || cellsRunUnderWine();
}

} // namespace retort::testing

/// For what has no meaning on Windows.
#define SKIP_ON_WINDOWS(reason)                                                                                        \
    do {                                                                                                               \
        if (retort::testing::cellsRunOnWindows())                                                                      \
            QSKIP(reason);                                                                                             \
    } while (false)

/// For what should work on Windows, but Wine cannot show.
#define SKIP_UNDER_WINE(reason)                                                                                        \
    do {                                                                                                               \
        if (retort::testing::cellsRunUnderWine())                                                                      \
            QSKIP(reason);                                                                                             \
    } while (false)
