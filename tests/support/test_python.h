#pragma once

#include "core/base/platform/paths.h"
#include "core/base/platform/system.h"
#include "tests/support/checks.h"

#include <QDir>
#include <QProcess>
#include <QTemporaryDir>

namespace retort::testing {

/// Runs the Python that has the packages for tests, with an empty home. Gives its stdout, or how it failed.
inline QString runTestPython(const QStringList& arguments, const QString& folder,
                             const QString& runtime = "test-python")
{
    const QTemporaryDir home;
    QProcessEnvironment environment = platform::basicEnvironment();
    for (const char* name : {"HOME", "USERPROFILE"})
        environment.insert(name, home.path());
    environment.insert("PATH", qEnvironmentVariable("PATH"));
    environment.insert("PYTHONUTF8", "1");
    QProcess python;
    python.setProcessEnvironment(environment);
    python.setWorkingDirectory(folder);
    python.start(platform::pythonIn(inRuntimes(runtime)), arguments);
    // Python ends its lines with CR LF on Windows.
    python.setTextModeEnabled(QDir::separator() != '/');
    const bool ended = python.waitForFinished(int(std::chrono::milliseconds(3 * patience).count()));
    if (!ended || python.exitStatus() != QProcess::NormalExit || python.exitCode() != 0)
        return "Python failed: " + QString::fromUtf8(python.readAllStandardError().right(1500));
    return QString::fromUtf8(python.readAllStandardOutput());
}

} // namespace retort::testing
