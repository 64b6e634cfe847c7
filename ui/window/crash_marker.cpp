#include "ui/window/crash_marker.h"

#include <QDir>
#include <QUuid>

namespace retort {

CrashMarker::CrashMarker(const QString& dataFolder)
    : m_folder(dataFolder + "/windows"), m_path(m_folder + '/' + QUuid::createUuid().toString(QUuid::Id128) + ".chat"),
      m_lock(m_path + ".lock")
{
    if (QDir().mkpath(m_folder))
        m_lock.tryLock();
}

CrashMarker::~CrashMarker()
{
    QFile::remove(m_path);
}

void CrashMarker::setChat(const QString& id)
{
    if (QFile file(m_path); m_lock.isLocked() && file.open(QIODevice::WriteOnly))
        file.write(id.toUtf8());
}

std::optional<QString> CrashMarker::takeCrashedChat()
{
    std::optional<QString> id;
    for (const QFileInfo& marker : QDir(m_folder).entryInfoList({"*.chat"}, QDir::Files, QDir::Time | QDir::Reversed)) {
        QLockFile lock(marker.filePath() + ".lock");
        lock.setStaleLockTime(0);
        if (QFile file(marker.filePath()); lock.tryLock() && file.open(QIODevice::ReadOnly)) {
            id = QString::fromUtf8(file.read(100));
            file.remove();
        }
    }
    return id;
}

} // namespace retort
