#pragma once

#include "core/features/replay/findings.h"

namespace retort {

/// Adds to `found` what differs in all that two runs printed and showed, and what of it could not be compared.
void compareOutputs(const RunTrace& before, const RunTrace& after, RunComparison& found);

} // namespace retort
