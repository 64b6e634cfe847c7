#pragma once

#include "core/base/async.h"
#include "core/chat/chat_log.h"
#include "core/runtime/pages/page_pictures.h"
#include "core/session/chat_folders.h"

namespace retort {

/// Gives the pages of a run that has just ended their pictures, and tells the model of those that could not be drawn.
class RunPictures : public QObject {
    Q_OBJECT

public:
    RunPictures(PagePictures& pictures, RunResult result, QObject* parent);

    static bool areWanted(const RunResult& result);

    /// With the pictures so far.
    const RunResult& result() const { return m_result; }

signals:
    /// Every page was tried, or the time for it is over.
    void finished();

private:
    void note(qsizetype item, const Result<PagePicture>& picture);
    void hint(const QString& text, bool hasValues = false);

    RunResult m_result;
};

/// The log, with the pictures that were taken of its pages after their runs.
ChatLog withLatePictures(const ChatLog& log, const BlobStore& blobs);
/// Takes those that are still missing first, if the renderer is installed.
QFuture<ChatLog> withAllPictures(const ChatLog& log, const ChatFolders& folders, QObject* owner);

} // namespace retort
