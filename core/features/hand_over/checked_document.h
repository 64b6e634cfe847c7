#pragma once

#include "core/runtime/data/data_reader.h"

namespace retort {

/// A Word, PowerPoint, Excel or PDF file with nothing in it that runs or loads by itself.
struct CheckedDocument {
    QString ending; ///< By its content. The desktop picks the program by it.
    QByteArray content;
};

/// Judges the file inside a sandbox. The failure says what was found.
QFuture<Result<CheckedDocument>> checkDocument(DataReader& reader, const SandboxOptions& chatSandbox,
                                               const DataFile& file, QObject* owner);

/// Writes it, read-only, into a new folder inside `parent`, and gives its path. Blocks.
Result<QString> writeDocument(const CheckedDocument& document, const QString& name, const QString& parent);

} // namespace retort
