#include "core/sandbox/backends/unconfined/unconfined_sandbox.h"

#include "core/base/folders.h"
#include "core/base/platform/system.h"
#include "core/sandbox/dotnet_runtimes.h"
#include "core/sandbox/guest.h"
#include "core/sandbox/jupyter_kernels.h"

#include <QDir>

namespace retort {
namespace {

/// A list of what may pass, because keys go by any name.
void inheritHarmlessVariables(QProcessEnvironment& environment)
{
    for (const char* name :
         {"SSL_CERT_FILE", "SSL_CERT_DIR", "REQUESTS_CA_BUNDLE", "CURL_CA_BUNDLE", "no_proxy", "NO_PROXY"}) {
        if (!qEnvironmentVariableIsEmpty(name))
            environment.insert(name, qEnvironmentVariable(name));
    }
    for (const char* name : {"http_proxy", "https_proxy", "HTTP_PROXY", "HTTPS_PROXY"}) {
        const QString proxy = qEnvironmentVariable(name);
        const bool hasPassword = proxy.contains('@');
        if (!proxy.isEmpty() && !hasPassword)
            environment.insert(name, proxy);
    }
}

/// Unconfined code can write anywhere, so it has a folder that no sandbox reads.
QString workerCacheFolder()
{
    QString folder = folders::cache() + "/workers/host";
    QDir().mkpath(folder);
    return folder;
}

} // namespace

Guarantees UnconfinedSandbox::guarantees() const
{
    Guarantees result = limitGuarantees();
    result.network = true;
    result.gaps.prepend(tr("Code is not confined: it can read, change and send anything that you can."));
    return result;
}

Result<Launch> UnconfinedSandbox::launch(const Interpreter& python)
{
    const DotnetRuntimes runtimes = DotnetRuntimes::find(options().workDir);
    QStringList path = runtimes.programFolders + pathOutside(options().workDir);
    path.prepend(QFileInfo(python.program).path());

    QProcessEnvironment environment = guest::environment(options().limits);
    environment.insert(platform::basicEnvironment());
    inheritHarmlessVariables(environment);
    environment.insert("PATH", QDir::toNativeSeparators(path.join(QDir::listSeparator())));
    environment.insert("MPLCONFIGDIR", folders::cache() + "/fonts/host");
    if (!runtimes.programFolders.isEmpty())
        environment.insert("RETORT_WORKER_CACHE", workerCacheFolder());
    const JupyterKernels kernels = JupyterKernels::find(options().workDir);
    for (const auto& [name, value] : kernels.variables.asKeyValueRange())
        environment.insert(name, value);
    for (const auto& [variable, layer] : shared().packageLayers.asKeyValueRange())
        environment.insert(variable, layer.folder);
    return Launch{python.program, guest::pythonArguments(), environment, {}, true};
}

BackendWords UnconfinedSandbox::words()
{
    return {.title = tr("Host (unconfined)"),
            .shortTitle = tr("Unconfined"),
            .warning = tr("Code runs as you, with your files and your network. Retort asks before every run.")};
}

} // namespace retort
