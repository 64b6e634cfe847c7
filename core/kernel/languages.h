#pragma once

#include <QStringList>

namespace retort {

struct Language {
    QString id;          ///< As in logs and events: "python", "bash", "csharp", "fsharp", "powershell".
    QString name;        ///< As people write it.
    QString syntax;      ///< Its KSyntaxHighlighting definition.
    QStringList aliases; ///< Fence tags, in lower case.
    QStringList endings; ///< Of files, without the dot.
};

/// Every language that Retort knows by name. A sandbox says which of them it can run.
const QList<Language>& languages();

/// By id or alias, in any case; null when unknown.
const Language* languageForTag(const QString& tag);
const Language* languageForEnding(const QString& ending);

} // namespace retort
