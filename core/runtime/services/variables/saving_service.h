#pragma once

#include "core/base/async.h"
#include "core/runtime/kernel_service.h"
#include "core/runtime/services/variables/variable_store.h"

#include <QThreadPool>
#include <QTimer>

namespace retort {

class Kernel;

/// Replaces Python's variables with those of a saved state.
struct LoadRequest {
    QString key;                       ///< Empty to load nothing, and only check.
    QSet<QString> keep;                ///< These stay as they are, if they are there.
    std::optional<QSet<QString>> only; ///< The rest need not be loaded.
    /// Fails, before any change, if a process in the sandbox holds a file of the workspace that has been replaced.
    bool checksOpenFiles = false;
};

struct LoadReport {
    QStringList missed;   ///< Sentences on variables that were saved but could not be loaded.
    QStringList absent;   ///< Variables that were not saved, and are not there.
    QStringList withheld; ///< Variables that were not saved because they hold a secret.
    QStringList reopened; ///< Connections that are open again, but without what only they held.
};

/// Moves Python's variables between a kernel and their store. The guest's saving.py has the protocol.
class SavingService : public KernelService {
    Q_OBJECT

public:
    using Secrets = std::function<QStringList()>;

    /// Before the kernel starts. No variable with one of the `secrets` is saved. The sandbox is told them.
    SavingService(Kernel& kernel, VariableStore store, Secrets secrets);
    ~SavingService() override;

    /// Has the variables saved, in the background, as the next run leaves them. Only for a run of Python; empty for
    /// none.
    void saveAfterNextRun(const QString& key) { m_order = key.toLatin1(); }
    bool isSaving() const { return !m_awaited.isEmpty(); }
    /// Finishes once every save is stored or has failed, or none has made progress for long.
    QFuture<bool> settled();

    /// While the kernel is idle. It is a run with no code, so the kernel emits `finished`, and can be interrupted.
    QFuture<Result<LoadReport>> load(const LoadRequest& request);

protected:
    JsonObject settings() const override;
    bool receive(const Packet& message) override;
    void runBegan() override;
    void drained() override { sendNextPiece(); }
    void sandboxEnded() override;

private:
    enum class Expecting { Purpose, Manifest, Pieces, Wishes, Report, Nothing };
    struct Stream;

    bool takeBlocks();
    bool onBlock(const QByteArray& block);
    void onPurpose(const QByteArray& purpose);
    void onManifest(const QByteArray& manifest);
    void onPiece(const QByteArray& piece);
    void onClosed();
    void sendBlock(const QByteArray& block);
    void readNextPiece();
    void sendNextPiece();
    void stopAwaiting(qsizetype count);

    Kernel& m_kernel;
    VariableStore m_store;
    Secrets m_secrets;
    qint64 m_maxBytes; ///< Of one state.
    QByteArray m_order;
    bool m_hasOrdered = false;
    QStringList m_awaited; ///< Keys, the oldest first. A save may be skipped, but never the last.
    QString m_lastKey;     ///< Of the state that was saved last.
    QList<Promise<bool>> m_waiting;
    QTimer m_patience;
    int m_beatsWaited = 0;
    std::optional<LoadRequest> m_loading;
    std::optional<Promise<Json>> m_reported;
    std::unique_ptr<Stream> m_stream;
    qint64 m_bytesSinceTrim = 0;
    QThreadPool m_disk; ///< One thread, so that a manifest is stored after its pieces.
};

} // namespace retort
