#pragma once

#include <QFile>
#include <QProcess>

#include <memory>

namespace retort {

/// A command that starts a program with descriptors of its own.
struct Launch {
    QString program;
    QStringList arguments;
    QProcessEnvironment environment;
    QList<std::shared_ptr<QFile>> inheritedFiles;
    bool endsOnTerminate = false; ///< It cleans up after itself when asked, so it must not be killed.
};

/// Ends the process and deletes it later, because QProcess's destructor would wait for it.
struct ProcessEnder {
    bool gently = false;
    void operator()(QProcess* process) const;
};
using ChildProcess = std::unique_ptr<QProcess, ProcessEnder>;

/// Not started yet. It will have a session of its own, no terminal, and at most `cpus` cores unless that is 0.
ChildProcess prepareProcess(const Launch& launch, int cpus = 0, const QString& cgroupMembersFile = {});

} // namespace retort
