#include "ui/panes/output/disk_version.h"

#include "core/files/browsing.h"
#include "core/files/content_kind.h"
#include "core/files/edited_text.h"

#include <QtConcurrentRun>

namespace retort {
namespace {

constexpr qint64 largestKeptUnasked = 100 << 20;

} // namespace

DiskVersion::DiskVersion(QWidget& view, const QString& workspace, BlobStore blobs)
    : m_workspace(workspace), m_blobs(std::move(blobs)), m_watch(view, workspace)
{
    connect(&m_watch, &FileWatch::changed, this, &DiskVersion::onStatus);
}

DiskVersion::~DiskVersion()
{
    *m_isStopped = true;
}

void DiskVersion::stopKeeping()
{
    m_keeping.cancel();
    *std::exchange(m_isStopped, std::make_shared<std::atomic<bool>>(false)) = true;
}

void DiskVersion::follow(const QString& path, const QString& likelyHash)
{
    stopKeeping();
    m_state = State::Unknown;
    m_file = {path};
    m_likelyHash = likelyHash;
    m_watch.watch(path);
}

void DiskVersion::keepLarge()
{
    m_state = State::Unknown;
    keep();
    emit changed();
}

void DiskVersion::onStatus(const std::optional<FileStatus>& status)
{
    stopKeeping();
    if (status && status->size <= largestKeptUnasked)
        return keep();
    m_state = status ? State::Large : State::Gone;
    m_file = {m_file.path, {}, status ? status->size : 0};
    emit changed();
}

void DiskVersion::keep()
{
    const auto keeping = QtConcurrent::run(
        [workspace = m_workspace, path = m_file.path, blobs = m_blobs, likely = m_likelyHash, isStopped = m_isStopped] {
            return keepCurrentVersion(workspace, path, blobs, likely, [&] { return isStopped->load(); })
                .transform([&](const FileVersion& file) {
                    const Result<QByteArray> start = blobs.read(file.hash, kindSampleBytes);
                    return std::pair(file, file.size <= largestEditedFile && start && !start->startsWith("%PDF-") &&
                                               asText(*start).has_value());
                });
        });
    whenDone(keeping, m_keeping.renew(), [this](const Result<std::pair<FileVersion, bool>>& kept) {
        m_state = kept ? State::Kept : State::Unreadable;
        m_problem = kept ? QString() : kept.error();
        std::tie(m_file, m_isEditable) = kept.value_or(std::pair(FileVersion{m_file.path}, false));
        emit changed();
    });
}

} // namespace retort
