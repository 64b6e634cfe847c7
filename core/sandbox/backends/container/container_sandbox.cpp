#include "core/sandbox/backends/container/container_sandbox.h"

#include "core/sandbox/backends/container/default_image.h"
#include "core/sandbox/guest.h"
#include "core/sandbox/watchdog.h"

#include <QRegularExpression>

using namespace std::chrono_literals;

namespace retort {
namespace {

constexpr int closedWorkspaceStatus = 97; // Of container_init.py.
constexpr int killedStatus = 137;

bool lacksProgram(const QString& diagnostics)
{
    static const QRegularExpression notFound("executable file.* not found");
    return diagnostics.contains(notFound);
}

bool refusesMount(const QString& diagnostics)
{
    static const QRegularExpression aboutMounts("mount|bind source|statfs", QRegularExpression::CaseInsensitiveOption);
    return diagnostics.contains(aboutMounts);
}

/// Small enough that sums cannot overflow, whatever the container claims.
qint64 amount(const Json& value)
{
    return std::clamp<qint64>(value.toInteger(), 0, qint64(1) << 60);
}

} // namespace

ContainerSandbox::ContainerSandbox(SandboxOptions options, std::chrono::milliseconds patience, Account desktop)
    : m_options(std::move(options)), m_patience(patience), m_desktop(std::move(desktop)),
      m_image(m_options.image.isEmpty() ? defaultImage::name() : m_options.image), m_disk(m_options.limits.diskMiB)
{
    m_startDeadline.setSingleShot(true);
    connect(&m_startDeadline, &QTimer::timeout, this, [this] { end(m_engine.explainSilence()); });
}

void ContainerSandbox::start()
{
    static const QRegularExpression imageName(R"(\A[A-Za-z0-9\[][\w.:/@\[\]-]*\z)");
    const Result<SharedFolders> shared = SharedFolders::prepare(m_options);
    const Result<ContainerEngine> engine = ContainerEngine::find(m_options.workDir);
    if (!m_image.contains(imageName)) {
        end(tr("\"%1\" is not the name of an image. Give one such as python:3.13, or none for the default.")
                .arg(m_image));
    } else if (!shared) {
        end(shared.error());
    } else if (!engine) {
        end(engine.error());
    } else {
        m_shared = *shared;
        m_engine = *engine;
        call({"info", "--format", "{{json .}}"}, m_patience, &ContainerSandbox::onInfo);
    }
}

void ContainerSandbox::call(const QStringList& arguments, std::chrono::milliseconds deadline, Step next,
                            const std::function<void(const QString&)>& onLine)
{
    QObject* owner = m_call.renew();
    whenDone(m_engine.call(arguments, owner, deadline, onLine), owner, [this, next](const Answer& answer) {
        if (answer.timedOut)
            end(m_engine.explainSilence());
        else
            (this->*next)(answer);
    });
}

void ContainerSandbox::onInfo(const Answer& answer)
{
    const QString serverErrors = m_engine.readInfo(answer.output);
    if (!answer.succeeded || !serverErrors.isEmpty()) {
        const QString complaint = serverErrors.isEmpty() ? answer.diagnostics : serverErrors;
        const QString explanation = m_engine.explain(complaint);
        end(explanation.isEmpty() ? tr("%1 does not work. Run \"%2 info\" in a terminal to see why.\n%3")
                                        .arg(m_engine.name(), m_engine.program, complaint)
                                  : explanation);
    } else if (m_engine.isPodman) {
        findImage();
    } else {
        call({"context", "inspect", "--format", "{{.Endpoints.docker.Host}}"}, m_patience,
             &ContainerSandbox::onEndpoint);
    }
}

void ContainerSandbox::onEndpoint(const Answer& answer)
{
    m_engine.readEndpoint(answer.succeeded ? QString::fromUtf8(answer.output).trimmed() : QString());
    findImage();
}

void ContainerSandbox::findImage()
{
    m_plan.emplace(m_engine, m_options, m_shared, m_desktop);
    call({"image", "inspect", "--format", "{{.Id}}", m_image}, m_patience, &ContainerSandbox::onImageLookup);
}

void ContainerSandbox::onImageLookup(const Answer& answer)
{
    if (answer.succeeded) {
        run();
        return;
    }
    QString activity = tr("Downloading the image %1").arg(m_image);
    QStringList arguments{"pull", m_image};
    if (m_options.image.isEmpty()) {
        const QTemporaryDir& context = m_buildContext.emplace();
        if (!context.isValid() || !defaultImage::writeContext(context.path())) {
            end(tr(
                "The image could not be built, because the temporary folder cannot be written to. Free some space."));
            return;
        }
        activity = tr("Building the sandbox's image, which is needed only once");
        arguments = defaultImage::buildArguments(context.path());
    }
    call(arguments, 0s, &ContainerSandbox::onImageMade,
         [this, activity](const QString& line) { emit progressed(activity + ": " + line); });
    emit progressed(activity);
}

void ContainerSandbox::onImageMade(const Answer& answer)
{
    m_buildContext.reset();
    if (answer.succeeded)
        run();
    else if (m_options.image.isEmpty())
        end(tr("The image %1 could not be built. Check that %2 can reach the internet and has free space, or name an "
               "image that has Python.\n%3\n%4")
                .arg(m_image, m_engine.name(), lastWords(answer.output).section('\n', -6), answer.diagnostics));
    else
        end(tr("The image %1 could not be downloaded. Check its name, the network, and whether it needs a login.\n%2")
                .arg(m_image, answer.diagnostics.isEmpty() ? lastWords(answer.output) : answer.diagnostics));
}

void ContainerSandbox::run()
{
    const QString name = Container::newName();
    m_container = std::make_unique<Container>(m_engine, name, m_plan->runArguments(name, m_image, m_pythons.first()));
    connect(m_container.get(), &Container::received, this, [this](const QByteArray& bytes) {
        m_hasSpoken = true;
        m_startDeadline.stop();
        emit received(bytes);
    });
    connect(m_container.get(), &Container::measured, this, &ContainerSandbox::onUsage);
    connect(m_container.get(), &Container::exited, this, &ContainerSandbox::onExit, Qt::QueuedConnection);
    // Rootless Podman first copies the whole image, to change its owners.
    m_startDeadline.start(m_patience * (m_engine.isPodman && m_engine.isRootless ? 50 : 5));
    write(guest::bundle());
}

void ContainerSandbox::write(const QByteArray& bytes)
{
    if (m_container)
        m_container->write(bytes);
}

Guarantees ContainerSandbox::guarantees() const
{
    return m_plan ? m_plan->guarantees() : Guarantees{.confined = true, .copiesFiles = m_options.copyFiles};
}

void ContainerSandbox::setBusy(bool busy)
{
    if (busy)
        m_disk.beginRun();
}

qint64 ContainerSandbox::memoryBytes() const
{
    return m_memory;
}

QString ContainerSandbox::takeKillReason()
{
    return std::exchange(m_hasUnreportedKill, false) ? memoryKillReason(m_options.limits) : QString();
}

void ContainerSandbox::onUsage(const JsonObject& usage)
{
    m_memory = amount(usage["memory"]);
    const JsonArray free = usage["free"].toArray();
    const qint64 writtenBefore = std::exchange(m_written, std::max(m_written, amount(usage["written"])));
    QString excess = m_disk.excess({amount(free.at(0)), amount(free.at(1))}, m_written - writtenBefore);
    if (usage["processes"].toInt() > m_options.limits.processes)
        excess = processExcessReason(m_options.limits);
    if (!excess.isEmpty()) {
        end(excess);
    } else if (const int kills = usage["kills"].toInt(); kills > std::exchange(m_kills, kills)) {
        m_hasUnreportedKill = true;
        // Behind the output that came before it, which may be the end of an earlier run.
        QMetaObject::invokeMethod(this, &Sandbox::killedProcess, Qt::QueuedConnection);
    }
}

void ContainerSandbox::onExit(int status, const QString& diagnostics)
{
    if (m_hasEnded)
        return;
    if (const QString killReason = takeKillReason(); !killReason.isEmpty()) {
        end(killReason);
    } else if (status == killedStatus) {
        end(tr("The container was killed: it ran out of its %1 MiB of memory, or was stopped from outside.")
                .arg(m_options.limits.memoryMiB));
    } else if (m_hasSpoken) {
        end(tr("The container ended unexpectedly. Check that %1 is still running. %2")
                .arg(m_engine.name(), diagnostics));
    } else if (lacksProgram(diagnostics) && m_pythons.size() > 1) {
        m_pythons.removeFirst();
        run();
    } else if (m_plan->hasMounts() && (status == closedWorkspaceStatus || refusesMount(diagnostics))) {
        // As with an engine in a virtual machine, or behind a forwarded socket.
        m_plan->dropMounts();
        run();
    } else {
        end(explainFailedStart(status, diagnostics));
    }
}

QString ContainerSandbox::explainFailedStart(int status, const QString& diagnostics) const
{
    constexpr int engineFailureStatus = 125;
    if (status == engineFailureStatus && !lacksProgram(diagnostics))
        return tr("%1 could not start a container of %2. Try it in a terminal, or choose another image.\n%3")
            .arg(m_engine.name(), m_image, diagnostics);
    return tr("Python did not start in the image %1. Choose an image with Python 3.11 or later on its PATH, which any "
              "user may run.\n%2")
        .arg(m_image, diagnostics);
}

void ContainerSandbox::end(const QString& reason)
{
    if (std::exchange(m_hasEnded, true))
        return;
    m_startDeadline.stop();
    if (m_container) {
        m_container->disconnect(this);
        // This may be within one of its signals.
        QTimer::singleShot(0, this, [this] { m_container.reset(); });
    }
    emit ended(reason.trimmed());
}

BackendWords ContainerSandbox::words()
{
    return {.title = tr("Docker or Podman"),
            .shortTitle = tr("Container"),
            .imageHint = tr("Retort's own, built on first use"),
            .lacksLanguage = tr("This image cannot run %1. Choose one that has %2.")};
}

} // namespace retort
