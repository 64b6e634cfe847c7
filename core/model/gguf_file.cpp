#include "core/model/gguf_file.h"

#include "core/platform/system.h"

#include <QCoreApplication>
#include <QFile>
#include <QFileInfo>
#include <QLocale>
#include <QtEndian>

namespace retort {
namespace {

// The default model's cache for this many tokens takes 1.2 GB, which an 8 GB laptop can spare.
constexpr int usualContextTokens = 8192;

// Converters write the model's shape before its vocabulary, which is what makes a header large.
constexpr qint64 examinedBytes = 256 << 10;

Result<QByteArray> readHead(const QString& path)
{
    QFile file(path);
    if (!QFileInfo(path).isFile() || !file.open(QIODevice::ReadOnly)) {
        return failure(QCoreApplication::translate("retort::GgufFile",
                                                   "Cannot read the model file %1. Check its name and permissions.")
                           .arg(path));
    }
    return file.read(examinedBytes);
}

} // namespace

int localContextTokens(const QString& file)
{
    // The end of the key ARCHITECTURE.context_length, then the type code of a 32-bit number.
    const QByteArray marker = QByteArrayLiteral(".context_length\x04\0\0\0");
    const QByteArray head = readHead(file).value_or(QByteArray());
    const qsizetype position = head.indexOf(marker);
    const QByteArray value = position < 0 ? QByteArray() : head.mid(position + marker.size(), 4);
    const qint32 trained = value.size() == 4 ? qFromLittleEndian<qint32>(value.constData()) : 0;
    return trained > 0 ? std::min(trained, usualContextTokens) : usualContextTokens;
}

Result<> checkGgufFile(const QString& file)
{
    const Result<QByteArray> head = readHead(file);
    if (!head)
        return failure(head.error());
    if (!head->startsWith("GGUF")) {
        return failure(QCoreApplication::translate("retort::GgufFile",
                                                   "%1 is not a GGUF model. Choose a .gguf file, or download it again.")
                           .arg(file));
    }
    return {};
}

QString memoryWarning(qint64 modelBytes)
{
    constexpr qint64 contextAndSystemBytes = qint64(3) << 30;
    const qint64 needed = modelBytes + contextAndSystemBytes;
    const qint64 memory = platform::physicalMemory();
    if (memory <= 0 || memory >= needed)
        return {};
    return QCoreApplication::translate("retort::GgufFile",
                                       "This model needs about %1 of memory and this computer has %2, so it may be "
                                       "very slow or fail to start. A smaller model or a hosted one will do better.")
        .arg(QLocale().formattedDataSize(needed, 1, QLocale::DataSizeSIFormat),
             QLocale().formattedDataSize(memory, 1, QLocale::DataSizeSIFormat));
}

} // namespace retort
