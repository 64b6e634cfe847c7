#include "core/sandbox/backends/e2b/e2b_sandbox.h"

#include "core/base/async.h"
#include "core/sandbox/backends/e2b/e2b_process.h"
#include "core/sandbox/guest.h"

using namespace std::chrono_literals;

namespace retort {
namespace {

constexpr auto lifetime = 10min;
constexpr auto renewalPeriod = 1min;
// The sandbox costs money, so a window left open does not keep it for ever.
constexpr auto longestIdle = 30min;
constexpr auto longestStart = 60s;

} // namespace

E2bSandbox::E2bSandbox(SandboxOptions options) : m_options(std::move(options)), m_api(m_options.cloudKey)
{
    m_startDeadline.setSingleShot(true);
    connect(&m_startDeadline, &QTimer::timeout, this,
            [this] { end(tr("Python did not start in the E2B sandbox in time. Try again.")); });
    connect(&m_renewal, &QTimer::timeout, this, &E2bSandbox::renew);
}

E2bSandbox::~E2bSandbox() = default;

QString E2bSandbox::templateName() const
{
    return m_options.image.isEmpty() ? "code-interpreter-v1" : m_options.image;
}

void E2bSandbox::start()
{
    if (m_options.cloudId.isEmpty())
        create();
    else
        attach();
}

void E2bSandbox::attach()
{
    emit progressed(tr("Connecting to the E2B sandbox…"));
    whenDone(m_api.renew(m_options.cloudId, lifetime), this, [this](const Result<std::optional<Envd>>& found) {
        if (!found) {
            end(found.error());
        } else if (!*found) {
            replaceExpired();
        } else {
            whenDone(m_api.inspect(m_options.cloudId), this,
                     [this, envd = **found](const Result<CloudListing>& listing) {
                         m_isOffline = listing && listing->offline;
                         launch(envd);
                     });
        }
    });
}

void E2bSandbox::replaceExpired()
{
    m_remark = tr("The E2B sandbox %1 has expired or was killed, so a new one replaces it. The workspace is copied "
                  "again; variables and installed packages are gone.")
                   .arg(m_options.cloudId);
    create();
}

void E2bSandbox::create()
{
    m_isNew = m_isOffline = true;
    m_startDeadline.stop();
    emit progressed(tr("Creating an E2B sandbox…"));
    whenDone(m_api.create(templateName(), lifetime), this, [this](const Result<Envd>& envd) {
        if (envd)
            launch(*envd);
        else
            end(envd.error());
    });
}

void E2bSandbox::launch(const Envd& envd)
{
    m_envd = envd;
    QProcessEnvironment environment = guest::environment(m_options.limits);
    environment.remove("OMP_NUM_THREADS"); // It counts this computer's cores.
    m_process = std::make_unique<E2bProcess>(envd, guest::pythonArguments(), environment);
    connect(m_process.get(), &E2bProcess::received, this, &E2bSandbox::onOutput);
    connect(m_process.get(), &E2bProcess::exited, this, &E2bSandbox::onExited);
    connect(m_process.get(), &E2bProcess::sandboxGone, this, &E2bSandbox::onGone);
    connect(m_process.get(), &E2bProcess::disconnected, this, [this](const QString& complaint) {
        end(tr("The connection to the E2B sandbox failed: %1. Check the network, then try again.").arg(complaint));
    });
    m_process->write(guest::bundle());
    m_startDeadline.start(longestStart);
    m_inUseUntil.setRemainingTime(longestIdle);
    m_renewal.start(renewalPeriod);
}

void E2bSandbox::write(const QByteArray& bytes)
{
    if (m_process)
        m_process->write(bytes);
}

void E2bSandbox::onOutput(const QByteArray& bytes)
{
    if (!std::exchange(m_hasSpoken, true)) {
        m_startDeadline.stop();
        emit progressed({});
    }
    emit received(bytes);
}

void E2bSandbox::onExited(const QString& diagnostics)
{
    if (m_hasSpoken) {
        end(tr("The supervisor in the E2B sandbox ended, as it does when another chat attaches to that sandbox. %1")
                .arg(diagnostics)
                .trimmed());
        return;
    }
    const QString reason =
        tr("Python did not start in the E2B sandbox. Choose a template with python3, version 3.11 or later. %1")
            .arg(diagnostics)
            .trimmed();
    m_startDeadline.stop();
    if (m_isNew)
        whenDone(m_api.kill(m_envd.sandboxId), this, [this, reason](const Result<>&) { end(reason); });
    else
        end(reason);
}

void E2bSandbox::onGone()
{
    if (!m_hasSpoken && !m_isNew)
        replaceExpired();
    else
        end(tr("The E2B sandbox %1 has expired or was killed. The next run gets a new one.").arg(m_envd.sandboxId));
}

void E2bSandbox::setBusy(bool busy)
{
    m_inUseUntil = busy ? QDeadlineTimer(QDeadlineTimer::Forever) : QDeadlineTimer(longestIdle);
    if (busy)
        renew();
}

/// Other failures are left to the next renewal, which comes long before the sandbox would expire.
void E2bSandbox::renew()
{
    if (m_hasEnded || !m_hasSpoken || m_inUseUntil.hasExpired())
        return;
    whenDone(m_api.renew(m_envd.sandboxId, lifetime), this, [this](const Result<std::optional<Envd>>& found) {
        if (found && !*found)
            onGone();
    });
}

Guarantees E2bSandbox::guarantees() const
{
    QStringList gaps{tr("The code and the workspace's files are sent to E2B."),
                     tr("The time limit holds, but memory, cores, processes and disk are limited only by the size of "
                        "the E2B template. Code may be able to become root there.")};
    if (!m_isOffline)
        gaps << tr("This sandbox was made elsewhere and may have internet, which code can use without asking.");
    if (m_envd.accessToken.isEmpty())
        gaps << tr("This sandbox has no access token, so anyone who knows its id can use it.");
    if (!m_options.readOnlyFolders.isEmpty())
        gaps << tr("Read-only folders are not copied to E2B, so code cannot see them.");
    if (!m_options.keptPackages.isEmpty() && QFileInfo::exists(m_options.keptPackages))
        gaps << tr("Packages kept for all chats are not copied to E2B.");
    return {.confined = true,
            .network = !m_isOffline,
            .limitMethod = tr("the size of the E2B template"),
            .gaps = gaps,
            .copiesFiles = true,
            .remoteId = m_envd.sandboxId,
            .remark = m_remark};
}

void E2bSandbox::end(const QString& reason)
{
    if (std::exchange(m_hasEnded, true))
        return;
    emit progressed({});
    emit ended(reason);
}

BackendWords E2bSandbox::words()
{
    return {.title = tr("E2B cloud"),
            .shortTitle = tr("E2B cloud"),
            .imageHint = tr("A template; E2B's code interpreter by default"),
            .warning = tr("The chat's files are uploaded to E2B, which charges for the time."),
            .lacksLanguage = tr("This E2B template cannot run %1. Choose one that has %2.")};
}

} // namespace retort
