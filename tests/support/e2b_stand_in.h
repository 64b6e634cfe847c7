#pragma once

#include <QString>

/// A stand-in for E2B on loopback, whose sandboxes really run processes. One serves the whole test program.
namespace retort::testing::e2b {

/// Starts it if need be, points E2B_API_URL and E2B_SANDBOX_URL at it, and returns the key that it accepts.
QString useStandIn();

} // namespace retort::testing::e2b
