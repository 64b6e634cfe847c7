#pragma once

#include "core/chat/chat_log.h"

namespace retort {

/// What "Remember this" offers to keep, for the user to change.
struct MemoryDraft {
    QString text;
    // For a skill.
    QString name;
    QString description;
    bool isCode = false;

    /// Of a message, a reply or a cell.
    static MemoryDraft of(const ChatLog& log, EntryId id);
};

} // namespace retort
