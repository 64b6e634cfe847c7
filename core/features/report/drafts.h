#pragma once

#include "core/features/export/shown.h"

#include <QSet>

namespace retort {

/// A cell that succeeded, as far as it takes to tell its drafts from its results.
struct ShowingCell {
    ShowingCell(const QString& code, QList<Shown> outputs, qsizetype questionRound, int version);

    QList<Shown> shown;
    qsizetype round;
    int dataVersion;
    QStringList titles;  ///< Of charts, as the code spells them out.
    QSet<QString> words; ///< Of the code.
    qsizetype pictures;
    bool onlyLooks; ///< At the first rows or the types of a table.
};

/// Whether a later cell has made this chart or table of `cells[index]` again, or it was only a look at the data.
/// In doubt it is no draft.
bool isDraft(const QList<ShowingCell>& cells, qsizetype index, const Shown& shown);

} // namespace retort
