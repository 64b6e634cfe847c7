#include "core/runtime/services/databases/stored_results.h"

#include <QDir>
#include <QRegularExpression>
#include <QSet>
#include <QUuid>

namespace retort {
namespace {

constexpr qint64 leastBytesShared = 256 << 10;
constexpr qint64 bytesComparedAtOnce = 1 << 20;

bool haveSameBytes(const QString& onePath, const QString& otherPath)
{
    QFile one(onePath);
    QFile other(otherPath);
    if (!one.open(QIODevice::ReadOnly) || !other.open(QIODevice::ReadOnly))
        return false;
    while (!one.atEnd()) {
        const QByteArray piece = one.read(bytesComparedAtOnce);
        if (piece.isEmpty() || piece != other.read(bytesComparedAtOnce))
            return false;
    }
    return other.atEnd();
}

} // namespace

QString StoredResults::newName() const
{
    QDir().mkpath(m_folder);
    return QUuid::createUuid().toString(QUuid::Id128) + ".arrows";
}

QString StoredResults::pathOf(const QString& name) const
{
    static const QRegularExpression form(R"(\A[0-9a-f]{32}\.arrows\z)");
    return !m_folder.isEmpty() && name.contains(form) ? m_folder + '/' + name : QString();
}

void StoredResults::shareRepeats(QList<QueryUse>& uses) const
{
    QSet<QString> fresh;
    for (const QueryUse& use : std::as_const(uses)) {
        if (!use.address.isEmpty() && QFileInfo(pathOf(use.result)).size() >= leastBytesShared)
            fresh << use.result;
    }
    QMultiHash<qint64, QString> bySize;
    for (const QFileInfo& file : fresh.isEmpty() ? QFileInfoList() : QDir(m_folder).entryInfoList(QDir::Files)) {
        if (!fresh.contains(file.fileName()))
            bySize.insert(file.size(), file.fileName());
    }
    for (QueryUse& use : uses) {
        if (!fresh.contains(use.result))
            continue;
        const QString path = pathOf(use.result);
        const qint64 size = QFileInfo(path).size();
        const QStringList alike = bySize.values(size);
        const auto same =
            std::ranges::find_if(alike, [&](const QString& name) { return haveSameBytes(path, pathOf(name)); });
        if (same != alike.end() && QFile::remove(path))
            use.result = *same;
        else
            bySize.insert(size, use.result);
    }
}

} // namespace retort
