#include "core/base/sha256.h"

#include <QCryptographicHash>
#include <QThreadStorage>

namespace retort {

QByteArray sha256(QByteArrayView bytes)
{
    // Never destroyed, as threads may end after static objects do.
    static auto* const hashes = new QThreadStorage<QCryptographicHash*>;
    if (!hashes->hasLocalData())
        hashes->setLocalData(new QCryptographicHash(QCryptographicHash::Sha256));
    QCryptographicHash& hash = *hashes->localData();
    hash.reset();
    hash.addData(bytes);
    return hash.result();
}

} // namespace retort
