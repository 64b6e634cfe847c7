#pragma once

#include "core/base/result.h"

#include <QStringList>

// The text of an edit: a path on a line of its own, and then blocks of
//   <<<<<<< SEARCH, the old lines, =======, the new lines, >>>>>>> REPLACE
namespace retort {

struct EditBlock {
    QString path;       ///< Relative to the workspace, and never outside it.
    QStringList search; ///< With none, the block makes a new file.
    QStringList replacement;
};

/// In order, and at least one. The error tells the model how to write them.
Result<QList<EditBlock>> readEdit(const QString& text);

/// Whether code that names another language, or none, begins as an edit does.
bool looksLikeEdit(const QString& text);

/// Each once, in order; none if the text cannot be read.
QStringList editedPaths(const QString& text);

/// Sentences for the reviewer, on files that other programs run or that instruct a model.
QStringList editRisks(const QString& text);

} // namespace retort
