#pragma once

#include "core/features/export/bundle.h"
#include "core/features/replay/replay_plan.h"

namespace retort {

class Replayer;

/// Writes a zip export, after running its script as one program in a fresh sandbox and comparing with the chat.
class ProvenExport : public QObject {
    Q_OBJECT

public:
    ProvenExport(ReplayPlan plan, const ChatServices& services, QString path);

    /// Gives sentences on what had to be left out.
    QFuture<Result<QStringList>> start();
    /// Makes `start` finish soon: with a failure and no zip, unless that is being written already.
    void cancel();
    const ScriptProof& proof() const { return m_proof; }

signals:
    void progressed(const QString& text);

private:
    struct Attempt;

    static Attempt prepare(const ReplayPlan& plan, FailedRuns failedRuns);
    void attempt(FailedRuns failedRuns);
    void replay(const Attempt& attempt);
    void conclude(const ScriptProof& proof);

    ReplayPlan m_plan;
    const ChatServices& m_services;
    QString m_path;
    Replayer* m_replayer = nullptr;
    ScriptProof m_proof;
    WebFormulas m_formulas;
    Promise<Result<QStringList>> m_written;
    bool m_isCancelled = false;
};

} // namespace retort
