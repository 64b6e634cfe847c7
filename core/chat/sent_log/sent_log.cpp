#include "core/chat/sent_log/sent_log.h"

#include "core/chat/sent_log/key_removal.h"
#include "core/chat/sent_log/sent_file.h"

#include <QDir>
#include <QPromise>

namespace retort {
namespace {

/// The oldest requests go a file at a time.
constexpr int filesAtTheCap = 16;

const EnumNames<SentFact> factNames{
    {"ran-on-host", "ran-on-e2b", "ran-on-remote-engine", "network-was-open", "oldest-dropped", "not-all-kept"}};

QString folderIn(const QString& chatFolder)
{
    return chatFolder + "/sent";
}

QString pathOf(const QString& chatFolder, int file)
{
    return folderIn(chatFolder) + '/' + QString::number(file) + ".requests";
}

QString pathOf(const QString& chatFolder, SentFact fact)
{
    return folderIn(chatFolder) + '/' + factNames.nameOf(fact);
}

/// Oldest first.
QList<int> filesIn(const QString& chatFolder)
{
    QList<int> files;
    for (const QString& name : QDir(folderIn(chatFolder)).entryList({"*.requests"}, QDir::Files)) {
        if (const int number = name.section('.', 0, 0).toInt(); number > 0)
            files << number;
    }
    std::ranges::sort(files);
    return files;
}

void makeFolder(const QString& chatFolder)
{
    QDir().mkpath(chatFolder);
    QDir().mkdir(folderIn(chatFolder), QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
}

} // namespace

SentLog::SentLog(QString chatFolder, qint64 maxBytes) : m_chatFolder(std::move(chatFolder)), m_maxBytes(maxBytes)
{
    m_thread.setMaxThreadCount(1);
}

SentLog::~SentLog()
{
    m_thread.waitForDone();
}

void SentLog::add(const WireRequest& wire, const SentRequest& about)
{
    // The key of a model that the chat used before may still stand in its messages.
    if (!m_keys.contains(wire.key))
        m_keys << wire.key;
    m_thread.start([this, wire, about, keys = m_keys + keysInEnvironment()] {
        SentRequest request = about;
        const QByteArray body = withoutKeys(wire, keys, request);
        write(request, body);
    });
}

void SentLog::note(SentFact fact)
{
    m_thread.start([this, fact] { mark(fact); });
}

QFuture<void> SentLog::written() const
{
    // Whoever waits for a task of QtConcurrent may run it out of turn.
    const auto promise = std::make_shared<QPromise<void>>();
    promise->start();
    m_thread.start([promise] { promise->finish(); });
    return promise->future();
}

void SentLog::write(const SentRequest& request, const QByteArray& body)
{
    // No file is ever continued, so nothing comes to lie behind a torn record.
    if (!m_writer || m_writer->growth() > m_maxBytes / filesAtTheCap) {
        makeFolder(m_chatFolder);
        const QList<int> files = filesIn(m_chatFolder);
        m_writer = std::make_unique<SentFileWriter>(pathOf(m_chatFolder, files.isEmpty() ? 1 : files.last() + 1));
    }
    if (!m_writer->append(request, body)) {
        m_writer.reset();
        mark(SentFact::NotAllKept);
    }
    dropOldest();
}

void SentLog::dropOldest() const
{
    const QList<int> files = filesIn(m_chatFolder);
    qint64 bytes = 0;
    for (auto file = files.crbegin(); file != files.crend(); ++file) {
        const QString path = pathOf(m_chatFolder, *file);
        bytes += QFileInfo(path).size();
        if (bytes > m_maxBytes && file != files.crbegin()) {
            mark(SentFact::OldestDropped);
            QFile::remove(path);
        }
    }
}

void SentLog::mark(SentFact fact) const
{
    makeFolder(m_chatFolder);
    std::ignore = QFile(pathOf(m_chatFolder, fact)).open(QIODevice::WriteOnly, QFile::ReadOwner | QFile::WriteOwner);
}

bool SentLog::visit(const QString& chatFolder, const Visitor& visitor, Bodies bodies)
{
    bool whole = true;
    for (const int file : filesIn(chatFolder)) {
        SentFileReader reader(pathOf(chatFolder, file));
        for (int place = 0; reader.next(); ++place) {
            SentRequest request = reader.request();
            request.file = file;
            request.place = place;
            visitor(request, [&] { return bodies == Bodies::Whole ? reader.body() : reader.bodyWithoutRepeats(); });
        }
        whole = whole && !reader.isDamaged();
    }
    return whole;
}

Result<QByteArray> SentLog::bodyOf(const QString& chatFolder, const SentRequest& request)
{
    SentFileReader reader(pathOf(chatFolder, request.file));
    for (int place = 0; reader.next(); ++place) {
        if (place == request.place)
            return reader.body();
    }
    return failure(tr("This request is no longer kept."));
}

bool SentLog::holds(const QString& chatFolder, SentFact fact)
{
    return QFile::exists(pathOf(chatFolder, fact));
}

} // namespace retort
