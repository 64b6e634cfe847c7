#include "core/data/reader_scratch.h"

#include <QTemporaryDir>
#include <QThreadPool>

#include <filesystem>

namespace retort {
namespace {

void removeFolder(const QString& path)
{
    // Unlike QDir's, this cannot be led elsewhere by a link that appears meanwhile.
    std::error_code ignored;
    std::filesystem::remove_all(QDir(path).filesystemPath(), ignored);
}

void removeAbandoned(const QString& parentFolder)
{
    const QDateTime tooYoungToBeLocked = QDateTime::currentDateTime().addSecs(-60);
    for (const QFileInfo& folder : QDir(parentFolder).entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot)) {
        const Result<FolderHandle> handle = FolderHandle::open(folder.filePath());
        if (handle && folder.lastModified() < tooYoungToBeLocked && handle->tryLock())
            removeFolder(folder.filePath());
    }
}

} // namespace

Result<std::unique_ptr<ReaderScratch>> ReaderScratch::create(const QString& parentFolder)
{
    QDir().mkpath(parentFolder);
    QTemporaryDir folder(parentFolder + "/XXXXXX");
    const QString path = QFileInfo(folder.path()).canonicalFilePath();
    Result<FolderHandle> handle = folder.isValid() ? FolderHandle::open(path) : failure(folder.errorString());
    if (!handle)
        return failure(tr("No folder could be made in %1: %2.").arg(parentFolder, handle.error()));
    handle->tryLock();
    folder.setAutoRemove(false);
    return std::unique_ptr<ReaderScratch>(new ReaderScratch(path, std::move(*handle)));
}

ReaderScratch::~ReaderScratch()
{
    QThreadPool::globalInstance()->start([path = m_path] {
        removeFolder(path);
        removeAbandoned(QFileInfo(path).path());
    });
}

} // namespace retort
