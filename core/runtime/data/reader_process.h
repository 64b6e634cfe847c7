#pragma once

#include "core/base/platform/folder_handle.h"
#include "core/runtime/data/data_reader.h"
#include "core/sandbox/sandbox_options.h"

#include <QTimer>

#include <deque>

namespace retort {

class Kernel;
class ReaderChannel;
class ReaderScratch;
struct Packet;

/// A queue of requests about one file, and the sandbox that answers them. The sandbox starts whenever one is needed.
class ReaderProcess : public QObject {
    Q_OBJECT

public:
    struct Purpose {
        QString path;
        FileStatus status;
        QString family;                  ///< The first word of its operations.
        QList<SandboxOptions> sandboxes; ///< The first that starts is used.
        QString packages;                ///< A folder for it to see, or empty.

        bool operator==(const Purpose&) const = default;
    };

    ReaderProcess(Purpose purpose, std::unique_ptr<QFile> file, QString scratchParent);
    ~ReaderProcess() override;

    const Purpose& purpose() const { return m_purpose; }
    bool isIdle() const { return m_jobs.empty(); }
    bool isUp() const { return m_kernel != nullptr; }

    QFuture<Result<DataAnswer>> ask(const QString& operation, const QString& name, const JsonObject& arguments);

signals:
    void becameIdle();
    void unavailable();

private:
    struct Job;

    void proceed();
    void start();
    void shutDown();
    void onCancelled();
    void onMessage(const Packet& message);
    void onLost(const QString& reason);
    void onPatienceOver();
    void finish(Result<DataAnswer> answer);

    Purpose m_purpose;
    std::unique_ptr<QFile> m_file;
    QString m_scratchParent;
    std::deque<std::unique_ptr<Job>> m_jobs;
    std::unique_ptr<ReaderScratch> m_scratch;
    std::unique_ptr<Kernel> m_kernel;
    ReaderChannel* m_channel = nullptr;
    QTimer m_patience; ///< With an idle sandbox, a silent one, or one that should have stopped.
    qsizetype m_choice = 0;
    bool m_isReady = false;
};

} // namespace retort
