#pragma once

#include "core/features/export/chat_export.h"
#include "core/session/chat_folders.h"

namespace retort {

/// As writeExport, in the background, after sandboxes have drawn the charts that lack a picture and set the formulas.
QFuture<Result<QStringList>> writeCompleteExport(const ChatInfo& chat, const ChatLog& log, const ChatFolders& folders,
                                                 ExportFormat format, const QString& path, DataReader& reader,
                                                 QObject* owner);

} // namespace retort
