#pragma once

#include "core/runtime/kernel.h"
#include "tests/support/checks.h"
#include "tests/support/needs.h"

#include <QTemporaryDir>

#include <map>

namespace retort::testing {

constexpr int patienceMs = 120'000;

enum class Backend { Local, Host, Docker, RemoteDocker, E2b };

/// That of testSandbox().
Backend usualBackend();

/// A kernel with a workspace of its own, and calls that wait for it.
class Workbench {
    QTemporaryDir m_folder;

public:
    explicit Workbench(SandboxKind kind = testSandbox(), const Limits& limits = {});
    /// Backend::Docker mounts the workspace. Root could not have that, so its folders go to another account.
    explicit Workbench(Backend backend, const Limits& limits = {});

    /// May be changed until the kernel is first used.
    SandboxOptions options;
    Kernel::SandboxFactory factory;

    Kernel& kernel();
    void destroyKernel() { m_kernel.reset(); }
    /// The reason when it fails, else empty.
    QString start();

    /// Starts the sandbox if it is stopped.
    RunOutcome run(const RunRequest& request);
    RunOutput python(const QString& code) { return run({"python", code}).output; }
    RunOutput bash(const QString& code) { return run({"bash", code}).output; }
    /// Presses Stop once the console shows "ready".
    RunOutput stopWhenReady(const RunRequest& request);

    QString inside(const QString& name) const { return options.workDir + '/' + name; }
    /// In the workspace's parent folder.
    QString outside(const QString& name) const;

private:
    std::unique_ptr<Kernel> m_kernel;
};

/// Gives every test of the suite one row for each of these backends that is at hand, in the global column `backend`.
void addBackendRows(const QList<Backend>& backends = {Backend::Local, Backend::Host, Backend::Docker,
                                                      Backend::RemoteDocker, Backend::E2b});
Backend backend();
bool isContainer(Backend backend);
bool copiesFiles(Backend backend);

/// One workbench per backend, for cases that cannot disturb each other.
class SharedBenches {
public:
    Workbench& current() { return m_benches.try_emplace(backend(), backend()).first->second; }
    void clear() { m_benches.clear(); }

private:
    std::map<Backend, Workbench> m_benches;
};

bool writeFile(const QString& path, const QByteArray& content);
QString newMarker();
/// Shell code that leaves one process running for minutes, in a session of its own. Needs LinuxKernel.
QString lingeringJob(const QString& marker);
/// How many processes on this computer have `marker` in their command line. Needs LinuxKernel.
int processesWith(const QString& marker);

} // namespace retort::testing
