#pragma once

#include "core/base/json.h"
#include "core/base/result.h"
#include "core/sandbox/sandbox_options.h"

#include <QFuture>
#include <QObject>
#include <QThreadPool>

namespace retort {

class MergedDatabases;
class ReaderProcess;

struct DataFile {
    /// On this computer. Links are not followed, as code may have planted them; resolve the user's own. Empty for work
    /// that needs no file.
    QString path;
    QString name; ///< What the user calls it. Its ending hints at the format, since a blob has none.
};

/// Hostile input, like all that comes from a sandbox.
struct DataAnswer {
    JsonObject json;
    QByteArray bytes;
};

/// Parses data files in sandboxes of its own, each of which sees one file. The guest's `data` has the rest.
class DataReader : public QObject {
    Q_OBJECT

public:
    static constexpr int fullProgress = 1000;

    explicit DataReader(QString dataFolder, QObject* parent = nullptr);
    ~DataReader() override;

    /// Runs the guest's data/op_OPERATION.py. Operations that begin with the same word, such as grid_page and
    /// grid_summary, share one process for each file and take turns; all others run side by side.
    /// Of the chat's sandbox, only the kind, Python, limits and image count. Cancelling the future stops the work.
    /// `packages` is a folder of further Python packages for the sandbox to see, or empty.
    QFuture<Result<DataAnswer>> ask(const SandboxOptions& chatSandbox, const QString& operation, const DataFile& file,
                                    const JsonObject& arguments = {}, const QString& packages = {});

signals:
    /// The answer that follows fails for want of a sandbox or a package, rather than because of its file.
    void unavailable();

private:
    /// A reader needs one file. `join` makes it, of a stored version's pieces or of a database and its log.
    QFuture<Result<DataAnswer>> askOnceJoined(const SandboxOptions& chatSandbox, const QString& operation,
                                              const DataFile& file, const JsonObject& arguments,
                                              const QString& packages,
                                              const std::function<Result<QString>(const QString&)>& join);
    void endSurplus();

    QString m_dataFolder;
    QList<ReaderProcess*> m_processes; ///< The last one was asked last.
    std::shared_ptr<MergedDatabases> m_merged;
    QThreadPool m_joining;
};

} // namespace retort
