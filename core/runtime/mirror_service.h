#pragma once

#include "core/files/mirror/mirror_entry.h"
#include "core/runtime/kernel_service.h"
#include "core/sandbox/sandbox_options.h"

#include <memory>

namespace retort {

MirrorLimits mirrorLimits(const SandboxOptions& options);

/// Holds each run while a Mirror, on a thread of its own, copies the workspace in and back.
class MirrorService : public KernelService {
    Q_OBJECT

public:
    MirrorService(QString workDir, const MirrorLimits& limits, QObject* parent);
    ~MirrorService() override;

    /// Between runs.
    void setWorkDir(const QString& workDir);

private:
    struct Session;

    JsonObject settings() const override;
    void sandboxStarted() override;
    void sandboxEnded() override;
    bool receive(const Packet& message) override;
    void drained() override { relay(); }
    void runRequested() override { copy(false); }
    void runBegan() override;
    void runEnded() override { copy(true); }
    void stopRequested() override;

    void copy(bool back);
    void relay();

    QString m_workDir;
    MirrorLimits m_limits;
    std::unique_ptr<Session> m_session;
};

} // namespace retort
