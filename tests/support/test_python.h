#pragma once

#include "tests/support/checks.h"

#include <QCoreApplication>
#include <QProcess>
#include <QTemporaryDir>

namespace retort::testing {

/// Runs the Python that has the packages for tests, with an empty home. Gives its stdout, or how it failed.
inline QString runTestPython(const QStringList& arguments, const QString& folder,
                             const QString& runtime = "test-python")
{
    const QTemporaryDir home;
    QProcessEnvironment environment;
    environment.insert("HOME", home.path());
    environment.insert("PATH", qEnvironmentVariable("PATH"));
    environment.insert("PYTHONUTF8", "1");
    QProcess python;
    python.setProcessEnvironment(environment);
    python.setWorkingDirectory(folder);
    python.start(QCoreApplication::applicationDirPath() + "/../runtimes/" + runtime + "/bin/python3", arguments);
    const bool ended = python.waitForFinished(int(std::chrono::milliseconds(3 * patience).count()));
    if (!ended || python.exitStatus() != QProcess::NormalExit || python.exitCode() != 0)
        return "Python failed: " + QString::fromUtf8(python.readAllStandardError().right(1500));
    return QString::fromUtf8(python.readAllStandardOutput());
}

} // namespace retort::testing
