#include "core/session/chosen_folder.h"

#include "core/base/platform/folder_handle.h"

#include <QDateTime>
#include <QDir>
#include <QSaveFile>
#include <QTimeZone>

namespace retort {
namespace {

/// A new folder often gets the number of one that was just removed, but not its time of birth.
QByteArray identityOf(const QString& path)
{
    const QFileInfo folder(path);
    const auto status = folder.isDir()
                            ? FolderHandle::open(folder.canonicalFilePath()).and_then([](const FolderHandle& opened) {
                                  return opened.status(".");
                              })
                            : failure(QString());
    if (!status)
        return {};
    const QDateTime born = folder.birthTime(QTimeZone::UTC);
    return QByteArray::number(status->inode) + ' ' + QByteArray::number(born.isValid() ? born.toMSecsSinceEpoch() : 0);
}

} // namespace

ChosenFolder::ChosenFolder(QString path, const QString& chatFolder)
    : m_path(std::move(path)), m_recordFile(chatFolder + "/folder-identity")
{
    constexpr qint64 longestRecord = 100;
    if (QFile record(m_recordFile); record.open(QIODevice::ReadOnly))
        m_identity = m_saved = record.read(longestRecord);
}

bool ChosenFolder::isLost() const
{
    return !m_identity.isEmpty() && identityOf(m_path) != m_identity;
}

QString ChosenFolder::describeLoss() const
{
    return (QFileInfo::exists(m_path) ? tr("The folder %1 has been replaced by another.")
                                      : tr("The folder %1 has been renamed, moved or removed."))
               .arg(QDir::toNativeSeparators(m_path)) +
           ' ' + tr("No code runs until you choose the folder for this chat.");
}

void ChosenFolder::note()
{
    m_identity = identityOf(m_path);
}

Result<> ChosenFolder::save()
{
    if (m_saved == m_identity)
        return {};
    QDir().mkpath(QFileInfo(m_recordFile).path());
    QSaveFile record(m_recordFile);
    if (!record.open(QIODevice::WriteOnly) || record.write(m_identity) < 0 || !record.commit())
        return failure(tr("Cannot write %1: %2").arg(m_recordFile, record.errorString()));
    m_saved = m_identity;
    return {};
}

} // namespace retort
