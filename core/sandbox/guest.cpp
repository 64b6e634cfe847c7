#include "core/sandbox/guest.h"

#include "core/sandbox/interpreter.h"

#include <QDirIterator>
#include <QResource>
#include <QThread>
#include <QtEndian>

namespace retort::guest {
namespace {

QByteArray text(const QString& name)
{
    return QResource(":/guest/" + name).uncompressedData();
}

} // namespace

QStringList pythonArguments(const QString& program)
{
    // The supervisor must read PYTHONHASHSEED. PYTHONSAFEPATH and an environment of Retort's making do the rest of -I.
    return {program == "bootstrap.py" ? "-s" : "-I", "-X", "utf8", "-c", QString::fromUtf8(text(program))};
}

QByteArray bundle()
{
    const QDir root(":/guest");
    QByteArray bytes(sizeof(quint32), '\0');
    for (QDirIterator files(root.path(), QDir::Files, QDirIterator::Subdirectories); files.hasNext();) {
        const QString name = root.relativeFilePath(files.next());
        const bool standsAlone = name.endsWith(".py") && !name.contains('/');
        if (!standsAlone)
            bytes += name.toUtf8() + '\0' + text(name) + '\0';
    }
    bytes += QByteArray("bytecode") + '\0' + QResource(":/compiled/guest.bytecode").uncompressedData();
    qToBigEndian<quint32>(bytes.size() - sizeof(quint32), bytes.data());
    return bytes;
}

QProcessEnvironment environment(const Limits& limits)
{
    QProcessEnvironment variables;
    variables.insert("LANG", "C.UTF-8");
    variables.insert("TERM", "dumb");
    variables.insert("COLUMNS", "120");
    variables.insert("PAGER", "cat");
    variables.insert("GIT_TERMINAL_PROMPT", "0");
    variables.insert("MPLBACKEND", "agg");
    variables.insert("PYTHONDONTWRITEBYTECODE", "1");
    variables.insert("PYTHONUNBUFFERED", "1");
    variables.insert("PYTHONSAFEPATH", "1");
    // So that a set has the same order when a chat is replayed.
    variables.insert("PYTHONHASHSEED", "0");
    // An image may set these, and so lead the supervisor to the workspace. To Python, empty is not set.
    for (const char* name : {"PYTHONPATH", "PYTHONHOME", "PYTHONPLATLIBDIR", "PYTHONPYCACHEPREFIX", "PYTHONWARNINGS",
                             "PYTHONINSPECT", "PYTHONOPTIMIZE", "PYTHONVERBOSE", "PYTHONIOENCODING"})
        variables.insert(name, "");
    variables.insert("PIP_DISABLE_PIP_VERSION_CHECK", "1");
    variables.insert("DOTNET_CLI_TELEMETRY_OPTOUT", "1");
    variables.insert("POWERSHELL_TELEMETRY_OPTOUT", "1");
    // Every process of a pool starts this many threads, and threads count against the process limit.
    const int cores = limits.cpus > 0 ? limits.cpus : QThread::idealThreadCount();
    for (const char* name : {"OMP_NUM_THREADS", "VECLIB_MAXIMUM_THREADS", "NUMEXPR_NUM_THREADS"})
        variables.insert(name, QString::number(std::min(cores, 8)));
    variables.insert("RETORT_CORES", QString::number(cores));
    variables.insert("RETORT_MEMORY_MIB", QString::number(limits.memoryMiB));
    for (const char* name : {"TZ", "RETORT_SPAWN_WORKERS"}) {
        if (qEnvironmentVariableIsSet(name))
            variables.insert(name, qEnvironmentVariable(name));
    }
    return variables;
}

bool canLinkHabitualFolder(const QStringList& mounted)
{
    return std::ranges::none_of(
        mounted, [](const QString& path) { return isWithin(path, habitualFolder) || isWithin(habitualFolder, path); });
}

} // namespace retort::guest
