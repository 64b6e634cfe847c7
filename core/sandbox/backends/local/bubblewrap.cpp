#include "core/sandbox/backends/local/bubblewrap.h"

#include "core/base/folders.h"
#include "core/sandbox/backends/local/seccomp_filter.h"
#include "core/sandbox/guest.h"

#include <QDir>
#include <QMutex>
#include <QProcess>

namespace retort {
namespace {

constexpr auto home = "/tmp/home";
constexpr auto matplotlibFolder = "/tmp/home/.config/matplotlib";

QStringList systemFolders()
{
    return {"/usr", "/bin", "/sbin", "/lib", "/lib32", "/lib64", "/libx32", "/nix/store", "/gnu/store"};
}

QStringList isolation()
{
    // As process 1 the supervisor takes no signal from cells, and no helper process exposes its descriptors.
    return QString("--unshare-all --unshare-user --uid 1000 --gid 1000 --cap-drop ALL --hostname sandbox "
                   "--new-session --die-with-parent --as-pid-1")
        .split(' ');
}

QStringList systemMounts()
{
    QStringList arguments;
    for (const QString& folder : systemFolders()) {
        if (const QFileInfo info(folder); info.isSymbolicLink())
            arguments << "--symlink" << info.readSymLink() << folder;
        else if (info.exists())
            arguments << "--ro-bind" << folder << folder;
    }
    for (const char* path :
         {"/etc/alternatives", "/etc/fonts", "/etc/ld.so.cache", "/etc/localtime", "/etc/timezone", "/etc/mime.types",
          "/etc/os-release", "/etc/protocols", "/etc/services", "/etc/ssl/certs", "/etc/pki/tls/certs",
          "/etc/pki/ca-trust", "/etc/pki/tls/cert.pem", "/etc/ssl/cert.pem", "/etc/ca-certificates",
          "/var/lib/ca-certificates", "/etc/crypto-policies", "/etc/matplotlibrc", "/var/cache/fontconfig"}) {
        if (QFile::exists(path))
            arguments << "--ro-bind" << path << path;
    }
    return arguments;
}

QStringList temporaryMounts(const Limits& limits)
{
    const qint64 memory = qint64(std::max(limits.memoryMiB, 16)) << 20;
    // Root needs no capability to change the kernel's settings through a writable /proc.
    QStringList arguments{"--proc", "/proc", "--remount-ro", "/proc", "--dev", "/dev"};
    arguments << "--size" << QString::number(memory / 4) << "--tmpfs" << "/dev/shm";
    arguments << "--size" << QString::number(memory / 2) << "--tmpfs" << "/tmp";
    return arguments << "--symlink" << "../tmp" << "/var/tmp" << "--dir" << matplotlibFolder;
}

QMap<QString, QByteArray> inventedFiles()
{
    return {{"/etc/passwd", QByteArray("sandbox:x:1000:1000::") + home + ":/bin/bash\nnobody:x:65534:65534::/:\n"},
            {"/etc/group", "sandbox:x:1000:\nnogroup:x:65534:\n"},
            {"/etc/hosts", "127.0.0.1 localhost sandbox\n::1 localhost\n"},
            {"/etc/nsswitch.conf", "passwd: files\ngroup: files\nhosts: files\n"}};
}

QByteArray setting(const QString& path)
{
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readLine().trimmed() : QByteArray();
}

bool needsProfile(const QString& sysctlFolder)
{
    return setting(sysctlFolder + "/kernel/apparmor_restrict_unprivileged_userns") == "1";
}

bool makesNamespaces(const QString& program)
{
    QProcess trial;
    trial.start(program, isolation() + systemMounts() + QStringList{"--", "true"});
    return trial.waitForFinished(2000) && trial.exitStatus() == QProcess::NormalExit && trial.exitCode() == 0;
}

} // namespace

Bubblewrap::Bubblewrap(Interpreter python, const Limits& limits)
    : m_python(std::move(python)), m_limits(limits), m_environment(guest::environment(limits))
{
    setVariable("PATH", QFileInfo(m_python.program).path() + ":/usr/local/bin:/usr/bin:/bin");
    setVariable("HOME", home);
    setVariable("USER", "sandbox");
    setVariable("MPLCONFIGDIR", matplotlibFolder);
}

void Bubblewrap::addMount(const Mount& mount)
{
    m_mounts << mount;
}

void Bubblewrap::addRuntimes(const DotnetRuntimes& runtimes)
{
    m_python.parts << runtimes.parts;
    QStringList path = m_environment.value("PATH").split(':');
    for (const QString& folder : runtimes.programFolders)
        path.insert(1, folder); // After Python's, and ahead of the system's.
    setVariable("PATH", path.join(':'));
}

void Bubblewrap::addKernels(const JupyterKernels& kernels)
{
    m_python.parts << kernels.parts;
    m_python.links.insert(kernels.links);
    for (const auto& [name, value] : kernels.variables.asKeyValueRange())
        setVariable(name, value);
}

void Bubblewrap::setWorkspace(const QString& folder)
{
    m_workspace = folder;
}

void Bubblewrap::setVariable(const QString& name, const QString& value)
{
    m_environment.insert(name, value);
}

QStringList Bubblewrap::interpreterMounts() const
{
    QStringList visible = systemFolders();
    for (const Mount& mount : m_mounts)
        visible << mount.seenAs;
    const auto isVisible = [&](const QString& path) {
        return std::ranges::any_of(visible, [&](const QString& folder) { return isWithin(path, folder); });
    };
    QStringList arguments;
    for (const QString& part : m_python.parts) {
        if (!isVisible(part)) {
            arguments << "--ro-bind" << part << part;
            visible << part;
        }
    }
    for (const auto& [link, target] : m_python.links.asKeyValueRange()) {
        if (!isVisible(link) && !isWithin(link, "/etc/alternatives") && link != "/tmp" && link != "/var/tmp")
            arguments << "--symlink" << target << link;
    }
    return arguments;
}

Result<Launch> Bubblewrap::launch(const QStringList& pythonArguments) const
{
    Launch launch{.program = program(), .environment = m_environment};
    if (launch.program.isEmpty())
        return failure(tr("The sandbox needs bubblewrap, which was not found. Install the package \"bubblewrap\"."));
    if (!m_workspace.isEmpty() && isWithin(QFileInfo(launch.program).canonicalFilePath(), m_workspace))
        return failure(
            tr("The workspace holds %1, which code could then replace. Choose another folder.").arg(launch.program));
    const auto inherit = [&launch](const std::shared_ptr<QFile>& file) {
        launch.inheritedFiles << file;
        return QString::number(file->handle());
    };

    const auto filter = seccompFilter(m_limits.cpus > 0);
    if (!filter)
        return failure(filter.error());
    QStringList& arguments = launch.arguments;
    arguments << isolation() << "--seccomp" << inherit(*filter) << systemMounts() << temporaryMounts(m_limits);
    for (const auto& [path, content] : inventedFiles().asKeyValueRange()) {
        const std::shared_ptr<QFile> file = memoryFile(content);
        if (!file)
            return failure(tr("The sandbox could not be prepared: too many files are open. Close some chats."));
        arguments << "--file" << inherit(file) << path;
    }
    arguments << interpreterMounts();
    for (const Mount& mount : m_mounts)
        arguments << (mount.isWritable ? "--bind" : "--ro-bind-try") << mount.folder << mount.seenAs;
    if (!m_workspace.isEmpty()) {
        QStringList mounted = m_python.parts + m_python.links.keys();
        std::ranges::transform(m_mounts, std::back_inserter(mounted), &Mount::seenAs);
        if (guest::canLinkHabitualFolder(mounted))
            arguments << "--symlink" << m_workspace << guest::habitualFolder;
        arguments << "--chdir" << m_workspace;
    }
    // These two have no size, so nothing may be written to them.
    arguments << "--remount-ro" << "/dev" << "--remount-ro" << "/";
    arguments << "--" << m_python.program << pythonArguments;
    return launch;
}

QString Bubblewrap::program()
{
    return choose(folders::runtimeProgram("bwrap"), "/usr/bin/bwrap", "/proc/sys");
}

QString Bubblewrap::choose(const QString& own, const QString& systems, const QString& sysctlFolder)
{
    if (own == systems || !needsProfile(sysctlFolder))
        return own;
    // A trial takes some milliseconds, so the one that passed is remembered. A profile may yet come for one that
    // failed.
    static QMutex mutex;
    static QStringList proven;
    const QMutexLocker locked(&mutex);
    if (!proven.contains(own) && !proven.contains(systems)) {
        if (makesNamespaces(own))
            proven << own;
        else if (makesNamespaces(systems))
            proven << systems;
    }
    return !proven.contains(own) && proven.contains(systems) ? systems : own;
}

QString Bubblewrap::explain(const QString& diagnostics, const QString& program, const QString& sysctlFolder)
{
    if (!diagnostics.contains("bwrap:") || diagnostics.contains("execvp"))
        return {};
    static const QRegularExpression aboutNamespaces("namespace|[ug]id.map|loopback|RTM_NEW|mount proc|make / slave");
    QString advice;
    if (diagnostics.contains("Unknown option")) {
        advice = tr("This bubblewrap is too old. Install version 0.7 or later.");
    } else if (!diagnostics.contains(aboutNamespaces)) {
        advice = tr("Check that you may open the workspace and the Python interpreter.");
    } else if (needsProfile(sysctlFolder)) {
        const QString profile = QString("abi <abi/4.0>, profile retort-bwrap \"%1\" flags=(unconfined) { userns, }")
                                    .arg(QFileInfo(program).canonicalFilePath());
        advice = tr("AppArmor keeps programs from making user namespaces here, as on Ubuntu 24.04. To allow it for "
                    "bubblewrap, save this line as /etc/apparmor.d/retort-bwrap, then run \"sudo apparmor_parser -r "
                    "/etc/apparmor.d/retort-bwrap\":\n%1")
                     .arg(profile);
    } else if (setting(sysctlFolder + "/kernel/unprivileged_userns_clone") == "0") {
        advice = tr("User namespaces are switched off. Run \"sudo sysctl kernel.unprivileged_userns_clone=1\".");
    } else if (setting(sysctlFolder + "/user/max_user_namespaces") == "0") {
        advice = tr("User namespaces are switched off. Run \"sudo sysctl user.max_user_namespaces=15000\".");
    } else {
        advice = tr("This system refuses user namespaces, as containers and chroots often do. Run Retort outside it.");
    }
    return tr("The sandbox could not start (%1). %2").arg(diagnostics, advice);
}

} // namespace retort
