#pragma once

#include "core/session/rerun.h"

namespace retort {

/// A stored chat as it is now, and how its code is to run again.
struct ReplayPlan {
    /// With the chat's own settings, except that nothing is unconfined unless that is asked for again.
    ReplayPlan(const ChatInfo& info, ChatLog branch, ChatFolders chatFolders);

    ChatInfo chat;
    ChatLog log;
    ChatFolders folders;
    ChatSettings settings; ///< For this time.
    QStringList hosts;     ///< Code reaches these and no others.
    QList<RerunStep> steps;
    QStringList leftOut;    ///< A sentence for each cell that ran and is not among the steps.
    qsizetype cutShort = 0; ///< How many of those did not finish, and so cannot be compared.
    bool isScript = false;  ///< Its one step is an exported script.

    bool isConfined() const;
    /// What the steps took the first time.
    double seconds() const;
    /// The folder of the installed packages that go with `settings`.
    QString packages() const;
    /// Why the code may not run with `settings`.
    Result<> check() const;
    /// Sentences on what may have made this step come out differently.
    QStringList likelyCauses(const RerunStep& step) const;
};

} // namespace retort
