#pragma once

#include "tests/ui/desk.h"

// Steps that several suites take.
namespace retort::testing {

/// Types over what the field of that accessible name holds.
void retype(const QString& field, const QString& text);
/// In the menu that is open now; it does not wait for one.
[[nodiscard]] bool clickInPopup(const QString& entry);
void runInScratch(const Desk& desk, const QString& code);
/// Leaves the light theme on.
void photographBothThemes(const QString& name);

} // namespace retort::testing
