#pragma once

#include <QStringList>

namespace retort {

/// Whether Retort itself reads a key, a token or a password from this variable. Case is ignored, as Windows does.
inline bool isKeyVariable(const QString& name)
{
    static const QStringList names{"OPENAI_API_KEY",       "ANTHROPIC_API_KEY",     "ANTHROPIC_AUTH_TOKEN",
                                   "OPENROUTER_API_KEY",   "GEMINI_API_KEY",        "DEEPSEEK_API_KEY",
                                   "AZURE_OPENAI_API_KEY", "AZURE_OPENAI_AD_TOKEN", "AZURE_BEARER_TOKEN",
                                   "E2B_API_KEY",          "RETORT_TOKEN"};
    return names.contains(name, Qt::CaseInsensitive) || name.startsWith("RETORT_PASSWORD_", Qt::CaseInsensitive);
}

} // namespace retort
