#pragma once

#include "core/chat/chat_log.h"
#include "core/files/blob_store.h"

#include <QMap>
#include <QSet>

namespace retort {

/// A branch's files by path, sorted into those that its code started from and those that it made.
struct ChatFiles {
    /// As they first were: attached, in the folder from the start, or put there between runs.
    QMap<QString, FileVersion> inputs;
    /// Those that an export has to bring along, because no code in it makes them again.
    QMap<QString, FileVersion> leftBehind;
    /// As they last were.
    QMap<QString, FileVersion> results;
    QSet<QString> deleted;
    QMap<QString, Attachment> attached;

    /// Of the runs that still count. Blocks.
    static ChatFiles of(const ChatLog& log, const BlobStore& blobs);

    /// Those that were attached, or that such a run may have read or has changed.
    QList<FileVersion> usedInputs(const ChatLog& log) const;
};

} // namespace retort
