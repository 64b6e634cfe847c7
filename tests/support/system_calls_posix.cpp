#include "tests/support/system_calls.h"

#include "tests/support/needs.h"

#include <QFile>

#include <array>
#include <csignal>
#include <cstdlib>
#include <fcntl.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

namespace retort::testing {

bool isRunning(qint64 process)
{
    return ::kill(pid_t(process), 0) == 0;
}

bool sendSignal(qint64 process, Signal signal)
{
    demand(Ability::Signals);
    constexpr std::array numbers{SIGINT, SIGTERM, SIGKILL, SIGSTOP, SIGCONT};
    // To kill(), 0 is the test's own group.
    return process > 0 && ::kill(pid_t(process), numbers.at(std::size_t(signal))) == 0;
}

bool makePipe(const QString& path)
{
    demand(Ability::NamedPipes);
    return ::mkfifo(QFile::encodeName(path).constData(), 0600) == 0;
}

bool isRoot()
{
    return ::getuid() == 0;
}

bool handOver(const QString& path, uint user)
{
    return ::chown(QFile::encodeName(path).constData(), user, user) == 0;
}

WriteLimit::WriteLimit(qint64 bytes)
{
    demand(Ability::FileSizeLimit);
    rlimit usual{};
    const bool isKnown = ::getrlimit(RLIMIT_FSIZE, &usual) == 0;
    const rlimit lowered{rlim_t(bytes), usual.rlim_max};
    const auto handler = std::signal(SIGXFSZ, SIG_IGN);
    if (!isKnown || handler == SIG_ERR || ::setrlimit(RLIMIT_FSIZE, &lowered) != 0)
        qFatal("Cannot limit the size of files");
    m_restore = [usual, handler] {
        ::setrlimit(RLIMIT_FSIZE, &usual);
        std::signal(SIGXFSZ, handler);
    };
}

PseudoTerminal openTerminal()
{
    demand(Ability::Terminal);
    const int keyboard = ::posix_openpt(O_RDWR | O_NOCTTY);
    if (::fcntl(keyboard, F_SETFD, FD_CLOEXEC) != 0 || ::grantpt(keyboard) != 0 || ::unlockpt(keyboard) != 0)
        qFatal("Cannot open a terminal");
    return {keyboard, QFile::decodeName(::ptsname(keyboard))};
}

} // namespace retort::testing
