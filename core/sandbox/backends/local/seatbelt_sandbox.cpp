#include "core/sandbox/backends/local/seatbelt_sandbox.h"

#include "core/base/folders.h"
#include "core/sandbox/guest.h"

#include <QCryptographicHash>
#include <QDir>
#include <QNetworkProxy>
#include <QTimeZone>

namespace retort {
namespace {

/// Canonical, or empty when it cannot be made.
QString cacheFolder(const QString& name)
{
    const QDir folder(folders::cache() + '/' + name);
    folder.mkpath(".");
    return folder.canonicalPath();
}

QString fontFolder(const Interpreter& python)
{
    const QString fonts = QFileInfo("/Library/Fonts").lastModified(QTimeZone::UTC).toString(Qt::ISODate);
    const QByteArray key = QCryptographicHash::hash((python.program + fonts).toUtf8(), QCryptographicHash::Sha256);
    return cacheFolder("fonts/" + QString::fromLatin1(key.toHex().left(16)));
}

void addNamedFolder(Seatbelt& seatbelt, const QString& variable, const QString& folder, bool isWritable)
{
    if (folder.isEmpty())
        return;
    seatbelt.addFolder(folder, isWritable);
    seatbelt.setVariable(variable, folder);
}

} // namespace

SeatbeltSandbox::SeatbeltSandbox(SandboxOptions options, SeatbeltPrograms programs)
    : ProcessSandbox(std::move(options)), m_programs(std::move(programs))
{
}

Guarantees SeatbeltSandbox::guarantees() const
{
    Guarantees result = limitGuarantees();
    result.confined = true;
    result.gaps << shared().gaps
                << tr("On macOS, code can learn the names of this computer and its accounts, and whether a file that "
                      "it names exists.");
    if (options().limits.cpus > 0)
        result.gaps << tr("macOS cannot hold code to some of the cores, so that limit is only a hint to libraries.");
    return result;
}

void SeatbeltSandbox::cacheFonts()
{
    const QString folder = fontFolder(m_python);
    Seatbelt seatbelt(m_programs, m_python, Limits());
    seatbelt.addFolder(folder, true);
    fillCache("fonts", seatbelt.launch(guest::pythonArguments("font_cache.py") << folder));
}

void SeatbeltSandbox::cacheWorker(const QString& language)
{
    Seatbelt seatbelt(m_programs, m_python, Limits());
    seatbelt.addRuntimes(m_runtimes);
    addNamedFolder(seatbelt, "RETORT_WORKER_CACHE", cacheFolder("workers/confined"), true);
    fillCache(language, seatbelt.launch(guest::pythonArguments() << "build" << language), guest::bundle());
}

Result<Launch> SeatbeltSandbox::launch(const Interpreter& python)
{
    m_python = python;
    m_proxy.setProxy(QNetworkProxy::NoProxy);
    m_proxy.setListenBacklogSize(128);
    if (!m_proxy.listen(QHostAddress::LocalHost))
        return failure(tr("The sandbox could not open a port for its proxy: %1").arg(m_proxy.errorString()));
    m_proxy.pauseAccepting();

    Seatbelt seatbelt(m_programs, python, options().limits);
    seatbelt.setProxy(m_proxy);
    m_runtimes = DotnetRuntimes::find(options().workDir);
    if (!m_runtimes.programFolders.isEmpty()) {
        seatbelt.addRuntimes(m_runtimes);
        addNamedFolder(seatbelt, "RETORT_WORKER_CACHE", cacheFolder("workers/confined"), false);
    }
    seatbelt.addKernels(JupyterKernels::find(options().workDir));
    addNamedFolder(seatbelt, "RETORT_FONT_CACHE", fontFolder(python), false);
    for (const Mount& mount : shared().mounts) {
        if (mount.folder == mount.seenAs)
            seatbelt.addFolder(mount.folder, mount.isWritable);
    }
    for (const QString& file : shared().hiddenFiles)
        seatbelt.hideFile(file);
    for (const auto& [variable, layer] : shared().packageLayers.asKeyValueRange())
        addNamedFolder(seatbelt, variable, QFileInfo(layer.folder).canonicalFilePath(), layer.isWritable);
    return seatbelt.launch(guest::pythonArguments());
}

QString SeatbeltSandbox::explainFailure(const QString& diagnostics) const
{
    const QString explanation = Seatbelt::explain(diagnostics);
    return explanation.isEmpty() ? ProcessSandbox::explainFailure(diagnostics) : explanation;
}

} // namespace retort
