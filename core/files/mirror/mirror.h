#pragma once

#include "core/files/mirror/far_side.h"
#include "core/files/mirror/local_tree.h"
#include "core/files/mirror/mirror_progress.h"

namespace retort {

/// Keeps the workspace and the folder of one sandbox alike. It holds what lasts from one copy to the next.
/// Calls block, so make them off the GUI thread, one at a time. The guest's mirror.py has the rules.
class Mirror {
    Q_DECLARE_TR_FUNCTIONS(Mirror)

public:
    struct Report {
        QString note;  ///< What was left out, and why.
        QString error; ///< Why the code should not run.
        QString fault; ///< Why the sandbox is of no more use.
    };

    Mirror(const QString& folder, const MirrorLimits& limits, MirrorWire& wire, MirrorProgress::Show progress);

    /// The next copy makes the far side like this folder.
    void setFolder(const QString& folder)
    {
        m_tree.setFolder(folder);
        m_ownRepositories.clear();
    }
    Report copyIn();
    Report copyBack();

private:
    Report conclude(const QString& heading);

    MirrorLimits m_limits;
    MirrorProgress::Show m_progress;
    LocalTree m_tree;
    MirrorNotes m_notes;
    FarSide m_farSide;
    QSet<QByteArray> m_ownRepositories;
};

} // namespace retort
