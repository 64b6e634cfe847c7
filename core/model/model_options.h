#pragma once

#include <QString>

namespace retort {

enum class Provider { OpenAi, Anthropic, Local, Responses, Azure };

/// Whether pictures are sent. Automatic goes by the model's name.
enum class Sight { Automatic, Sees, Blind };

struct ModelOptions {
    Provider provider = Provider::OpenAi;
    QString baseUrl; ///< Empty for the vendor's variable, else the vendor's own.
    QString model;   ///< Empty for the provider's default. For Local, a GGUF file or a hub name.
    Sight sight = Sight::Automatic;

    bool operator==(const ModelOptions&) const = default;
};

} // namespace retort
