#pragma once

#include "core/features/replay/new_data.h"

namespace retort {

/// Does in `workspace` what was done to files, by the user and by no cell, between that step and the one before it.
/// Returns a sentence for each change that cannot be repeated. Blocks, and follows no link.
QStringList repeatOutsideChanges(const ReplayPlan& plan, const NewData& data, qsizetype step, const QString& workspace);

} // namespace retort
