#include "core/sandbox/backends/local/seatbelt_profile.h"

#include "core/sandbox/interpreter.h"

#include <QDir>

namespace retort {
namespace {

// A named operation outranks a wildcard, and a rule with a filter one without. Among equals the last one decides.
constexpr auto fixedRules = R"sb((version 1)
(deny default)

; The default leaves these open. Process info includes the environment of other programs, with their keys.
(deny process-info* nvram* iokit-get-properties file-map-executable)
(deny mach-lookup (xpc-service-name-prefix ""))
; Each of these gets at a file by way of another name or a read-only descriptor.
(deny file-link file-clone)
(deny system-fcntl (fcntl-command 80 110))
(deny file-write-setugid)

(allow process-fork)
(allow signal process-info* (target self) (target same-sandbox))
; Numbers alone, by which Stop finds what a cell started.
(allow process-info-listpids)

(allow sysctl-read
  (sysctl-name-prefix "hw.") (sysctl-name-prefix "machdep.cpu.") (sysctl-name-prefix "sysctl.")
  (sysctl-name-prefix "kern.os") (sysctl-name-prefix "kern.max") (sysctl-name-prefix "kern.sysv.")
  (sysctl-name "kern.argmax") (sysctl-name "kern.boottime") (sysctl-name "kern.hostname")
  (sysctl-name "kern.ngroups") (sysctl-name "kern.secure_kernel") (sysctl-name "kern.usrstack64")
  (sysctl-name "kern.version") (sysctl-name "vm.loadavg") (sysctl-name "vm.pagesize"))

; The first answers getpwuid().
(allow mach-lookup (global-name "com.apple.system.opendirectoryd.libinfo") (global-name (param "MARK")))

; For multiprocessing, joblib, OpenMP and PyTorch.
(allow ipc-posix-sem* (ipc-posix-name-prefix "/mp-") (ipc-posix-name-prefix "/loky-"))
(allow ipc-posix-shm*
  (ipc-posix-name-prefix "/psm_") (ipc-posix-name-prefix "/__KMP_REGISTERED_LIB_") (ipc-posix-name-prefix "/torch_"))
(allow system-socket (socket-domain AF_UNIX) (socket-domain AF_INET))

; No program starts unless it can open the root folder.
(allow file-read* (literal "/") (literal "/dev/random") (literal "/dev/urandom")
  (literal "/dev/stdin") (literal "/dev/stdout") (literal "/dev/stderr"))
(allow file-read* file-write-data (literal "/dev/null") (literal "/dev/zero") (subpath "/dev/fd"))
(allow file-read-metadata (literal "/dev") (literal "/etc") (literal "/tmp") (literal "/var"))
)sb";

/// Never /System, under which the whole disk shows again, nor the etc and var folders of package managers.
QStringList systemPaths()
{
    QStringList paths;
    const auto add = [&paths](const char* parent, const char* names) {
        for (const QString& name : QString(names).split(' '))
            paths << parent + ('/' + name);
    };
    add("", "bin sbin nix/store");
    add("/usr", "bin sbin lib libexec share");
    add("/System", "Library Cryptexes Volumes/Preboot/Cryptexes");
    add("/Library", "Apple Fonts Developer/CommandLineTools");
    add("/private/etc", "hosts localtime protocols services ssl/cert.pem ssl/certs ssl/openssl.cnf");
    add("/private/var", "select db/dyld db/oah db/timezone db/xcode_select_link");
    for (const char* prefix : {"/opt/homebrew", "/usr/local", "/opt/local"}) {
        add(prefix, "bin lib libexec share opt Cellar Frameworks etc/fonts etc/ca-certificates "
                    "etc/openssl@3/cert.pem etc/openssl@3/openssl.cnf");
    }
    return paths;
}

QString physical(const QString& path)
{
    const bool isLinked = isWithin(path, "/tmp") || isWithin(path, "/var") || isWithin(path, "/etc");
    return isLinked ? "/private" + path : path;
}

QStringList physical(QStringList paths)
{
    for (QString& path : paths)
        path = physical(path);
    return paths;
}

QStringList foldersAbove(const QStringList& paths)
{
    QStringList folders;
    for (const QString& path : paths) {
        for (qsizetype end = path.indexOf('/', 1); end > 0; end = path.indexOf('/', end + 1))
            folders << path.first(end);
    }
    return folders;
}

QStringList inside(const QStringList& folders, QStringList paths)
{
    paths.removeIf([&](const QString& path) {
        return std::ranges::none_of(folders, [&](const QString& folder) { return isWithin(path, folder); });
    });
    return paths;
}

/// `filter` has %1 in the place of a path.
void addRule(SeatbeltProfile& profile, const QString& action, const QString& filter, QStringList paths)
{
    // With no filter, the rule would hold for every file.
    if (paths.isEmpty())
        return;
    paths.removeDuplicates();
    profile.text += '(' + action;
    for (const QString& path : std::as_const(paths)) {
        const QString name = profile.parameters.key(path, "PATH_" + QString::number(profile.parameters.size()));
        profile.parameters.insert(name, path);
        profile.text += "\n  " + filter.arg("(param \"" + name + "\")");
    }
    profile.text += ")\n";
}

} // namespace

Result<SeatbeltProfile> SeatbeltProfile::allowing(const SeatbeltAccess& access)
{
    for (const QString& path : access.writable + access.readOnly + access.links + QStringList{access.temporary}) {
        if (!path.startsWith('/') || path.endsWith('/') || path.contains(QChar::Null) || QDir::cleanPath(path) != path)
            return failure(tr("“%1” cannot be shown to a sandbox. Name a folder by its full path.").arg(path));
    }
    const QString temporary = physical(access.temporary);
    const QStringList writable = physical(access.writable) << temporary;
    const QStringList readable = systemPaths() + physical(access.readOnly) + writable;
    const QStringList links = physical(access.links);
    const QStringList guarded = inside(writable, physical(access.readOnly));

    SeatbeltProfile profile{.text = fixedRules, .parameters = {{"MARK", access.mark}}};
    addRule(profile, "allow file-read* file-map-executable process-exec*", "(subpath %1)", readable);
    addRule(profile, "allow file-read-metadata", "(literal %1)", foldersAbove(readable + links) + links);
    addRule(profile, "allow file-write*", "(subpath %1)", writable);
    addRule(profile, "deny file-write*", "(subpath %1)", guarded);
    addRule(profile, "deny file-read-data file-map-executable", "(literal %1)", physical(access.hidden));
    // Rules go by path, so renaming a folder would carry what is read-only in it out of their reach.
    addRule(profile, "deny file-write-unlink", "(literal %1)", writable + inside(writable, foldersAbove(guarded)));

    addRule(profile, "allow network-bind network-inbound", "(local unix-socket (subpath %1))", {temporary});
    addRule(profile, "allow network-outbound", "(remote unix-socket (subpath %1))", {temporary});
    if (access.proxyPort != 0) {
        profile.text += QString("(allow network-inbound (local tcp \"localhost:%1\"))\n"
                                "(allow network-outbound (remote tcp \"localhost:%1\"))\n")
                            .arg(access.proxyPort);
    }
    return profile;
}

QStringList SeatbeltProfile::arguments() const
{
    QStringList arguments{"-p", text};
    for (const auto& [name, value] : parameters.asKeyValueRange())
        arguments << "-D" << name + '=' + value;
    return arguments << "--";
}

} // namespace retort
