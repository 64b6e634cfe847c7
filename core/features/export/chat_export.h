#pragma once

#include "core/chat/chat_store.h"
#include "core/features/export/web_formulas.h"
#include "core/files/blob_store.h"
#include "core/files/secret_mask.h"
#include "core/runtime/services/databases/stored_results.h"

namespace retort {

enum class ExportFormat { Notebook, Markdown, Html, Script, Zip };

/// Also the files' endings.
inline const EnumNames<ExportFormat> exportFormatNames{{"ipynb", "md", "html", "py", "zip"}};

/// A copy of a chat, which any thread may export. Of `info`, only the title and the date are written.
struct ExportSource {
    ChatInfo info;
    ChatLog log;
    BlobStore blobs;
    StoredResults results{};
    WebFormulas formulas{}; ///< A web page shows any other as its source.
};

/// Blocks. The values of the credential files that are in the chat's folders now.
SecretMask secretsOf(const ChatInfo& chat);
/// Blocks. With those masked, also in its code and messages.
ExportSource withoutSecrets(ExportSource chat);

/// Blocks. The target is replaced whole or not at all. Returns sentences on what had to be left out.
/// A zip from here says that its script was not replayed: see core/features/replay/proven_export.h.
Result<QStringList> writeExport(const ExportSource& chat, ExportFormat format, const QString& path);

/// Blocks. The target is replaced whole or not at all.
Result<> saveExported(const QByteArray& content, const QString& path);

/// A file name made from the title.
QString fileNameFor(const QString& title, const QString& ending);
QString exportFileName(const ChatInfo& chat, ExportFormat format);

} // namespace retort
