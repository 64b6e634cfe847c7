#pragma once

#include <QByteArray>

namespace retort {

/// For many small inputs, in the place of QCryptographicHash::hash, which sets OpenSSL up anew for each.
QByteArray sha256(QByteArrayView bytes);

} // namespace retort
