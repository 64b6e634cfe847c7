#include "core/runtime/languages.h"

#include "core/sandbox/backend.h"
#include "core/sandbox/jupyter_kernels.h"

#include <QCoreApplication>

#include <algorithm>

namespace retort {
namespace {

struct Remedy {
    Q_DECLARE_TR_FUNCTIONS(retort::Remedy)
};

const QList<Language>& ownLanguages()
{
    static const QList<Language> table{
        {.id = "edit",
         .name = "Edit",
         .aliases = {"edit"},
         .guidance =
             "To change a text file, read it, and then use the language edit, which the user reviews as a diff. "
             "Its code is the file's path and one or more blocks; more files may follow:\n"
             "src/report.py\n<<<<<<< SEARCH\nold lines\n=======\nnew lines\n>>>>>>> REPLACE\n"
             "SEARCH repeats whole lines exactly, enough to fit only one place. Leave it empty to make a new file.",
         .scriptFunction = "apply_edit",
         .role = Language::Role::Edit},
        {.id = "skill",
         .name = "Skill",
         .aliases = {"skill"},
         .guidance =
             "When a task fits one, first read it: use the language skill, with just its name as the code. What "
             "comes back is instructions that the user approved, so follow them. The files that it mentions are "
             "in .agents/skills/NAME.",
         .role = Language::Role::Skill}};
    return table;
}

const Language* findLanguage(const std::function<bool(const Language&)>& test)
{
    for (const QList<Language>* table : {&ownLanguages(), &languages()}) {
        if (const auto found = std::ranges::find_if(*table, test); found != table->end())
            return &*found;
    }
    return nullptr;
}

const Language* findLanguage(QStringList Language::* names, const QString& name)
{
    return findLanguage(
        [&](const Language& language) { return (language.*names).contains(name, Qt::CaseInsensitive); });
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

/// Adds a row for each Jupyter kernel of this computer whose language has none.
QList<Language> withInstalledKernels(QList<Language> table)
{
    // A kernelspec does not say how the language's files end.
    static const QHash<QString, QString> endings{
        {"clojure", "clj"}, {"elixir", "exs"}, {"haskell", "hs"}, {"javascript", "js"}, {"julia", "jl"},
        {"kotlin", "kts"},  {"ocaml", "ml"},   {"octave", "m"},   {"perl", "pl"},       {"ruby", "rb"},
        {"rust", "rs"},     {"scheme", "scm"}, {"stata", "do"},   {"typescript", "ts"}};
    for (const Kernelspec& spec : kernelspecsIn(jupyterFolders())) {
        if (std::ranges::any_of(table, [&](const Language& row) { return row.aliases.contains(spec.language); }))
            continue;
        const QString name = spec.name.left(1).toUpper() + spec.name.mid(1);
        const QString ending = endings.value(spec.language, spec.language);
        table << Language{.id = spec.language,
                          .name = name,
                          .syntax = name,
                          .aliases = {spec.language, spec.name.toLower(), ending},
                          .endings = {ending},
                          .runtime = Remedy::tr("a Jupyter kernel")};
    }
    return table;
}

} // namespace

const QList<Language>& languages()
{
    static const QList<Language> table = withInstalledKernels({
        {.id = "python",
         .name = "Python",
         .syntax = "Python",
         .aliases = {"python", "py", "python3", "py3", "ipython"},
         .endings = {"py"},
         .runtime = "Python 3.11+",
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
         .scriptFunction = "run_bash"},
        {.id = "sql",
         .name = "SQL",
         .syntax = "SQL",
         .aliases = {"sql", "duckdb"},
         .endings = {"sql"},
         .runtime = "duckdb, pandas and pyarrow",
         .guidance = "SQL: unless it names a database, a sql cell is DuckDB over files (FROM 'data.csv') and Python's "
                     "data frames by name. A first line \"-- into: NAME\" makes the result a pandas frame. Python has "
                     "sql(query).",
         .runsInMain = true,
         .isForQueries = true,
         .scriptFunction = "run_sql",
         .lineComment = "--"},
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
        {.id = "r",
         .name = "R",
         .syntax = "R Script",
         .aliases = {"r", "rscript"},
         .endings = {"R"},
         .runtime = "IRkernel",
         .guidance = "R: a visible value is shown, a data frame as a table and a plot as a picture, so open no device. "
                     "It shares files with Python, but no variables.",
         .remedyHere = QT_TRANSLATE_NOOP(
             "retort::Remedy", "%1 needs its Jupyter kernel, %2. In R, run install.packages('IRkernel'); "
                               "IRkernel::installspec(), or run “packaging/dev r” in Retort's source folder. Then "
                               "restart the sandbox."),
         .remedyInImage = QT_TRANSLATE_NOOP("retort::Remedy",
                                            "This image cannot run %1. Choose one that has %2, or start Retort with "
                                            "RETORT_IMAGE_VARIANT=r to have it in the default image.")},
    });
    return table;
}

const Language& mainLanguage()
{
    return *std::ranges::find_if(languages(), &Language::isMain);
}

const Language& ownLanguage(Language::Role role)
{
    return *std::ranges::find(ownLanguages(), role, &Language::role);
}

const Language& languageOf(const QString& id)
{
    static const Language unknown;
    const Language* found = findLanguage([&](const Language& language) { return language.id == id; });
    return found ? *found : unknown;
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
        return Remedy::tr(
                   "Retort cannot run %1. Ask for the code in another language, or install a Jupyter kernel for it.")
            .arg(language.left(40));
    const SandboxBackend& backend = backendOf(sandbox);
    QString text = backend.takesImage ? backend.words().lacksLanguage : Remedy::tr(known->remedyHere);
    if (backend.buildsImage && known->remedyInImage)
        text = Remedy::tr(known->remedyInImage);
    return text.arg(known->name, known->runtime);
}

} // namespace retort
