#include "core/runtime/data/reader_process.h"

#include "core/runtime/data/data_faults.h"
#include "core/runtime/data/reader_channel.h"
#include "core/runtime/data/reader_scratch.h"
#include "core/runtime/kernel.h"

#include <QFutureWatcher>
#include <QPromise>

using namespace std::chrono_literals;

namespace retort {
namespace {

constexpr auto longestIdleness = 5min;
constexpr auto longestSilence = 10min;
constexpr auto interruptGrace = 3s;
constexpr qsizetype maxAnswerBytes = 64 << 20;

} // namespace

struct ReaderProcess::Job {
    Packet request;
    QPromise<Result<DataAnswer>> promise;
    QByteArray bytes;
    bool isSent = false;
    bool isInterrupted = false;

    QString fileName() const { return request.header["name"].toString(); }
};

ReaderProcess::ReaderProcess(Purpose purpose, std::unique_ptr<QFile> file, QString scratchParent)
    : m_purpose(std::move(purpose)), m_file(std::move(file)), m_scratchParent(std::move(scratchParent))
{
    m_patience.setSingleShot(true);
    connect(&m_patience, &QTimer::timeout, this, &ReaderProcess::onPatienceOver);
}

ReaderProcess::~ReaderProcess() = default;

QFuture<Result<DataAnswer>> ReaderProcess::ask(const QString& operation, const QString& name,
                                               const JsonObject& arguments)
{
    Job& job = *m_jobs.emplace_back(std::make_unique<Job>());
    job.request = {{{"type", "request"}, {"operation", operation}, {"name", name.right(1000)}}, arguments.dump()};
    job.promise.start();
    job.promise.setProgressRange(0, DataReader::fullProgress);
    auto* watcher = new QFutureWatcher<Result<DataAnswer>>(this);
    connect(watcher, &QFutureWatcherBase::canceled, this, &ReaderProcess::onCancelled, Qt::QueuedConnection);
    connect(watcher, &QFutureWatcherBase::finished, watcher, &QObject::deleteLater);
    watcher->setFuture(job.promise.future());
    QTimer::singleShot(0, this, &ReaderProcess::proceed);
    return job.promise.future();
}

void ReaderProcess::proceed()
{
    if (m_jobs.empty()) {
        m_patience.start(longestIdleness);
        emit becameIdle();
    } else if (!m_kernel) {
        start();
    } else if (Job& job = *m_jobs.front(); m_isReady && !job.isSent && !job.promise.isCanceled()) {
        job.isSent = true;
        m_channel->post(job.request);
        m_patience.start(longestSilence);
    }
}

void ReaderProcess::start()
{
    m_patience.stop();
    auto scratch = ReaderScratch::create(m_scratchParent);
    if (!scratch)
        return finish(failure(scratch.error()));
    m_scratch = std::move(*scratch);
    SandboxOptions options = m_purpose.sandboxes[m_choice];
    options.workDir = m_scratch->path();
    if (m_file)
        options.readOnlyFolders = {m_purpose.path};
    if (!m_purpose.packages.isEmpty())
        options.readOnlyFolders << m_purpose.packages;
    m_kernel = std::make_unique<Kernel>(options);
    m_channel =
        new ReaderChannel({{"path", m_purpose.path},
                           {"identity", QString("%1:%2").arg(m_purpose.status.inode).arg(m_purpose.status.size)},
                           {"memory", qint64(options.limits.memoryMiB) << 20}},
                          m_kernel.get());
    m_kernel->addService(m_channel);

    // These may end the kernel, so they wait until its own call is over, and go with it.
    const auto later = [this](const auto* sender, auto signal, const auto& act) {
        connect(sender, signal, m_channel, act, Qt::QueuedConnection);
    };
    const auto lose = [this](const QString& reason) { onLost(reason); };
    later(m_channel, &ReaderChannel::arrived, [this](const Packet& message) { onMessage(message); });
    later(m_channel, &ReaderChannel::gone, [this, limit = options.limits.memoryMiB] {
        onLost(tr("The file is damaged, or needs more than %1 MiB of memory.").arg(limit));
    });
    later(m_channel, &KernelService::failed, lose);
    later(m_kernel.get(), &Kernel::failedToStart, lose);
    later(m_kernel.get(), &Kernel::stateLost, lose);
    m_kernel->start();
}

void ReaderProcess::shutDown()
{
    m_patience.stop();
    m_kernel.reset();
    m_channel = nullptr;
    m_scratch.reset();
    m_isReady = false;
}

void ReaderProcess::onCancelled()
{
    // Destroying a promise tells its listeners, who may ask again at once.
    std::deque<std::unique_ptr<Job>> dropped;
    for (std::unique_ptr<Job>& job : std::exchange(m_jobs, {}))
        (job->promise.isCanceled() && !job->isSent ? dropped : m_jobs).push_back(std::move(job));
    if (m_jobs.empty() && !m_isReady) {
        shutDown();
    } else if (!m_jobs.empty() && m_jobs.front()->promise.isCanceled() &&
               !std::exchange(m_jobs.front()->isInterrupted, true)) {
        m_channel->interrupt();
        m_patience.start(interruptGrace);
    }
    proceed();
}

void ReaderProcess::onMessage(const Packet& message)
{
    const QString type = message.type();
    if (type == "copy" && !m_isReady && m_file)
        return m_channel->postFile(*m_file, m_purpose.status.size);
    if (type == "ready") {
        m_isReady = true;
        return proceed();
    }
    if (m_jobs.empty() || !m_jobs.front()->isSent)
        return;
    Job& job = *m_jobs.front();
    if (type == "progress") {
        const double fraction = std::clamp(message.header["fraction"].toDouble(), 0.0, 1.0);
        job.promise.setProgressValue(int(fraction * DataReader::fullProgress));
        if (!job.isInterrupted)
            m_patience.start(longestSilence);
    } else if (type == "bytes" && job.bytes.size() + message.payload.size() <= maxAnswerBytes) {
        job.bytes += message.payload;
    } else if (type == "answer") {
        finish(DataAnswer{Json::fromText(message.payload).toObject(), job.bytes});
    } else if (type == "refusal") {
        if (message.header["code"] == "package")
            emit unavailable();
        finish(failure(describeDataFault(message.header["code"].toString(), job.fileName(),
                                         QString::fromUtf8(message.payload.left(2400)))));
    } else {
        onLost(tr("The answer is too large."));
    }
}

void ReaderProcess::onLost(const QString& reason)
{
    const bool triesAnother = !m_isReady && m_choice + 1 < m_purpose.sandboxes.size();
    if (!m_isReady && !triesAnother)
        emit unavailable();
    shutDown();
    if (triesAnother)
        ++m_choice;
    if (triesAnother || m_jobs.empty())
        proceed();
    else
        finish(failure(describeDataFault({}, m_jobs.front()->fileName(), reason)));
}

void ReaderProcess::onPatienceOver()
{
    onLost(tr("Reading it took too long."));
}

void ReaderProcess::finish(Result<DataAnswer> answer)
{
    const std::unique_ptr<Job> job = std::move(m_jobs.front());
    m_jobs.pop_front();
    m_patience.stop();
    QTimer::singleShot(0, this, &ReaderProcess::proceed);
    job->promise.addResult(std::move(answer));
    job->promise.finish();
}

} // namespace retort
