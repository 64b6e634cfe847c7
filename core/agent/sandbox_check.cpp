#include "core/agent/sandbox_check.h"

#include <QTemporaryDir>

namespace retort {

QFuture<Result<KernelInfo>> checkSandbox(const ChatSettings& settings, QObject* owner)
{
    const auto folder = std::make_shared<QTemporaryDir>();
    const auto promise = std::make_shared<QPromise<Result<KernelInfo>>>();
    promise->start();
    if (!folder->isValid()) {
        promise->emplaceResult(failure(folder->errorString()));
        promise->finish();
        return promise->future();
    }

    const QString workDir = QFileInfo(folder->path()).canonicalFilePath();
    auto* kernel = new Kernel({settings.sandbox, settings.python, workDir, settings.limits}, owner);
    const auto finish = [kernel, promise, folder](const Result<KernelInfo>& result) {
        promise->addResult(result);
        promise->finish();
        kernel->deleteLater();
    };
    QObject::connect(kernel, &Kernel::failedToStart, kernel, [=](const QString& reason) { finish(failure(reason)); });
    QObject::connect(kernel, &Kernel::started, kernel, [kernel] { kernel->run({"python", "6 * 7"}); });
    QObject::connect(kernel, &Kernel::finished, kernel, [=](const RunOutcome& outcome) {
        if (outcome.output.result == "42")
            finish(kernel->info());
        else
            finish(failure(outcome.output.error.value_or(outcome.output.err)));
    });
    kernel->start();
    return promise->future();
}

QString listVersions(const QMap<QString, QString>& versions)
{
    QStringList names;
    for (const auto& [name, version] : versions.asKeyValueRange())
        names << (name + ' ' + version).trimmed();
    return names.join(", ");
}

} // namespace retort
