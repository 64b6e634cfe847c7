#include "core/runtime/data/data_reader.h"

#include "core/base/async.h"
#include "core/base/folders.h"
#include "core/base/platform/paths.h"
#include "core/files/blob_store.h"
#include "core/files/content.h"
#include "core/files/protected_folders.h"
#include "core/files/write_ahead_log.h"
#include "core/runtime/data/merged_databases.h"
#include "core/runtime/data/reader_process.h"
#include "core/sandbox/backend.h"

#include <QtConcurrentRun>

namespace retort {
namespace {

constexpr SandboxKind preferredKind = SandboxKind::Local;
constexpr int leastMemoryMiB = 2048;
constexpr qsizetype maxIdleProcesses = 3;

bool hasOwnPython()
{
    const QString python = folders::defaultPython();
    return python.startsWith(folders::cache()) || python != platform::pythonOnPath();
}

/// In the order to try them.
QList<SandboxOptions> sandboxChoices(const SandboxOptions& chatSandbox)
{
    const Limits limits{.memoryMiB = std::max(chatSandbox.limits.memoryMiB, leastMemoryMiB),
                        .cpus = chatSandbox.limits.cpus};
    const SandboxBackend& backend = backendOf(chatSandbox.kind);
    const SandboxOptions preferred{.kind = preferredKind, .limits = limits};
    if (backend.cloud)
        return {preferred};
    SandboxOptions chats{.kind = chatSandbox.kind, .limits = limits};
    if (backend.takesImage)
        chats.image = chatSandbox.image;
    else if (const QString& python = chatSandbox.python; !hasOwnPython() && !python.isEmpty())
        chats.python = QFileInfo(python).isDir() ? platform::pythonIn(python) : python;

    if (chats.kind == preferred.kind || (backend.takesImage && !hasOwnPython()))
        return {chats};
    return {preferred, chats};
}

} // namespace

DataReader::DataReader(QString dataFolder, QObject* parent)
    : QObject(parent), m_dataFolder(std::move(dataFolder)), m_merged(std::make_shared<MergedDatabases>())
{
    m_joining.setMaxThreadCount(1);
}

DataReader::~DataReader()
{
    qDeleteAll(std::exchange(m_processes, {}));
}

QFuture<Result<DataAnswer>> DataReader::ask(const SandboxOptions& chatSandbox, const QString& operation,
                                            const DataFile& file, const JsonObject& arguments, const QString& packages)
{
    if (backendOf(chatSandbox.kind).cloud && !backendOf(preferredKind).exists()) {
        emit unavailable();
        const QString text = tr("%1 cannot be shown: Retort reads files only on this computer, and this chat's sandbox "
                                "is in the cloud. Code can still use the file.");
        return readyFuture<Result<DataAnswer>>(failure(text.arg(file.name)));
    }
    if (BlobStore::isInPiecesAt(file.path) && isOrContains(resolvedPath(m_dataFolder), resolvedPath(file.path)))
        return askOnceJoined(chatSandbox, operation, file, arguments, packages, BlobStore::joinAt);
    // The way to the data folder is the user's, links and all.
    const QString dataFolder = resolvedPath(m_dataFolder);
    QString path = file.path.isEmpty() ? QString() : QDir::cleanPath(QFileInfo(file.path).absoluteFilePath());
    if (const QString given = QDir(m_dataFolder).absolutePath(); path.startsWith(given + '/'))
        path = dataFolder + path.sliced(given.size());
    if (!path.isEmpty() && hasRowsInLog(path)) {
        return askOnceJoined(chatSandbox, operation, {path, file.name}, arguments, packages,
                             [merged = m_merged](const QString& database) { return merged->copyOf(database); });
    }
    Result<OpenFile> opened = path.isEmpty() ? OpenFile() : openWithoutLinks(path);
    if (!opened)
        return readyFuture<Result<DataAnswer>>(
            failure(tr("%1 could not be opened: %2.").arg(file.name, opened.error())));

    const ReaderProcess::Purpose purpose{path, opened->status, operation.section('_', 0, 0),
                                         sandboxChoices(chatSandbox), packages};
    const auto found = std::ranges::find(m_processes, purpose, &ReaderProcess::purpose);
    ReaderProcess* process = nullptr;
    if (found != m_processes.end()) {
        process = m_processes.takeAt(found - m_processes.begin());
    } else {
        process = new ReaderProcess(purpose, std::move(opened->file), dataFolder + "/readers");
        connect(process, &ReaderProcess::becameIdle, this, &DataReader::endSurplus, Qt::QueuedConnection);
        connect(process, &ReaderProcess::unavailable, this, &DataReader::unavailable);
    }
    m_processes << process;
    return process->ask(operation, file.name, arguments);
}

QFuture<Result<DataAnswer>> DataReader::askOnceJoined(const SandboxOptions& chatSandbox, const QString& operation,
                                                      const DataFile& file, const JsonObject& arguments,
                                                      const QString& packages,
                                                      const std::function<Result<QString>(const QString&)>& join)
{
    const Promise<Result<DataAnswer>> answer;
    whenDone(QtConcurrent::run(&m_joining, join, file.path), this, [=, this](const Result<QString>& path) {
        if (!path || answer.future().isCanceled())
            return answer.give(failure(path.error_or(QString())));
        const auto asked = ask(chatSandbox, operation, {*path, file.name}, arguments, packages);
        // Cancelling passes through.
        auto* inner = new QFutureWatcher<Result<DataAnswer>>(this);
        auto* outer = new QFutureWatcher<Result<DataAnswer>>(inner);
        connect(outer, &QFutureWatcherBase::canceled, inner, &QFutureWatcherBase::cancel);
        connect(inner, &QFutureWatcherBase::finished, inner, &QObject::deleteLater);
        inner->setFuture(asked);
        outer->setFuture(answer.future());
        whenDone(asked, this, [answer](const Result<DataAnswer>& last) { answer.give(last); });
    });
    return answer.future();
}

void DataReader::endSurplus()
{
    qsizetype idle = 0;
    for (qsizetype index = m_processes.size() - 1; index >= 0; --index) {
        const ReaderProcess* process = m_processes[index];
        if (process->isIdle() && (!process->isUp() || ++idle > maxIdleProcesses))
            delete m_processes.takeAt(index);
    }
}

} // namespace retort
