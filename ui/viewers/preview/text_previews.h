#pragma once

#include "core/files/blob_store.h"
#include "core/files/file_version.h"
#include "ui/viewers/preview/preview.h"

namespace retort {

class ChatSession;
class FileActions;

/// Is given the address of a link that the user follows.
using LinkFollower = std::function<void(const QString& address)>;

/// `ending` chooses the highlighting.
Preview* textPreview(const QString& text, const QString& ending);
Preview* markdownPreview(const ChatSession& session, const QString& markdown, const LinkFollower& follow);
Preview* htmlPreview(FileActions& files, const FileVersion& file, const LinkFollower& follow);
Preview* changesPreview(const BlobStore& blobs, const FileVersion& before, const FileVersion& after);

} // namespace retort
