#pragma once

#include "core/base/json.h"
#include "core/runtime/run.h"

#include <functional>

namespace retort {

/// What a run showed, in order, as programs are told of it. It is a public contract: add fields, never rename them.
/// `locate` gives the fields that say where a picture can be had.
JsonArray outputsJson(const RunOutput& output, const std::function<JsonObject(const FileVersion&)>& locate);

} // namespace retort
