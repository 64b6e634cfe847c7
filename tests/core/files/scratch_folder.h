#pragma once

#include "core/files/workspace.h"
#include "tests/support/needs.h"
#include "tests/support/system_calls.h"

#include <QDir>
#include <QTemporaryDir>

namespace retort::testing {

/// A temporary folder with a workspace in work/ and its store in blobs/.
class ScratchFolder {
public:
    QString path(const QString& name) const { return QDir(m_folder.path()).canonicalPath() + '/' + name; }

    QString write(const QString& name, const QByteArray& content) const
    {
        QDir().mkpath(QFileInfo(path(name)).path());
        QFile file(path(name));
        if (!file.open(QIODevice::WriteOnly) || file.write(content) != content.size())
            qFatal("Could not write %s", qPrintable(name));
        return path(name);
    }

    QByteArray read(const QString& name) const
    {
        QFile file(path(name));
        return file.open(QIODevice::ReadOnly) ? file.readAll() : "(unreadable)";
    }

    QString link(const QString& name, const QString& target) const
    {
        demand(Ability::Links);
        QDir().mkpath(QFileInfo(path(name)).path());
        if (!QFile::link(path(target), path(name)))
            qFatal("Could not link %s", qPrintable(name));
        return path(name);
    }

    QStringList names(const QString& folder) const
    {
        return QDir(path(folder)).entryList(QDir::AllEntries | QDir::Hidden | QDir::System | QDir::NoDotAndDotDot);
    }

    BlobStore blobs() const { return BlobStore(path("blobs")); }

    std::shared_ptr<Workspace> workspace(const SnapshotLimits& limits = {}) const
    {
        return Workspace::open(path("work"), path("state"), blobs(), limits).value();
    }

private:
    QTemporaryDir m_folder;
};

/// The changes that `code` makes, as one run.
template <typename Code>
WorkspaceChanges changesOf(Workspace& workspace, const Code& code)
{
    if (const auto begun = workspace.beginRun(); !begun)
        qFatal("%s", qPrintable(begun.error()));
    code();
    return workspace.endRun().value();
}

/// Each change as "added path" and the like.
inline QStringList listed(const WorkspaceChanges& changes)
{
    const QStringList kinds{"added ", "modified ", "deleted "};
    QStringList lines;
    for (const FileChange& change : changes.files)
        lines << kinds[static_cast<int>(change.kind)] + change.file.path;
    return lines;
}

} // namespace retort::testing
