#include "core/workspace/stat_index.h"

#include <QDataStream>
#include <QSaveFile>

namespace retort {
namespace {

constexpr auto streamVersion = QDataStream::Qt_6_8;

QString identity(const QString& path, const FileStatus& status)
{
    return QString("%1 %2 %3 %4 ")
               .arg(status.inode)
               .arg(status.size)
               .arg(status.modified.count())
               .arg(status.changed.count()) +
           path;
}

} // namespace

StatIndex StatIndex::load(const QString& file)
{
    QFile input(file);
    if (!input.open(QIODevice::ReadOnly))
        return {};
    QDataStream stream(&input);
    stream.setVersion(streamVersion);
    StatIndex index;
    while (!stream.atEnd()) {
        QString key;
        QString hash;
        if ((stream >> key >> hash).status() != QDataStream::Ok)
            return {};
        index.m_hashByIdentity.insert(key, hash);
    }
    return index;
}

void StatIndex::save(const QString& file) const
{
    QSaveFile output(file);
    if (!output.open(QIODevice::WriteOnly))
        return;
    QDataStream stream(&output);
    stream.setVersion(streamVersion);
    for (const auto& [key, hash] : m_hashByIdentity.asKeyValueRange())
        stream << key << hash;
    output.commit();
}

QString StatIndex::hashOf(const QString& path, const FileStatus& status) const
{
    return m_hashByIdentity.value(identity(path, status));
}

void StatIndex::remember(const QString& path, const FileStatus& status, const QString& hash)
{
    m_hashByIdentity.insert(identity(path, status), hash);
}

} // namespace retort
