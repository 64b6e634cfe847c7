#include "core/runtime/languages.h"

#include "core/sandbox/backend.h"

#include <QCoreApplication>

#include <algorithm>

namespace retort {
namespace {

struct Remedy {
    Q_DECLARE_TR_FUNCTIONS(retort::Remedy)
};

const Language* findLanguage(QStringList Language::* names, const QString& name)
{
    const auto found = std::ranges::find_if(
        languages(), [&](const Language& language) { return (language.*names).contains(name, Qt::CaseInsensitive); });
    return found == languages().end() ? nullptr : &*found;
}

Language onDotnet(Language language)
{
    language.remedyHere =
        QT_TRANSLATE_NOOP("retort::Remedy", "%1 needs %2. Install it on your PATH, or run “packaging/dev dotnet” in "
                                            "Retort's source folder. Then restart the sandbox.");
    language.remedyInImage =
        QT_TRANSLATE_NOOP("retort::Remedy", "This image cannot run %1. Choose one that has %2, or start Retort with "
                                            "RETORT_IMAGE_VARIANT=dotnet to have it in the default image.");
    return language;
}

} // namespace

const QList<Language>& languages()
{
    static const QList<Language> table{
        {.id = "python",
         .name = "Python",
         .syntax = "Python",
         .aliases = {"python", "py", "python3", "py3", "ipython"},
         .endings = {"py"},
         .runtime = "Python 3.9+",
         .isMain = true,
         .canBeChecked = true,
         .scriptFunction = "run_cell"},
        {.id = "bash",
         .name = "Bash",
         .syntax = "Bash",
         .aliases = {"bash", "sh", "shell", "zsh"},
         .endings = {"sh"},
         .runtime = "bash",
         .exitIsOrdinary = true,
         .hasHereDocuments = true,
         .scriptFunction = "run_bash",
         .notebookPrefix = "%%bash\n"},
        onDotnet({.id = "csharp",
                  .name = "C#",
                  .syntax = "C#",
                  .aliases = {"csharp", "cs", "c#", "csx"},
                  .endings = {"cs", "csx"},
                  .runtime = ".NET SDK 8+",
                  .guidance = "C#: write top-level statements; a last expression without \";\" is shown; packages by "
                              "#r \"nuget: Name, Version\".",
                  .lineComment = "//"}),
        onDotnet({.id = "fsharp",
                  .name = "F#",
                  .syntax = "FSharp",
                  .aliases = {"fsharp", "fs", "f#", "fsx"},
                  .endings = {"fsx"},
                  .runtime = ".NET SDK 8+",
                  .guidance = "F#: write a script; packages by #r \"nuget: Name, Version\".",
                  .lineComment = "//"}),
        onDotnet({.id = "powershell",
                  .name = "PowerShell",
                  .syntax = "PowerShell",
                  .aliases = {"powershell", "pwsh", "ps1"},
                  .endings = {"ps1"},
                  .runtime = "PowerShell 7.4+",
                  .guidance = "PowerShell: not on Windows, so no registry, WMI or COM."}),
    };
    return table;
}

const Language& mainLanguage()
{
    return *std::ranges::find_if(languages(), &Language::isMain);
}

const Language& languageOf(const QString& id)
{
    static const Language unknown;
    const auto found = std::ranges::find(languages(), id, &Language::id);
    return found == languages().end() ? unknown : *found;
}

QString languageName(const QString& id)
{
    const Language* language = languageForTag(id);
    return language ? language->name : id.left(40);
}

const Language* languageForTag(const QString& tag)
{
    return findLanguage(&Language::aliases, tag.trimmed());
}

const Language* languageForEnding(const QString& ending)
{
    return findLanguage(&Language::endings, ending);
}

QString remedyForMissing(const QString& language, SandboxKind sandbox)
{
    const Language* known = languageForTag(language);
    if (!known)
        return Remedy::tr("Retort cannot run %1. Ask for the code in another language.").arg(language.left(40));
    const SandboxBackend& backend = backendOf(sandbox);
    QString text = backend.takesImage ? backend.words().lacksLanguage : Remedy::tr(known->remedyHere);
    if (backend.buildsImage && known->remedyInImage)
        text = Remedy::tr(known->remedyInImage);
    return text.arg(known->name, known->runtime);
}

} // namespace retort
