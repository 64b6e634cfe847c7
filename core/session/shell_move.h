#pragma once

#include "core/base/async.h"

// Carries a shell's folder, variables, functions and options to the shell of another sandbox of the same kind.
namespace retort {

class Kernel;

/// Before the shell's first cell, so that what the sandbox itself has set is left behind.
QFuture<Result<>> markShellStart(Kernel& kernel, const QString& language);
/// The code that gives a new shell this one's state. Fails if it has more: a job, an open file or a temporary one.
QFuture<Result<QString>> readShellState(Kernel& kernel, const QString& language);
QFuture<Result<>> loadShellState(Kernel& kernel, const QString& language, const QString& state);

} // namespace retort
