#pragma once

#include "tests/support/checks.h"

#include <QTimer>

namespace retort::testing {

/// Unlike `eventually`, this does not sleep between events, which would slow every exchange with a server or a sandbox.
[[nodiscard]] inline bool soon(const std::function<bool()>& condition)
{
    const QDeadlineTimer deadline(patience);
    QTimer waking;
    waking.start(20);
    while (!condition() && !deadline.hasExpired())
        QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
    QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    return condition();
}

} // namespace retort::testing
