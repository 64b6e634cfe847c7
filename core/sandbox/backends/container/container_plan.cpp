#include "core/sandbox/backends/container/container_plan.h"
#include "core/base/json.h"

#include "core/base/folders.h"
#include "core/base/platform/paths.h"
#include "core/sandbox/guest.h"
#include "core/sandbox/interpreter.h"
#include "core/sandbox/watchdog.h"

#include <QDir>

namespace retort {
namespace {

constexpr uint nobody = 65534;
/// A remote engine may never learn that the connection broke.
constexpr int longestRemoteSilenceSeconds = 600;

/// The value of --mount is a line of CSV.
QString csvField(QString text)
{
    return '"' + text.replace('"', "\"\"") + '"';
}

QStringList tmpfs(const char* folder, qint64 bytes)
{
    return {"--tmpfs", QString("%1:rw,exec,nosuid,nodev,mode=1777,size=%2").arg(folder).arg(bytes)};
}

/// To mount over a hidden file. In a container /dev/null could be opened, and would swallow what code writes.
QString closedFile()
{
    QFile file(folders::cache() + "/closed-file");
    if (!file.exists() && QDir().mkpath(folders::cache()) && file.open(QIODevice::WriteOnly))
        file.setPermissions({});
    return file.fileName();
}

} // namespace

ContainerPlan::ContainerPlan(ContainerEngine engine, SandboxOptions options, const SharedFolders& shared,
                             Account desktop)
    : m_engine(std::move(engine)), m_options(std::move(options)), m_shared(shared), m_desktop(std::move(desktop))
{
    // Code must be the desktop's user to share the workspace, and must not be root, inside or outside.
    const bool canBeDesktopUser =
        m_desktop.user != 0 && !m_engine.remapsUsers && (m_engine.isPodman || !m_engine.isRootless);
    if (m_engine.isRemote || m_options.copyFiles || !m_desktop.canMount)
        dropMounts();
    else if (!canBeDesktopUser)
        dropWorkspaceMount();
}

void ContainerPlan::dropMounts()
{
    m_copiesFiles = true;
    m_shared = {};
    m_shared.gaps << tr("Files are copied to and from the container. Read-only folders and kept packages are not "
                        "there, and installed packages last only as long as it does.");
}

void ContainerPlan::dropWorkspaceMount()
{
    m_copiesFiles = true;
    const bool sharesPackages = m_desktop.user == 0 && !m_engine.isRootless && !m_engine.remapsUsers &&
                                platform::lendFolder(m_options.chatPackages, nobody);
    const auto isLeftOut = [&](const Mount& mount) {
        return (mount.isWritable && !sharesPackages) || isWithin(mount.seenAs, m_options.workDirInside());
    };
    m_shared.mounts.removeIf(isLeftOut);
    m_shared.packageLayers.removeIf([&](const auto& layer) { return isLeftOut(layer.value()); });
    m_shared.gaps << tr(
        "Code could share the workspace only as root here, so files are copied to and from the container.");
    if (!sharesPackages)
        m_shared.gaps << tr("Installed packages last only as long as the container.");
    for (const Mount& mount : std::as_const(m_shared.mounts)) {
        if (!QFileInfo(mount.folder).permission(QFile::ReadOther | QFile::ExeOther))
            m_shared.gaps << tr("Code cannot read %1, because that folder is closed to other users.").arg(mount.folder);
    }
}

Guarantees ContainerPlan::guarantees() const
{
    Guarantees result{.confined = true, .limitMethod = m_engine.name(), .gaps = m_shared.gaps};
    result.copiesFiles = m_copiesFiles;
    if (!m_engine.limitsMemory || !m_engine.limitsTasks)
        result.gaps << tr("%1 cannot cap memory and processes here. They are measured instead, so code can pass their "
                          "limits for a moment.")
                           .arg(m_engine.name());
    if (!m_engine.limitsCpu && m_options.limits.cpus > 0)
        result.gaps << tr("%1 cannot limit processor use here.").arg(m_engine.name());
    if (m_engine.usesSelinux && hasMounts())
        result.gaps << tr("SELinux does not confine this container, because your folders would have to be relabelled.");
    return result;
}

QStringList ContainerPlan::runArguments(const QString& container, const QString& image, const QString& python) const
{
    // A log would keep all output on the engine's disk.
    QStringList arguments = QString("run --rm --interactive --log-driver none --no-healthcheck --init=false "
                                    "--stop-timeout 0 --hostname sandbox --workdir / --label retort.sandbox=1")
                                .split(' ');
    arguments << "--name" << container << confinement() << limits() << storage() << variables();
    const JsonObject settings{{"workspace", m_copiesFiles ? QString() : m_options.workDirInside()},
                              {"link", linksHabitualFolder() ? guest::habitualFolder : ""},
                              {"memory", memoryBytes()},
                              {"longestSilence", m_engine.isRemote ? longestRemoteSilenceSeconds : 0}};
    arguments << "--entrypoint" << python << image << guest::pythonArguments("container_init.py");
    return arguments << settings.dump() << guest::pythonArguments();
}

QStringList ContainerPlan::confinement() const
{
    QStringList arguments =
        QString("--network none --ipc private --cap-drop ALL --security-opt no-new-privileges --read-only").split(' ');
    if (m_engine.usesSelinux && hasMounts())
        arguments << "--security-opt" << "label=disable";
    // Podman watches even a pipe for the keys that detach.
    if (m_engine.isPodman)
        arguments << "--detach-keys=" << "--http-proxy=false" << "--pid" << "private";
    if (m_copiesFiles)
        return arguments << "--user" << QString("%1:%1").arg(nobody);

    arguments << "--user" << QString("%1:%2").arg(m_desktop.user).arg(m_desktop.group);
    if (m_engine.isRootless)
        return arguments << "--userns" << "keep-id";
    for (const uint group : m_desktop.otherGroups)
        arguments << "--group-add" << QString::number(group);
    return arguments;
}

QStringList ContainerPlan::limits() const
{
    QStringList arguments;
    if (m_engine.limitsMemory)
        arguments << "--memory" << QString::number(memoryBytes());
    if (m_engine.limitsSwap)
        arguments << "--memory-swap" << QString::number(memoryBytes());
    if (m_engine.limitsTasks)
        arguments << "--pids-limit" << QString::number(std::min(taskLimit(m_options.limits), 1 << 22));
    if (const int cpus = m_options.limits.cpus; m_engine.limitsCpu && cpus > 0)
        arguments << "--cpus" << QString::number(m_engine.cpus > 0 ? std::min(cpus, m_engine.cpus) : cpus);
    return arguments;
}

QStringList ContainerPlan::storage() const
{
    QStringList arguments = tmpfs("/tmp", memoryBytes() / 2);
    arguments << "--shm-size" << QString::number(memoryBytes() / 4);
    // A copied workspace goes on the engine's disk, where it takes none of the memory.
    arguments << (m_copiesFiles ? QStringList{"--volume", "/var/tmp"} : tmpfs("/var/tmp", memoryBytes() / 8));
    if (m_engine.isPodman)
        arguments << tmpfs("/run", 1 << 20);
    // For a link. A second mount of the workspace would lack the read-only and hidden parts of the first.
    if (linksHabitualFolder())
        arguments << tmpfs("/mnt", 4096);
    QList<Mount> mounts = m_shared.mounts;
    for (const QString& file : m_shared.hiddenFiles) {
        if (std::ranges::any_of(m_shared.mounts, [&](const Mount& mount) { return isWithin(file, mount.seenAs); }))
            mounts << Mount{closedFile(), file};
    }
    for (const Mount& mount : std::as_const(mounts)) {
        QStringList fields{"type=bind", csvField("source=" + mount.folder), csvField("target=" + mount.seenAs)};
        if (!mount.isWritable)
            fields << "readonly";
        arguments << "--mount" << fields.join(',');
    }
    return arguments;
}

bool ContainerPlan::linksHabitualFolder() const
{
    QStringList mounted;
    std::ranges::transform(m_shared.mounts, std::back_inserter(mounted), &Mount::seenAs);
    return guest::canLinkHabitualFolder(mounted);
}

QStringList ContainerPlan::variables() const
{
    QProcessEnvironment variables =
        guest::environment({.memoryMiB = m_options.limits.memoryMiB,
                            .cpus = m_options.limits.cpus > 0 ? m_options.limits.cpus : m_engine.cpus});
    variables.insert("HOME", "/tmp/home");
    variables.insert("USER", "sandbox");
    variables.insert("TMPDIR", "/tmp");
    variables.insert("MPLCONFIGDIR", "/tmp/home/.config/matplotlib");
    for (const auto& [variable, layer] : m_shared.packageLayers.asKeyValueRange())
        variables.insert(variable, layer.seenAs);
    // The client fills in its own proxies, passwords and all, unless they are given.
    for (const QString name : {"http_proxy", "https_proxy", "ftp_proxy", "all_proxy", "no_proxy"}) {
        variables.insert(name, "");
        variables.insert(name.toUpper(), "");
    }
    QStringList arguments;
    for (const QString& assignment : variables.toStringList())
        arguments << "--env" << assignment;
    return arguments;
}

qint64 ContainerPlan::memoryBytes() const
{
    return qint64(std::max(m_options.limits.memoryMiB, 32)) << 20;
}

} // namespace retort
