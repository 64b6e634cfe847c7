#pragma once

#include "core/sandbox/backends/local/seatbelt.h"
#include "core/sandbox/process_sandbox.h"

#include <QTcpServer>

namespace retort {

/// Confinement on macOS, by Seatbelt. See docs/dev/guest.md.
class SeatbeltSandbox : public ProcessSandbox {
    Q_OBJECT

public:
    explicit SeatbeltSandbox(SandboxOptions options, SeatbeltPrograms programs = SeatbeltPrograms::installed());

    Guarantees guarantees() const override;
    void cacheFonts() override;
    void cacheWorker(const QString& language) override;

private:
    Result<Launch> launch(const Interpreter& python) override;
    QString explainFailure(const QString& diagnostics) const override;

    SeatbeltPrograms m_programs;
    Interpreter m_python;
    DotnetRuntimes m_runtimes;
    QTcpServer m_proxy; ///< Only the supervisor accepts. It stays open here, so that no other program gets the port.
};

} // namespace retort
