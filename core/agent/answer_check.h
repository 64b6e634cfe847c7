#pragma once

#include "core/agent/turn.h"

namespace retort {

/// The notice that sends the turn's last reply back to the model, if that is called for: the reply was cut off, or it
/// would end the turn on code that it meant to run, or on figures that nothing computed.
std::optional<Notice> reasonToSendBack(const Turn& turn, const Policy& policy);

} // namespace retort
