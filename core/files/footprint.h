#pragma once

#include "core/files/file_version.h"
#include "core/files/mentions.h"

#include <QSet>

namespace retort {

/// Which paths of the workspace one run touched, going by what its interpreter saw and by what its code names.
/// Code can mislead it, so it serves the user's convenience and guards nothing.
class Footprint {
public:
    /// What else is known about the time of the run.
    struct Setting {
        bool isUsersFolder = true;      ///< Other programs seldom write in a chat's own.
        std::optional<qint64> lastSeen; ///< Of a run that Retort did not see end, as PathState::modified.
    };

    Footprint(const QString& code, bool isShell, FileUse use);

    bool mayHaveRead(const QString& path) const;

    /// Sorts out the changes of the time of the run. The result has `others` and `doubtful`, and no `written`.
    FileUse attribute(const QList<PathChange>& changes, const Setting& setting) const;

private:
    enum class Author { Run, Unknown, Other };

    Author authorOf(const PathChange& change, const Mentions& unexplained, const QSet<QString>& comeOrGone) const;

    FileUse m_use;
    bool m_isShell;
    Mentions m_mentions;
    QSet<QString> m_read;
    QSet<QString> m_written;
    QSet<QString> m_trees;
};

} // namespace retort
