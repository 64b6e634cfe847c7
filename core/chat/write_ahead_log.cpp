// SQLite has no call for this. The format is in its "Database File Format", section 4.

#include "core/chat/write_ahead_log.h"

#include <QFile>
#include <QtEndian>

#include <optional>

namespace retort {
namespace {

constexpr qsizetype headerSize = 32;
constexpr qsizetype frameHeaderSize = 24;
constexpr quint32 magic = 0x377f0682;
constexpr quint32 maxPageSize = 65536;

quint32 numberAt(const QByteArray& bytes, qsizetype offset)
{
    return qFromBigEndian<quint32>(bytes.constData() + offset);
}

struct RunningSum {
    bool bigEndian = false;
    quint32 first = 0;
    quint32 second = 0;

    void add(QByteArrayView bytes)
    {
        const auto word = [&](qsizetype offset) {
            return bigEndian ? qFromBigEndian<quint32>(bytes.data() + offset)
                             : qFromLittleEndian<quint32>(bytes.data() + offset);
        };
        for (qsizetype offset = 0; offset + 8 <= bytes.size(); offset += 8) {
            first += word(offset) + second;
            second += word(offset + 4) + first;
        }
    }

    bool isStoredAt(const QByteArray& bytes, qsizetype offset) const
    {
        return first == numberAt(bytes, offset) && second == numberAt(bytes, offset + 4);
    }
};

std::optional<qint64> placeOfDamage(const QString& path)
{
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        return std::nullopt;
    const QByteArray header = file.read(headerSize);
    if (header.size() < headerSize || file.atEnd())
        return std::nullopt;
    const quint32 pageSize = numberAt(header, 8);
    RunningSum sum{.bigEndian = (numberAt(header, 0) & 1) != 0};
    sum.add(QByteArrayView(header).first(24));
    if ((numberAt(header, 0) & ~1U) != magic || pageSize > maxPageSize || !sum.isStoredAt(header, 24))
        return 0;

    const qsizetype frameSize = frameHeaderSize + pageSize;
    std::optional<qint64> firstBad;
    for (QByteArray frame = file.read(frameSize); frame.size() == frameSize; frame = file.read(frameSize)) {
        // The file is used over and over, and each round marks its frames with a new salt.
        const bool isCurrent = frame.sliced(8, 8) == header.sliced(16, 8);
        if (firstBad) {
            if (const bool commits = numberAt(frame, 4) != 0; commits && isCurrent)
                return firstBad;
            continue;
        }
        sum.add(QByteArrayView(frame).first(8));
        sum.add(QByteArrayView(frame).sliced(frameHeaderSize));
        if (!isCurrent || !sum.isStoredAt(frame, 16))
            firstBad = file.pos();
    }
    return std::nullopt;
}

} // namespace

bool hasCommitsBehindDamage(const QString& path)
{
    // A writer that overtakes the reading looks like damage, but not twice in one place.
    const std::optional<qint64> place = placeOfDamage(path);
    return place && place == placeOfDamage(path);
}

} // namespace retort
