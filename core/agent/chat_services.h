#pragma once

#include "core/model/model_hub.h"
#include "core/network/uplink.h"

#include <functional>

namespace retort {

/// What the engine lends to every chat.
struct ChatServices {
    ModelHub* models = nullptr;
    std::function<QFuture<QString>(const ModelOptions&)> modelKey;
    std::function<QFuture<QString>()> cloudKey;
    std::function<QStringList()> hostsAlwaysAllowed;
    Uplink uplink = Uplink::system();
};

} // namespace retort
