#include "core/sandbox/child_process.h"

#include <csignal>
#include <fcntl.h>
#include <sched.h>
#include <unistd.h>

namespace retort {
namespace {

/// The last ones, since the first tend to serve the system.
std::optional<cpu_set_t> someCores(int count)
{
    cpu_set_t cores;
    if (count <= 0 || sched_getaffinity(0, sizeof cores, &cores) != 0)
        return std::nullopt;
    for (int core = 0; CPU_COUNT(&cores) > count; ++core)
        CPU_CLR(core, &cores);
    return cores;
}

/// For a child that is about to exec, which closes the file.
void writeSetting(const char* path, std::string_view value)
{
    std::ignore = write(open(path, O_WRONLY | O_CLOEXEC), value.data(), value.size());
}

} // namespace

void ProcessEnder::operator()(QProcess* process) const
{
    process->disconnect();
    if (process->state() == QProcess::NotRunning) {
        process->deleteLater();
        return;
    }
    QObject::connect(process, &QProcess::stateChanged, process, [process](QProcess::ProcessState state) {
        if (state == QProcess::NotRunning)
            process->deleteLater();
    });
    process->closeWriteChannel();
    if (gently) {
        process->terminate();
    } else if (const auto pid = pid_t(process->processId()); pid > 0) {
        kill(-pid, SIGKILL);
        process->kill();
    }
}

ChildProcess prepareProcess(const Launch& launch, int cpus, const QString& cgroupMembersFile)
{
    ChildProcess process(new QProcess, ProcessEnder{launch.endsOnTerminate});
    process->setProgram(launch.program);
    process->setArguments(launch.arguments);
    process->setProcessEnvironment(launch.environment);
    process->setWorkingDirectory("/");
    using Flag = QProcess::UnixProcessFlag;
    process->setUnixProcessParameters(Flag::CreateNewSession | Flag::ResetSignalHandlers | Flag::UseVFork);

    QList<int> descriptors;
    for (const auto& file : launch.inheritedFiles)
        descriptors << file->handle();
    process->setChildProcessModifier(
        [descriptors, cores = someCores(cpus), members = QFile::encodeName(cgroupMembersFile)] {
            for (const int descriptor : descriptors)
                fcntl(descriptor, F_SETFD, 0);
            if (cores)
                sched_setaffinity(0, sizeof *cores, &*cores);
            if (!members.isEmpty())
                writeSetting(members.constData(), "0");
            writeSetting("/proc/self/oom_score_adj", "500"); // When the computer runs out, the window should stay.
        });
    return process;
}

} // namespace retort
