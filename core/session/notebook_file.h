#pragma once

#include "core/base/result.h"
#include "core/session/cell_queue.h"

namespace retort {

/// What is written in a Jupyter notebook, without the outputs that it has stored.
struct Notebook {
    /// Markdown and raw cells have no language.
    QList<CodeCell> cells;

    /// Those that have something to run.
    QList<CodeCell> codeCells() const;
};

inline constexpr qint64 maxNotebookBytes = 100 << 20;

bool isNotebookName(const QString& path);
/// A failure names the file by `name`. It can take a second for a notebook full of pictures.
Result<Notebook> parseNotebook(const QByteArray& bytes, const QString& name);
Result<Notebook> readNotebook(const QString& path);

} // namespace retort
