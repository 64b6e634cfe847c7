#pragma once

#include "core/features/report/report_outline.h"
#include "core/session/chat_folders.h"

namespace retort {

/// What the user wants in a chat's report. It is kept with the chat, for the next report and for a run on new data.
struct ReportChoice {
    QString title;              ///< Empty for the chat's.
    QHash<QString, bool> ticks; ///< By ReportPart::key, where they are not the usual ones.
    bool withCode = false;
    bool withSources = false;

    bool includes(const ReportPart& part) const { return ticks.value(part.key, part.isUsual); }

    /// For a run of that chat on new data. Blocks.
    ReportChoice forNewData(const ExportSource& chat) const;

    /// The usual choice if none was kept.
    static ReportChoice read(const ChatFolders& chat);
    Result<> keep(const ChatFolders& chat) const;
};

} // namespace retort
