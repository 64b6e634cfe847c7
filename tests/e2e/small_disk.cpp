#include "tests/e2e/small_disk.h"

#include "tests/support/needs.h"

#include <QDir>

#ifdef Q_OS_LINUX
#include <fcntl.h>
#include <sched.h>
#include <unistd.h>
#endif

namespace retort::testing {

SmallDisk::SmallDisk(Program& program)
{
    demand(Ability::Mounts);
    const QString root = program.folder.filePath("disk");
    QDir().mkpath(root);
    m_shell.setProcessChannelMode(QProcess::ForwardedErrorChannel);
    m_shell.setWorkingDirectory(root);
    m_shell.start("unshare", {"--map-root-user", "--mount", "sh"});
    m_isReady = perform("mount -t tmpfs -o size=4m small \"$PWD\" && cd \"$PWD\"");

    program.environment.insert("RETORT_HOME", root + "/home");
#ifdef Q_OS_LINUX
    const QByteArray namespaces = "/proc/" + QByteArray::number(m_shell.processId()) + "/ns/";
    program.process.setChildProcessModifier([user = QByteArray(namespaces + "user"),
                                             mounts = QByteArray(namespaces + "mnt"),
                                             folder = QFile::encodeName(program.folder.path())] {
        if (setns(open(user.constData(), O_RDONLY | O_CLOEXEC), 0) != 0 ||
            setns(open(mounts.constData(), O_RDONLY | O_CLOEXEC), 0) != 0 || chdir(folder.constData()) != 0)
            _exit(99);
    });
#endif
}

SmallDisk::~SmallDisk()
{
    m_shell.closeWriteChannel();
    m_shell.waitForFinished();
}

bool SmallDisk::perform(const QByteArray& command)
{
    m_shell.write(command + "; echo $?\n");
    return eventually([this] { return m_shell.canReadLine() || m_shell.state() == QProcess::NotRunning; }) &&
           m_shell.readLine() == "0\n";
}

bool SmallDisk::fill(int sparedKiB)
{
    // It fails for lack of room, and is bounded in case this is some other disk.
    return m_isReady && perform("! head -c 5M /dev/zero > filler 2> /dev/null && truncate -s -" +
                                QByteArray::number(sparedKiB) + "K filler");
}

bool SmallDisk::free()
{
    return m_isReady && perform("rm filler");
}

bool SmallDisk::setReadOnly(bool readOnly)
{
    return m_isReady && perform(QByteArray("mount -o remount,bind,") + (readOnly ? "ro" : "rw") + " \"$PWD\"");
}

} // namespace retort::testing
