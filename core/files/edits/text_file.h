#pragma once

#include "core/base/platform/folder_handle.h"

#include <QStringConverter>

namespace retort {

/// A file as lines, which give its bytes back exactly.
struct TextFile {
    struct Line {
        QString text;
        QString end;           ///< Empty for a new line, and for a last one that has none.
        qsizetype origin = -1; ///< Its place in the file as it was read; -1 for a new line.
    };

    QList<Line> lines;
    /// Latin1 stands for any code page, since it keeps every byte.
    QStringConverter::Encoding encoding = QStringConverter::Utf8;
    bool hasByteOrderMark = false;
    bool endsLastLine = true;
    QString usualEnd = "\n";

    /// Nothing if they are no text.
    static std::optional<TextFile> fromBytes(const QByteArray& bytes);
    QByteArray bytes() const;
};

struct FileContent {
    QByteArray bytes;
    FileStatus status;
};

/// The ordinary file at a relative path, reached through no link; nothing if the path is free. Blocks.
/// The error is a bare reason.
Result<std::optional<FileContent>> readIfThere(const FolderHandle& root, const QString& path, qint64 maxBytes);

} // namespace retort
