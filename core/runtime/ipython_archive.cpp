#include "core/runtime/ipython_archive.h"

#include "core/base/folders.h"

#include <QFile>
#include <QResource>

namespace retort::ipythonArchive {

QString version()
{
    const QByteArray lock = QResource(":/pins/requirements.lock").uncompressedData();
    const QByteArrayView pin = "\nipython==";
    const QByteArray line = lock.mid(lock.indexOf(pin) + pin.size(), 40);
    return QString::fromLatin1(line.simplified()).section(' ', 0, 0);
}

QByteArray pieceAt(qint64 offset)
{
    constexpr qint64 pieceBytes = 512 << 10;
    QStringList places = folders::helpers();
    places << places.first() + "/../Resources"; // A Mac's app may have only code beside its program.
    for (const QString& place : std::as_const(places)) {
        if (QFile file(place + "/retort-ipython.zip"); file.open(QIODevice::ReadOnly))
            return file.seek(offset) ? file.read(pieceBytes) : QByteArray();
    }
    return {};
}

} // namespace retort::ipythonArchive
