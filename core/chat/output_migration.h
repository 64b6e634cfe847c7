#pragma once

#include "core/chat/entry.h"

namespace retort {

/// The first release stored a run's console text, tables and pictures side by side, each table also as text.
struct FirstOutputs {
    struct Table {
        InlineTable table;
        QString text;
    };

    QString console;
    QList<Table> tables;
    QList<FileVersion> previews;
};

/// The same as items, in the order in which they were shown as far as that is known.
QList<OutputItem> migrateOutputs(FirstOutputs stored, const RunResult& result);

} // namespace retort
