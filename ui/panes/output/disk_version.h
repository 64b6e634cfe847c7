#pragma once

#include "core/files/blob_store.h"
#include "core/files/file_version.h"
#include "ui/viewers/file_watch.h"

#include <atomic>

namespace retort {

/// Keeps what one file of the workspace holds now in the store of versions, where previews read it, and does so again
/// when the file changes.
class DiskVersion : public QObject {
    Q_OBJECT

public:
    enum class State { Unknown, Gone, Large, Unreadable, Kept };

    /// It works only while `view` is shown.
    DiskVersion(QWidget& view, const QString& workspace, BlobStore blobs);
    ~DiskVersion() override;

    /// Giving the hash that it is likely to have saves time.
    void follow(const QString& path, const QString& likelyHash);
    /// A large file is copied only when the user asks for it.
    void keepLarge();

    State state() const { return m_state; }
    /// It has a hash only when Kept.
    const FileVersion& file() const { return m_file; }
    bool isEditable() const { return m_state == State::Kept && m_isEditable; }
    /// When Unreadable.
    const QString& problem() const { return m_problem; }

signals:
    void changed();

private:
    void onStatus(const std::optional<FileStatus>& status);
    void keep();
    void stopKeeping();

    QString m_workspace;
    BlobStore m_blobs;
    FileWatch m_watch;
    State m_state = State::Unknown;
    FileVersion m_file;
    QString m_likelyHash;
    QString m_problem;
    bool m_isEditable = false;
    Latest m_keeping;
    std::shared_ptr<std::atomic<bool>> m_isStopped = std::make_shared<std::atomic<bool>>(false);
};

} // namespace retort
