#include "core/kernel/languages.h"

#include <algorithm>

namespace retort {
namespace {

const Language* findLanguage(QStringList Language::* names, const QString& name)
{
    const auto found = std::ranges::find_if(
        languages(), [&](const Language& language) { return (language.*names).contains(name, Qt::CaseInsensitive); });
    return found == languages().end() ? nullptr : &*found;
}

} // namespace

const QList<Language>& languages()
{
    static const QList<Language> table{
        {"python", "Python", "Python", {"python", "py", "python3", "py3", "ipython"}, {"py"}},
        {"bash", "Bash", "Bash", {"bash", "sh", "shell", "zsh"}, {"sh"}},
        {"csharp", "C#", "C#", {"csharp", "cs", "c#", "csx"}, {"cs", "csx"}},
        {"fsharp", "F#", "FSharp", {"fsharp", "fs", "f#", "fsx"}, {"fsx"}},
        {"powershell", "PowerShell", "PowerShell", {"powershell", "pwsh", "ps1"}, {"ps1"}},
    };
    return table;
}

const Language* languageForTag(const QString& tag)
{
    return findLanguage(&Language::aliases, tag.trimmed());
}

const Language* languageForEnding(const QString& ending)
{
    return findLanguage(&Language::endings, ending);
}

} // namespace retort
