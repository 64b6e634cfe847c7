#pragma once

#include "core/runtime/kernel_service.h"

#include <QFuture>
#include <QTimer>

#include <memory>
#include <utility>

namespace retort {

class Kernel;

/// A global of the chat's Python. All of its text comes from the sandbox, and has no line breaks.
struct LiveVariable {
    QString name;
    QString type;            ///< Such as "DataFrame" or "ndarray[float64]".
    QList<qint64> shape;     ///< One length for each dimension; none for a single value.
    QString preview;         ///< Its first values, where they can be had without running its code.
    QStringList columnNames; ///< The first few of a data frame.
    QStringList columnTypes;
    bool opensInGrid = false;

    /// Such as "1,200 × 4".
    QString size() const;

    bool operator==(const LiveVariable&) const = default;
};

/// The variables of a kernel's Python, as of the last run. They are current when `Kernel::finished` is emitted.
class LiveVariables : public KernelService {
    Q_OBJECT

public:
    static constexpr qint64 defaultFrameLimit = qint64(1) << 30;

    /// Before the kernel starts.
    explicit LiveVariables(Kernel& kernel);
    ~LiveVariables() override;

    /// The newest first.
    const QList<LiveVariable>& variables() const { return m_variables; }
    /// For the model, a line for each, in at most about 2,000 characters; empty when there are none.
    QString summary() const;
    /// What the last run did to the data frames that it found, as lines for people. Gives each only once.
    QStringList takeDataWarnings() { return std::exchange(m_dataWarnings, {}); }

    /// Writes the table as Parquet, once no Python cell is running. A failure, which a later call also causes, leaves
    /// no file.
    QFuture<Result<>> saveFrame(const QString& name, const QString& hostPath, qint64 maxBytes = defaultFrameLimit);

signals:
    /// From the event loop.
    void changed();

protected:
    bool receive(const Packet& message) override;
    void runBegan() override { m_dataWarnings.clear(); }
    void runEnded() override;
    void stopRequested() override { releaseRun(); }
    void sandboxStarted() override { m_isUp = true; }
    void sandboxEnded() override;

private:
    struct Transfer;

    void setVariables(const QList<LiveVariable>& variables);
    void receiveFrame(const Packet& message);
    void endTransfer(const Result<>& outcome);

    QList<LiveVariable> m_variables;
    QStringList m_dataWarnings;
    std::unique_ptr<Transfer> m_transfer;
    QTimer m_patience;
    qint64 m_transfers = 0;
    bool m_isUp = false;
};

} // namespace retort
