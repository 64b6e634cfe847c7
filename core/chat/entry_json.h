#pragma once

#include "core/base/enum_names.h"
#include "core/chat/entry.h"

namespace retort {

inline const EnumNames<OutputItem::Kind> outputKindNames{{"text", "table", "image", "markdown", "math", "html"}};
inline const EnumNames<RunStatus> statusNames{
    {"ok", "error", "timeout", "interrupted", "declined", "skipped", "blocked"}};
inline const EnumNames<ToolUse::Outcome> toolUseNames{{"ok", "failed", "refused", "cancelled"}};
inline const EnumNames<QueryUse::Outcome> queryUseNames{
    {"ok", "failed", "refused", "declined", "cancelled", "unknown"}};
inline const EnumNames<FileChange::Kind> changeNames{{"added", "modified", "deleted"}};
inline const EnumNames<Contact::Outcome> contactNames{{"allowed", "refused", "blocked", "unanswered", "failed"}};

/// The stored form of an entry. It is a released format: add fields, never rename them.
JsonObject toJson(const EntryBody& body);
std::optional<EntryBody> entryBodyFromJson(const JsonObject& json);

} // namespace retort
