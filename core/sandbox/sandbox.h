#pragma once

#include "core/sandbox/sandbox_options.h"

#include <QObject>
#include <QStringList>

#include <memory>

namespace retort {

struct Guarantees {
    bool confined = false;
    bool network = false;
    QString limitMethod;
    QStringList gaps;
    bool copiesFiles = false; ///< The guest's current folder is not the workspace, so files must travel.
    QString remoteId;         ///< Of a sandbox that outlives this object.
    QString remark;           ///< For the user, such as that an expired sandbox was replaced.
};

/// A byte stream to one supervisor. Destroying it ends everything inside, without waiting.
class Sandbox : public QObject {
    Q_OBJECT

public:
    /// Called once. The supervisor speaks first, or `ended` says why it could not.
    virtual void start() = 0;
    virtual void write(const QByteArray& bytes) = 0;
    virtual Guarantees guarantees() const = 0;

    virtual void setBusy(bool /*busy*/) {}
    /// 0 when unknown.
    virtual qint64 memoryBytes() const { return 0; }
    /// Why a process was killed since the last call; empty when none was.
    virtual QString takeKillReason() { return {}; }
    /// The guest had to list the fonts itself, which a backend may spare later sandboxes.
    virtual void cacheFonts() {}
    /// Likewise for a worker that it had to compile.
    virtual void cacheWorker(const QString& /*language*/) {}

signals:
    void received(const QByteArray& bytes);
    /// What a slow start is doing, as a line for people. No deadline runs before the first byte is received.
    void progressed(const QString& text);
    /// Perhaps: takeKillReason() tells.
    void killedProcess();
    void ended(const QString& reason);
};

std::unique_ptr<Sandbox> makeSandbox(const SandboxOptions& options);

} // namespace retort
