#pragma once

#include "core/files/content.h"
#include "tests/support/checks.h"

#include <QDir>
#include <QMap>

#include <filesystem>

namespace retort::testing {

using FileTree = QMap<QString, QString>;

enum class Times { None, OfFiles, All };

/// All that Undo must bring back of each path below the folder, read without Retort's own snapshots.
inline FileTree treeAt(const QString& folder, Times times = Times::OfFiles)
{
    namespace fs = std::filesystem;
    FileTree tree;
    const fs::path root = QDir(folder).filesystemPath();
    for (const fs::directory_entry& entry : fs::recursive_directory_iterator(root)) {
        QString& text = tree[QFileInfo(entry.path().lexically_relative(root)).filePath()];
        if (entry.is_symlink()) {
            text = "-> " + QString::fromStdString(fs::read_symlink(entry).string());
            continue;
        }
        text = QString::number(int(entry.status().permissions()), 8);
        if (entry.is_regular_file())
            text += ' ' + hashOf(contents(QFileInfo(entry.path()).filePath())).first(12);
        if (times == Times::All || (times == Times::OfFiles && entry.is_regular_file()))
            text += ' ' + QString::number(qint64(entry.last_write_time().time_since_epoch().count()));
    }
    return tree;
}

/// Empty if there is none.
inline QString differences(const FileTree& found, const FileTree& wanted)
{
    QStringList lines;
    for (const QString& path : found.keys() + wanted.keys()) {
        if (found.value(path) != wanted.value(path))
            lines << path + " is " + found.value(path, "missing") + ", not " + wanted.value(path, "missing");
    }
    lines.removeDuplicates();
    return lines.join("; ");
}

} // namespace retort::testing
