#pragma once

#include "core/base/child_process.h"
#include "core/sandbox/backends/local/seatbelt_profile.h"
#include "core/sandbox/dotnet_runtimes.h"
#include "core/sandbox/interpreter.h"
#include "core/sandbox/jupyter_kernels.h"
#include "core/sandbox/sandbox_options.h"

class QTcpServer;

namespace retort {

struct SeatbeltPrograms {
    static SeatbeltPrograms installed();

    QString sandboxExec;
    QString keeper;
};

/// Builds the command that confines Python on macOS. It sees the system and itself, and only what is added here.
class Seatbelt {
    Q_DECLARE_TR_FUNCTIONS(Seatbelt)

public:
    Seatbelt(SeatbeltPrograms programs, const Interpreter& python, const Limits& limits);

    /// The folder is canonical. Code sees it at the same path.
    void addFolder(const QString& folder, bool isWritable);
    void hideFile(const QString& file);
    /// Shows them read-only, and puts them on PATH.
    void addRuntimes(const DotnetRuntimes& runtimes);
    void addKernels(const JupyterKernels& kernels);
    /// Hands the listening socket to the supervisor. Its port is the only one that code may reach.
    void setProxy(const QTcpServer& listener);
    void setVariable(const QString& name, const QString& value);

    Result<Launch> launch(const QStringList& pythonArguments) const;

    /// The cause and remedy behind a complaint of sandbox-exec's; empty when `diagnostics` holds none.
    static QString explain(const QString& diagnostics);

private:
    SeatbeltPrograms m_programs;
    QString m_python;
    SeatbeltAccess m_access;
    Launch m_launch;
};

} // namespace retort
