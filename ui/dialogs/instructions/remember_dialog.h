#pragma once

#include "core/chat/entry.h"

#include <functional>

class QWidget;

namespace retort {

class ChatSession;

/// Drafts an addition to the standing instructions from a message or a cell, which the user changes and approves.
/// `onKept` gets a few words on where it went.
void rememberEntry(ChatSession& session, EntryId entry, QWidget* parent,
                   const std::function<void(const QString&)>& onKept);

} // namespace retort
