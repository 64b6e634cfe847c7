#pragma once

#include "core/base/async.h"
#include "core/base/platform/folder_handle.h"

#include <QTimer>

namespace retort {

/// Emits `timeout` when its widget is shown, and twice a second while it stays so. The disk is followed by looking,
/// since change notices follow links, miss network drives, and on Windows keep a folder from being renamed.
class DiskClock : public QTimer {
public:
    explicit DiskClock(QWidget& view);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
};

/// Follows one path of a workspace while a widget is shown.
class FileWatch : public QObject {
    Q_OBJECT

public:
    /// `workspace` is canonical.
    FileWatch(QWidget& view, QString workspace);

    /// `changed` follows once for what is there now. Empty to watch nothing.
    void watch(const QString& path);

signals:
    /// Not while the file is still being written. Nothing if it is gone.
    void changed(const std::optional<retort::FileStatus>& status);

private:
    void look();

    DiskClock m_clock;
    QString m_workspace;
    QString m_path;
    std::optional<FileStatus> m_seen;
    std::optional<FileStatus> m_told;
    bool m_hasTold = false;
    bool m_isLooking = false;
    Latest m_looking;
};

} // namespace retort
