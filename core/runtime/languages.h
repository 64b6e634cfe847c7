#pragma once

#include "core/sandbox/sandbox_options.h"

#include <QStringList>

namespace retort {

/// What Retort knows of a language that cells are written in. Ask this rather than comparing ids. A new language is a
/// row in languages.cpp and a worker in the guest; the defaults are those of one that Retort only runs.
struct Language {
    /// Only code goes to a sandbox. Retort itself applies an edit to files, and answers a request for a skill.
    enum class Role { Code, Edit, Skill };

    QString id;          ///< As in logs and events, and as the guest names its worker.
    QString name;        ///< As people write it.
    QString syntax;      ///< Its KSyntaxHighlighting definition.
    QStringList aliases; ///< Fence tags, in lower case.
    QStringList endings; ///< Of files, without the dot.
    QString runtime;     ///< What must be installed to run it.
    QString guidance;    ///< For the model, where a sandbox has it; may be empty.

    /// Every sandbox has it. Code without a tag, Retort's own cells, and exported scripts and notebooks are in it.
    bool isMain = false;
    bool runsInMain = false;     ///< Its cells run in the main language's interpreter, among its variables.
    bool canBeChecked = false;   ///< Against the allow-list.
    bool exitIsOrdinary = false; ///< A cell may well end by ending its interpreter, as a shell script does.
    bool hasHereDocuments = false;
    bool isForQueries = false; ///< Its names count in any case, and a cell may begin with `-- on:` and `-- into:`.

    QString scriptFunction; ///< The one in resources/export that runs such a cell; empty if no export can.

    QString lineComment = "#";

    // Untranslated, for `remedyForMissing`: %1 is the name and %2 the runtime.
    const char* remedyHere = QT_TRANSLATE_NOOP("retort::Remedy", "%1 needs %2. Install it, then restart the sandbox.");
    const char* remedyInImage = nullptr; ///< If a variant of the default image has it.

    Role role = Role::Code;
    /// Its cells use and change the variables that are saved, listed and undone.
    bool hasMainVariables() const { return isMain || runsInMain; }
};

/// Every language that Retort knows by name, and those of this computer's Jupyter kernels. A sandbox says which of them
/// it can run.
const QList<Language>& languages();
const Language& mainLanguage();
/// For a role other than Code. These are found by id and tag, but are not among `languages`.
const Language& ownLanguage(Language::Role role);
inline bool isEdit(const QString& id)
{
    return id == ownLanguage(Language::Role::Edit).id;
}
/// By id. For one that is unknown, a row of defaults without an id.
const Language& languageOf(const QString& id);
/// As people write it, also for one that is unknown.
QString languageName(const QString& id);

/// By id or alias, in any case; null when unknown.
const Language* languageForTag(const QString& tag);
const Language* languageForEnding(const QString& ending);

/// Tells the user that such a sandbox lacks a language, given by id or alias, and how to get it.
QString remedyForMissing(const QString& language, SandboxKind sandbox);

} // namespace retort
