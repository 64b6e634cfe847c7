#include "core/mirror/mirror.h"

#include "core/base/text.h"
#include "core/workspace/snapshot.h"

#include <QLocale>

#include <ranges>

namespace retort {
namespace {

using Kind = MirrorEntry::Kind;

constexpr qint64 pieceSize = 64 << 10;
constexpr qsizetype maxPathBytes = 4096;
constexpr qsizetype maxNamedInNote = 10;
constexpr qsizetype maxTold = 100'000;
constexpr qint64 progressPeriodMs = 100;
// Well above what can be on its way when a copy is cancelled.
constexpr qint64 maxStaleBytes = 64 << 20;

bool isPlainPath(const QByteArray& path, qsizetype maxDepth)
{
    const QByteArrayList names = path.split('/');
    return path.size() <= maxPathBytes && !path.contains('\0') && names.size() <= maxDepth &&
           !names.contains(QByteArray()) && !names.contains(".") && !names.contains("..");
}

bool isRepository(const QByteArray& path)
{
    return LocalTree::nameOf(path).toLower() == ".git";
}

QString printable(const QString& text)
{
    return revealHidden(text.left(200)).simplified();
}

QString sizeText(qint64 bytes)
{
    return QLocale().formattedDataSize(bytes, 1);
}

MirrorEntry entryFrom(const QJsonObject& header)
{
    const QString kind = header["kind"].toString();
    const qint64 size = header["size"].toInteger();
    if (kind == "file" && size >= 0)
        return {Kind::File, size, header["hash"].toString().left(64).toLatin1(), header["executable"].toBool()};
    if (kind == "large")
        return {Kind::TooLarge, size};
    if (kind == "folder")
        return {Kind::Folder};
    return {kind == "special" ? Kind::Special : Kind::Unreadable};
}

} // namespace

Mirror::Mirror(const QString& folder, const MirrorLimits& limits, MirrorWire& wire, Progress progress)
    : m_limits(limits), m_wire(wire), m_progress(std::move(progress)),
      m_tree(folder, limits, [&wire] { return wire.isCancelled(); })
{
}

Mirror::Report Mirror::copyIn()
{
    const QString heading = tr("Not copied to the sandbox:");
    // A sandbox that is used again may have most files already.
    if ((m_wasCancelled && !awaitFarSide()) || (!m_knowsFarSide && !listFarSide()))
        return conclude(heading);
    const Result<LocalTree::Scan> local = m_tree.scan();
    if (!local)
        return {.error = local.error()};
    if (!m_wire.isCancelled())
        sendChanges(*local);
    return conclude(heading);
}

void Mirror::sendChanges(const LocalTree::Scan& local)
{
    for (const QByteArray& folder : local.partialFolders) {
        if (local.entries.value(folder).kind != Kind::Unreadable)
            leaveOut(folder.isEmpty() ? "." : folder, tooManyReason(m_limits.entries));
    }
    bool sentAny = false;
    for (const QByteArray& path : m_agreed.keys()) {
        // An outdated copy would mislead the code.
        const Kind kind = local.entries.value(path).kind;
        if (local.provesAbsent(path) || kind == Kind::Special || kind == Kind::TooLarge) {
            m_wire.send({{"type", "remove"}}, path);
            agree(path, {});
            sentAny = true;
        }
    }

    m_transfer = {tr("Copying files to the sandbox: %1 of %2, %3 of %4")};
    QByteArrayList files;
    for (const auto& [path, entry] : local.entries.asKeyValueRange()) {
        if (!entry.travels()) {
            leaveOut(path, whyItStays(entry));
        } else if (entry == m_agreed.value(path)) {
            continue;
        } else if (entry == m_far.value(path)) {
            agree(path, entry);
        } else if (entry.kind == Kind::Folder) {
            m_wire.send({{"type", "folder"}}, path);
            agree(path, entry);
            sentAny = true;
        } else if (m_transfer.bytes + entry.size > m_limits.copyBytes) {
            leaveOut(path, whyItStays({Kind::TooLarge}));
        } else {
            files << path;
            m_transfer.bytes += entry.size;
        }
    }
    m_transfer.files = files.size();
    for (const QByteArray& path : std::as_const(files)) {
        if (!m_wire.isCancelled())
            sendFile(path);
    }
    if (sentAny || !files.isEmpty())
        awaitFarSide();
}

void Mirror::sendFile(const QByteArray& path)
{
    const Result<OpenFile> opened = m_tree.open(path);
    if (!opened || opened->status.size > m_limits.fileBytes) {
        leaveOut(path, opened ? whyItStays({Kind::TooLarge}) : opened.error());
        return;
    }
    const FileStatus& status = opened->status;
    const qint64 modified = std::chrono::duration_cast<std::chrono::milliseconds>(status.modified).count();
    m_wire.send({{"type", "file"}, {"executable", status.executable}, {"modified", modified}}, path);
    advance(0);
    QCryptographicHash hash(QCryptographicHash::Sha256);
    qint64 left = status.size;
    while (left > 0 && !m_wire.isCancelled()) {
        const QByteArray piece = opened->file->read(std::min(left, pieceSize));
        if (piece.isEmpty()) {
            leaveOut(path, whyItStays({Kind::Unreadable}));
            break;
        }
        hash.addData(piece);
        left -= piece.size();
        m_wire.send({{"type", "data"}}, piece);
        advance(piece.size());
    }
    const MirrorEntry sent{Kind::File, status.size, hash.result().toHex(), status.executable};
    m_wire.send({{"type", "end"}, {"whole", left == 0}, {"hash", QString::fromLatin1(sent.hash)}});
    ++m_transfer.filesDone;
    if (left == 0)
        agree(path, sent);
}

Mirror::Report Mirror::copyBack()
{
    if (listFarSide()) {
        removeWhere([this](const QByteArray& path) { return isInTheWay(path); });
        if (fetchChanges())
            applyDeletions();
    }
    return conclude(tr("Not copied back from the sandbox:"));
}

/// A file has become a folder there, or a folder a file.
bool Mirror::isInTheWay(QByteArray path) const
{
    for (; !path.isEmpty(); path = LocalTree::parentOf(path)) {
        if (const MirrorEntry far = m_far.value(path); far.travels() && m_agreed.contains(path))
            return far.kind != m_agreed[path].kind;
    }
    return false;
}

// A deleted file may have been moved or packed, so it goes only once the new files are safely here.
void Mirror::applyDeletions()
{
    const auto isGone = [this](const QByteArray& path) { return !m_far.contains(path); };
    const auto stayed = [this](const QByteArray& path) {
        const MirrorEntry far = m_far.value(path);
        return (far.kind == Kind::File || far.kind == Kind::TooLarge) && far != m_agreed.value(path);
    };
    if (m_leftOutCount == 0 || std::ranges::none_of(m_far.keys(), stayed))
        return removeWhere(isGone);
    for (const QByteArray& path : m_agreed.keys()) {
        if (isGone(path) && m_agreed.take(path).kind == Kind::File)
            leaveOut(path, tr("its deletion, since it may have gone into a file that was not copied"));
    }
}

void Mirror::removeWhere(const std::function<bool(const QByteArray&)>& isGone)
{
    const QByteArrayList paths = m_agreed.keys();
    for (const QByteArray& path : paths | std::views::reverse) {
        if (!isGone(path) || m_wire.isCancelled())
            continue;
        if (checkWritable(path))
            m_tree.remove(path);
        // What had to stay here is sent again before the next run.
        m_agreed.remove(path);
    }
}

/// False when it was cut short.
bool Mirror::fetchChanges()
{
    m_transfer = {tr("Copying files from the sandbox: %1 of %2, %3 of %4")};
    m_bytesAllowed = m_limits.copyBytes;
    const MirrorListing far = m_far;
    for (const auto& [path, entry] : far.asKeyValueRange()) {
        if (entry == m_agreed.value(path) || m_wire.isCancelled())
            continue;
        const bool fits = entry.size <= std::min(m_limits.fileBytes, m_limits.copyBytes - m_transfer.bytes);
        if (!entry.travels() || !fits) {
            leaveOut(path, whyItStays(entry.travels() ? MirrorEntry{Kind::TooLarge} : entry), entry);
        } else if (m_tree.entry(path) == entry) {
            agree(path, entry);
        } else if (const Result<> writable = checkWritable(path); !writable) {
            leaveOut(path, writable.error(), entry);
        } else if (entry.kind == Kind::File) {
            m_wanted << path;
            m_transfer.bytes += entry.size;
            m_wire.send({{"type", "get"}}, path);
        } else if (const Result<> made = m_tree.makeFolder(path); !made) {
            leaveOut(path, made.error());
        } else {
            agree(path, entry);
            if (isRepository(path))
                m_ownRepositories << path;
        }
    }
    m_transfer.files = m_wanted.size();
    return (m_wanted.isEmpty() || awaitFarSide()) && !m_wire.isCancelled();
}

/// The far side may replace or delete only what it was given.
Result<> Mirror::checkWritable(const QByteArray& path)
{
    for (QByteArray part = path; !part.isEmpty(); part = LocalTree::parentOf(part)) {
        if (isRepository(part) && !m_ownRepositories.contains(part) && m_tree.exists(part))
            return failure(tr("an existing .git is read-only"));
    }
    const MirrorEntry local = m_tree.entry(path);
    if (local.kind != Kind::Absent && local != m_agreed.value(path))
        return failure(tr("the workspace has another version, which the sandbox was not given"));
    return {};
}

bool Mirror::listFarSide()
{
    m_wire.send({{"type", "scan"}});
    if (!awaitFarSide())
        return false;
    m_knowsFarSide = true;
    return true;
}

/// Until it has done all that it was asked.
bool Mirror::awaitFarSide()
{
    m_wire.send({{"type", "mark"}, {"number", ++m_mark}});
    // Enough to list, send and refuse everything, and to say `working` for hours.
    qint64 chatterLeft = 8 * m_limits.farEntries + 3600;
    while (const std::optional<MirrorWire::Message> message = m_wire.receive()) {
        const QString type = message->header.value("type").toString();
        if (type == "mark" && message->header.value("number").toInteger() == m_mark) {
            m_wasCancelled = false;
            return true;
        }
        if (type != "data" || message->payload.size() < pieceSize)
            --chatterLeft;
        if (chatterLeft < 0 || !handle(*message)) {
            m_fault = tr("The sandbox sent nonsense while files were copied, so it was ended.");
            break;
        }
    }
    return false;
}

bool Mirror::handle(const MirrorWire::Message& message)
{
    const QJsonObject& header = message.header;
    const QString type = header["type"].toString();
    if (type == "file")
        return onFile(header, message.payload);
    if (type == "data")
        return onData(message.payload);
    if (type == "end") {
        onEnd(header["whole"].toBool());
    } else if (type == "entry") {
        onEntry(header, message.payload);
    } else if (type == "gone") {
        m_far.remove(message.payload);
    } else if (type == "partial") {
        leaveOut(message.payload, tooManyReason(m_limits.farEntries));
    } else if (type == "unread") {
        leaveOut(message.payload, printable(header["reason"].toString()));
    } else if (type == "unwritten") {
        agree(message.payload, {});
        leaveOut(message.payload, printable(header["reason"].toString()), {.size = m_mark});
    } else {
        return type == "working" || type == "mark";
    }
    return true;
}

void Mirror::onEntry(const QJsonObject& header, const QByteArray& path)
{
    if (!isPlainPath(path, m_limits.depth))
        leaveOut(path, tr("it is not a plain path inside the workspace"));
    else if (m_far.size() >= m_limits.farEntries && !m_far.contains(path) && !m_agreed.contains(path))
        leaveOut(path, tooManyReason(m_limits.farEntries));
    else
        m_far.insert(path, entryFrom(header));
}

bool Mirror::onFile(const QJsonObject& header, const QByteArray& path)
{
    m_arrival.reset();
    if (m_wasCancelled)
        return true;
    const qint64 size = header["size"].toInteger(-1);
    if (!m_wanted.remove(path) || size < 0 || size > std::min(m_limits.fileBytes, m_bytesAllowed))
        return false;
    m_bytesAllowed -= size;
    m_arrival = Arrival{path, size, header["executable"].toBool()};
    if (auto file = m_tree.beginFile(path, size))
        m_arrival->file = std::move(*file);
    else
        leaveOut(path, file.error(), m_far.value(path));
    advance(0);
    return true;
}

bool Mirror::onData(const QByteArray& bytes)
{
    if (m_wasCancelled && !m_arrival)
        return (m_bytesAllowed -= bytes.size()) >= 0;
    if (!m_arrival || bytes.size() > m_arrival->bytesLeft)
        return false;
    m_arrival->bytesLeft -= bytes.size();
    if (const Result<> written = m_arrival->file ? m_arrival->file->append(bytes) : Result<>(); !written) {
        leaveOut(m_arrival->path, written.error(), m_far.value(m_arrival->path));
        m_arrival->file.reset();
    }
    advance(bytes.size());
    return true;
}

void Mirror::onEnd(bool isWhole)
{
    const std::optional<Arrival> arrival = std::exchange(m_arrival, std::nullopt);
    if (!arrival || !arrival->file)
        return;
    ++m_transfer.filesDone;
    const QByteArray& path = arrival->path;
    if (!isWhole || arrival->bytesLeft > 0) {
        leaveOut(path, tr("it changed while it was copied"), m_far.value(path));
        return;
    }
    const Result<MirrorEntry> stored = checkWritable(path).and_then(
        [&] { return arrival->file->commit(LocalTree::nameOf(path), arrival->executable); });
    if (stored)
        agree(path, *stored);
    else
        leaveOut(path, stored.error(), m_far.value(path));
}

void Mirror::agree(const QByteArray& path, const MirrorEntry& entry)
{
    for (MirrorListing* listing : {&m_agreed, &m_far}) {
        if (entry.kind == Kind::Absent)
            listing->remove(path);
        else
            listing->insert(path, entry);
    }
}

QString Mirror::whyItStays(const MirrorEntry& entry) const
{
    if (entry.kind == Kind::TooLarge)
        return tr("a file may have %1, and the files of one run %2")
            .arg(sizeText(m_limits.fileBytes), sizeText(m_limits.copyBytes));
    return entry.kind == Kind::Special ? tr("it is a link, pipe, socket or device") : tr("it could not be read");
}

QString Mirror::tooManyReason(qsizetype maxEntries) const
{
    return tr("at most %1 files and folders are copied, %2 levels deep, and only from readable folders")
        .arg(maxEntries)
        .arg(m_limits.depth);
}

/// Each thing is told once, rather than after every run.
void Mirror::leaveOut(const QByteArray& path, const QString& reason, const MirrorEntry& version)
{
    const size_t identity = qHashMulti(0, path, reason, version.size, version.hash);
    if (m_wire.isCancelled() || m_told.contains(identity))
        return;
    if (m_told.size() >= maxTold)
        m_told.clear();
    m_told << identity;
    if (++m_leftOutCount <= maxNamedInNote)
        m_leftOut << QString("  %1: %2").arg(printable(nameAsText(path.left(maxPathBytes))), reason);
}

void Mirror::advance(qint64 bytes)
{
    m_transfer.bytesDone += bytes;
    if (m_sinceProgress.isValid() && !m_sinceProgress.hasExpired(progressPeriodMs))
        return;
    m_sinceProgress.start();
    m_progress(m_transfer.phrase.arg(m_transfer.filesDone + 1)
                   .arg(m_transfer.files)
                   .arg(sizeText(m_transfer.bytesDone), sizeText(m_transfer.bytes)));
}

Mirror::Report Mirror::conclude(const QString& heading)
{
    m_arrival.reset();
    m_wanted.clear();
    if (m_wire.isStalled())
        m_fault = tr("The sandbox stopped answering while files were copied, so it was ended.");
    if (m_wire.isCancelled()) {
        m_wasCancelled = true;
        m_bytesAllowed = maxStaleBytes;
        m_wire.send({{"type", "cancel"}});
    }
    if (m_sinceProgress.isValid())
        m_progress({});
    m_sinceProgress.invalidate();

    QStringList lines = std::exchange(m_leftOut, {});
    if (const qsizetype more = std::exchange(m_leftOutCount, 0) - lines.size(); more > 0)
        lines << "  " + tr("and %1 more").arg(more);
    return {.note = lines.isEmpty() ? QString() : heading + '\n' + lines.join('\n'), .fault = m_fault};
}

} // namespace retort
