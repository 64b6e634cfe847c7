#include "core/runtime/mirror_service.h"

#include "core/files/mirror/mirror.h"

#include <QDir>
#include <QThreadPool>
#include <QTimer>

namespace retort {
namespace {

// Stop is often pressed twice, which should not cost the stopped run its files.
constexpr auto copyBackGrace = std::chrono::seconds(5);

} // namespace

MirrorLimits mirrorLimits(const SandboxOptions& options)
{
    MirrorLimits limits{.copyBytes = qint64(options.limits.diskMiB) << 20};
    for (const QString& file : options.hiddenFiles)
        limits.hidden << QFile::encodeName(QDir(options.workDir).relativeFilePath(file));
    return limits;
}

/// Lasts as long as one sandbox, and takes its pending calls with it.
struct MirrorService::Session : QObject {
    explicit Session(MirrorService* service)
        : wire([this, service] { post([service] { service->relay(); }); }),
          mirror(service->m_workDir, service->m_limits, wire,
                 [this, service](const QString& text) { post([service, text] { emit service->progressed(text); }); })
    {
        thread.setMaxThreadCount(1);
        giveUp.setSingleShot(true);
        connect(&giveUp, &QTimer::timeout, this, [this] { wire.setCancelled(true); });
    }
    Q_DISABLE_COPY_MOVE(Session)
    // The thread then ends within one read or write.
    ~Session() override { wire.setCancelled(true); }

    void post(std::function<void()> call) { QMetaObject::invokeMethod(this, std::move(call), Qt::QueuedConnection); }

    MirrorWire wire;
    Mirror mirror;
    QTimer giveUp;
    bool mayHaveResults = false; ///< From the start of a run's code until the next run.
    QThreadPool thread;
};

MirrorService::MirrorService(QString workDir, const MirrorLimits& limits, QObject* parent)
    : KernelService("mirror", parent), m_workDir(std::move(workDir)), m_limits(limits)
{
}

MirrorService::~MirrorService() = default;

void MirrorService::setWorkDir(const QString& workDir)
{
    m_workDir = workDir;
    if (m_session)
        m_session->thread.start([mirror = &m_session->mirror, workDir] { mirror->setFolder(workDir); });
}

JsonObject MirrorService::settings() const
{
    return {{"file_bytes", m_limits.fileBytes},
            {"copy_bytes", m_limits.copyBytes},
            {"entries", m_limits.farEntries},
            {"depth", m_limits.depth}};
}

void MirrorService::sandboxStarted()
{
    m_session = std::make_unique<Session>(this);
}

void MirrorService::sandboxEnded()
{
    if (m_session && m_session->mayHaveResults)
        emit noticed(tr("The sandbox ended, so files that were not yet copied back are missing from the workspace."));
    m_session.reset();
    emit progressed({});
}

bool MirrorService::receive(const Packet& message)
{
    if (!m_session || message.payload.size() > maxFramePayload)
        return false;
    m_session->wire.addIncoming({message.header, message.payload});
    setReceiving(m_session->wire.hasRoomForIncoming());
    return true;
}

void MirrorService::relay()
{
    if (!m_session)
        return;
    setReceiving(m_session->wire.hasRoomForIncoming());
    while (!isCongested()) {
        const std::optional<MirrorWire::Message> message = m_session->wire.takeOutgoing();
        if (!message)
            return;
        send({message->header, message->payload});
    }
}

void MirrorService::copy(bool back)
{
    holdRun();
    Session* session = m_session.get();
    session->mayHaveResults = back;
    session->wire.setCancelled(false);
    session->thread.start([this, session, back] {
        const Mirror::Report report = back ? session->mirror.copyBack() : session->mirror.copyIn();
        const bool wasCancelled = session->wire.isCancelled();
        session->post([=, this] {
            session->giveUp.stop();
            if (!report.note.isEmpty())
                emit noticed(report.note);
            if (!report.fault.isEmpty())
                emit failed(report.fault);
            else if (back && wasCancelled)
                releaseRun(tr("Copying files back was stopped. The rest follow after the next run."));
            else
                releaseRun(report.error);
        });
    });
}

void MirrorService::runBegan()
{
    m_session->mayHaveResults = true;
}

void MirrorService::stopRequested()
{
    if (!m_session->mayHaveResults)
        m_session->wire.setCancelled(true);
    else if (!m_session->giveUp.isActive())
        m_session->giveUp.start(copyBackGrace);
}

} // namespace retort
