#include "ui/viewers/file_watch.h"

#include "core/files/browsing.h"

#include <QEvent>
#include <QWidget>
#include <QtConcurrentRun>

namespace retort {

DiskClock::DiskClock(QWidget& view)
{
    constexpr int pauseMs = 500;
    view.installEventFilter(this);
    connect(this, &QTimer::timeout, this, [this] { setInterval(pauseMs); });
}

bool DiskClock::eventFilter(QObject*, QEvent* event)
{
    if (event->type() == QEvent::Show)
        start(0);
    else if (event->type() == QEvent::Hide)
        stop();
    return false;
}

FileWatch::FileWatch(QWidget& view, QString workspace) : m_clock(view), m_workspace(std::move(workspace))
{
    connect(&m_clock, &QTimer::timeout, this, &FileWatch::look);
}

void FileWatch::watch(const QString& path)
{
    m_path = path;
    m_hasTold = m_isLooking = false;
    m_looking.cancel();
    if (m_clock.isActive())
        look();
}

void FileWatch::look()
{
    if (m_path.isEmpty() || std::exchange(m_isLooking, true))
        return;
    whenDone(QtConcurrent::run(statusInWorkspace, m_workspace, m_path), m_looking.renew(),
             [this](const std::optional<FileStatus>& status) {
                 m_isLooking = false;
                 const bool isStill = std::exchange(m_seen, status) == status;
                 if (std::exchange(m_hasTold, true) && (!isStill || status == m_told))
                     return;
                 m_told = status;
                 emit changed(status);
             });
}

} // namespace retort
