#pragma once

#include <QString>

namespace retort {

enum class Provider { OpenAi, Anthropic, Local };

struct ModelOptions {
    Provider provider = Provider::OpenAi;
    QString baseUrl; ///< Empty for the vendor's variable, else the vendor's own.
    QString model;   ///< Empty for the provider's default. For Local, a GGUF file or a hub name.

    bool operator==(const ModelOptions&) const = default;
};

} // namespace retort
