#pragma once

#include "core/features/export/recipe.h"

#include <QMap>

namespace retort {

/// What came of running a recipe's script.
struct ScriptProof {
    enum class Outcome { NotReplayed, Matches, Differs, NotCompared };

    Recipe recipe;
    Outcome outcome = Outcome::NotReplayed;
    QStringList findings; ///< Sentences: what differs, or why it was not replayed.
    QString sandbox;      ///< Its kind, as --sandbox names it.
    QString python;       ///< Its version.
    QMap<QString, QString> packages;

    /// One sentence.
    QString verdict() const;
};

/// Writes the zip, whole or not at all. Blocks. Returns sentences on what had to be left out.
Result<QStringList> writeBundle(const ExportSource& chat, const ScriptProof& proof, const QString& path);

} // namespace retort
