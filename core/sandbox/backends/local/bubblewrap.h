#pragma once

#include "core/base/child_process.h"
#include "core/base/result.h"
#include "core/sandbox/dotnet_runtimes.h"
#include "core/sandbox/interpreter.h"
#include "core/sandbox/jupyter_kernels.h"
#include "core/sandbox/shared_folders.h"

namespace retort {

/// Builds the command that confines Python. It sees the system and itself, and only what is added here.
class Bubblewrap {
    Q_DECLARE_TR_FUNCTIONS(Bubblewrap)

public:
    Bubblewrap(Interpreter python, const Limits& limits);

    /// A read-only folder that does not exist is left out.
    void addMount(const Mount& mount);
    /// Shows them read-only, and puts them on PATH.
    void addRuntimes(const DotnetRuntimes& runtimes);
    void addKernels(const JupyterKernels& kernels);
    /// The current folder, which must be among the mounts.
    void setWorkspace(const QString& folder);
    void setVariable(const QString& name, const QString& value);

    Result<Launch> launch(const QStringList& pythonArguments) const;

    /// The bubblewrap that sandboxes start with; empty if there is none.
    static QString program();
    /// Retort's own, unless AppArmor refuses it and lets the system's through, as Ubuntu's profile for that one does.
    static QString choose(const QString& own, const QString& systems, const QString& sysctlFolder);
    /// The cause and remedy behind a complaint of bubblewrap's; empty when `diagnostics` holds none.
    /// `sysctlFolder` is /proc/sys.
    static QString explain(const QString& diagnostics, const QString& program, const QString& sysctlFolder);

private:
    QStringList interpreterMounts() const;

    Interpreter m_python;
    Limits m_limits;
    QString m_workspace;
    QList<Mount> m_mounts;
    QProcessEnvironment m_environment;
};

} // namespace retort
