#pragma once

#include "core/runtime/run.h"

// What a run showed, in words for the model.
namespace retort {

/// What was printed to stdout and displayed, in order. The result is left out, as are pictures at the very end.
QString accountOfOutput(const RunOutput& output);
/// Empty if there is none.
QString accountOfResult(const RunOutput& output);

/// With a note in the place of base64 and of generated script, which fill a context and say nothing.
QString withoutEncodedData(const QString& text);

} // namespace retort
