#include "core/sandbox/backends/local/local_sandbox.h"

#include "core/base/folders.h"
#include "core/sandbox/backends/local/bubblewrap.h"
#include "core/sandbox/backends/local/font_cache.h"
#include "core/sandbox/backends/local/worker_cache.h"
#include "core/sandbox/guest.h"
#include "core/sandbox/watchdog.h"

#include <QSysInfo>
#include <QVersionNumber>

#include <unistd.h>

namespace retort {

Guarantees LocalSandbox::guarantees() const
{
    Guarantees result = limitGuarantees();
    result.confined = true;
    result.gaps << shared().gaps;
    if (getuid() == 0)
        result.gaps << tr("Retort runs as root, so code can change the permissions of devices such as /dev/null. Run "
                          "it as an ordinary user.");
    return result;
}

void LocalSandbox::cacheFonts()
{
    fillCache("fonts", fontCache::builder(m_python));
}

void LocalSandbox::cacheWorker(const QString& language)
{
    Bubblewrap bubblewrap(m_python, Limits());
    bubblewrap.addRuntimes(m_runtimes);
    fillCache(language, workerCache::builder(bubblewrap, language), guest::bundle());
}

Result<Launch> LocalSandbox::launch(const Interpreter& python)
{
    m_python = python;
    Bubblewrap bubblewrap(python, options().limits);
    m_runtimes = DotnetRuntimes::find(options().workDir);
    if (!m_runtimes.programFolders.isEmpty()) {
        bubblewrap.addRuntimes(m_runtimes);
        workerCache::share(bubblewrap);
    }
    bubblewrap.addKernels(JupyterKernels::find(options().workDir));
    for (const Mount& mount : shared().mounts)
        bubblewrap.addMount(mount);
    // No device can be opened through such a mount, and programs that walk a folder pass over one.
    for (const QString& file : shared().hiddenFiles)
        bubblewrap.addMount({"/dev/null", file});
    for (const auto& [variable, layer] : shared().packageLayers.asKeyValueRange())
        bubblewrap.setVariable(variable, layer.seenAs);
    bubblewrap.setWorkspace(options().workDirInside());
    bubblewrap.addMount({fontCache::folder(python), "/var/cache/matplotlib"});
    bubblewrap.setVariable("RETORT_FONT_CACHE", "/var/cache/matplotlib");
    // Older kernels would count all of the user's processes against it.
    if (QVersionNumber::fromString(QSysInfo::kernelVersion()) >= QVersionNumber(5, 14))
        bubblewrap.setVariable("RETORT_TASK_LIMIT", QString::number(taskLimit(options().limits)));
    return bubblewrap.launch(guest::pythonArguments());
}

QString LocalSandbox::explainFailure(const QString& diagnostics) const
{
    const QString explanation = Bubblewrap::explain(diagnostics, Bubblewrap::program(), "/proc/sys");
    return explanation.isEmpty() ? ProcessSandbox::explainFailure(diagnostics) : explanation;
}

} // namespace retort
