#include "core/features/export/complete_export.h"

#include "core/session/run_pictures.h"

#include <QtConcurrentRun>

namespace retort {

QFuture<Result<QStringList>> writeCompleteExport(const ChatInfo& chat, const ChatLog& log, const ChatFolders& folders,
                                                 ExportFormat format, const QString& path, DataReader& reader,
                                                 QObject* owner)
{
    const QFuture<WebFormulas> typeset = format == ExportFormat::Html
                                             ? WebFormulas::of(log, reader, chat.settings.sandboxChoice(), owner)
                                             : readyFuture(WebFormulas());
    return chain(withAllPictures(log, folders, owner), owner, [=](const ChatLog& pictured) {
        return chain(typeset, owner, [=](const WebFormulas& formulas) {
            return QtConcurrent::run(
                writeExport,
                ExportSource{chat, pictured, BlobStore(folders.blobs()), StoredResults(folders.results), formulas},
                format, path);
        });
    });
}

} // namespace retort
