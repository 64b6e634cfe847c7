#pragma once

#include "core/chat/chat_log.h"

namespace retort {

class ChatSession;

/// What there is to show of a cell that is an edit. All is empty for code.
struct EditListing {
    QString diff;    ///< Against the files while it waits for the user, and what it did once it is applied.
    QString instead; ///< Why there is no diff, as a sentence.

    /// `text` is the version that is shown.
    static EditListing of(const ChatSession& session, const Cell& cell, const QString& text);
    /// What the user must have seen to approve the cell.
    QString diffOr(const QString& text) const { return diff.isEmpty() ? text : diff; }
};

} // namespace retort
