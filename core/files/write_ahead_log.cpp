// SQLite has no call for this. The format is in its "Database File Format", section 4.

#include "core/files/write_ahead_log.h"

#include "core/files/content.h"

#include <QFile>
#include <QMap>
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

/// None for a header that is not sound.
std::optional<RunningSum> sumOfHeader(const QByteArray& header)
{
    RunningSum sum{.bigEndian = (numberAt(header, 0) & 1) != 0};
    sum.add(QByteArrayView(header).first(24));
    const bool isSound =
        (numberAt(header, 0) & ~1U) == magic && numberAt(header, 8) <= maxPageSize && sum.isStoredAt(header, 24);
    return isSound ? std::optional(sum) : std::nullopt;
}

// The file is used over and over, and each round marks its frames with a new salt.
bool isCurrent(const QByteArray& frame, const QByteArray& header)
{
    return frame.sliced(8, 8) == header.sliced(16, 8);
}

bool addFrame(const QByteArray& frame, const QByteArray& header, RunningSum& sum)
{
    sum.add(QByteArrayView(frame).first(8));
    sum.add(QByteArrayView(frame).sliced(frameHeaderSize));
    return isCurrent(frame, header) && sum.isStoredAt(frame, 16);
}

/// Lays the pages of whole transactions over the target. False if that could not be written.
bool applyCommits(QFile& log, const QByteArray& header, QFile& target)
{
    std::optional<RunningSum> sum = header.size() == headerSize ? sumOfHeader(header) : std::nullopt;
    if (!sum)
        return true;
    const qint64 pageSize = numberAt(header, 8);
    const qint64 largest = target.size() + log.size();
    QMap<qint64, qint64> committed; // From a page's place in the database to that in the log.
    QMap<qint64, qint64> pending;
    qint64 size = target.size();
    log.seek(headerSize);
    for (QByteArray frame = log.read(frameHeaderSize + pageSize);
         frame.size() == frameHeaderSize + pageSize && addFrame(frame, header, *sum);
         frame = log.read(frameHeaderSize + pageSize)) {
        pending.insert((qint64(numberAt(frame, 0)) - 1) * pageSize, log.pos() - pageSize);
        if (const qint64 pages = numberAt(frame, 4); pages > 0) {
            committed.insert(std::exchange(pending, {}));
            size = pages * pageSize;
        }
    }
    if (size > 2 * largest)
        return false;
    for (const auto& [place, inLog] : committed.asKeyValueRange()) {
        if (place >= 0 && place < size &&
            !(log.seek(inLog) && target.seek(place) && target.write(log.read(pageSize)) == pageSize))
            return false;
    }
    return target.resize(size);
}

bool copyAll(QFile& source, QFile& target)
{
    constexpr qint64 piece = 1 << 20;
    if (!source.seek(0) || !target.resize(0) || !target.seek(0))
        return false;
    for (QByteArray bytes = source.read(piece); !bytes.isEmpty(); bytes = source.read(piece)) {
        if (target.write(bytes) != bytes.size())
            return false;
    }
    return target.flush();
}

std::optional<qint64> placeOfDamage(const QString& path)
{
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        return std::nullopt;
    const QByteArray header = file.read(headerSize);
    if (header.size() < headerSize || file.atEnd())
        return std::nullopt;
    std::optional<RunningSum> sum = sumOfHeader(header);
    if (!sum)
        return 0;

    const qsizetype frameSize = frameHeaderSize + numberAt(header, 8);
    std::optional<qint64> firstBad;
    for (QByteArray frame = file.read(frameSize); frame.size() == frameSize; frame = file.read(frameSize)) {
        if (const bool commits = numberAt(frame, 4) != 0; firstBad && commits && isCurrent(frame, header))
            return firstBad;
        if (!firstBad && !addFrame(frame, header, *sum))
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

bool hasRowsInLog(const QString& database)
{
    const Result<OpenFile> log = openWithoutLinks(database + "-wal");
    if (!log || log->status.size <= headerSize)
        return false;
    const Result<OpenFile> file = openWithoutLinks(database);
    return file && file->file->read(16).startsWith("SQLite format 3");
}

Result<> copyWithLog(const QString& database, QFile& target)
{
    constexpr int attempts = 5;
    const auto headerOfLog = [&] {
        const Result<OpenFile> log = openWithoutLinks(database + "-wal");
        return log ? log->file->read(headerSize) : QByteArray();
    };
    for (int attempt = 0; attempt < attempts; ++attempt) {
        const QByteArray header = headerOfLog();
        const Result<OpenFile> file = openWithoutLinks(database);
        if (!file)
            return failure(file.error() + '.');
        const bool copied = copyAll(*file->file, target);
        const Result<OpenFile> log = openWithoutLinks(database + "-wal");
        const bool written = copied && (!log || applyCommits(*log->file, header, target)) && target.flush();
        // Until the log starts a new round, every page that a writer changes in the database is in the log too.
        if (headerOfLog() != header)
            continue;
        if (written)
            return {};
        return failure(QCoreApplication::translate("WriteAheadLog", "Its -wal file could not be merged: %1")
                           .arg(describeError(target)));
    }
    return failure(QCoreApplication::translate("WriteAheadLog", "Another program keeps rewriting it. Try again."));
}

} // namespace retort
