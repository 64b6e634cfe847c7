#include "core/model/local/runtime_download.h"

#include "core/base/folders.h"
#include "core/base/http.h"
#include "core/base/json.h"
#include "core/base/run_process.h"
#include "core/model/local/file_download.h"
#include "core/model/local/flat_archive.h"
#include "core/model/local/llama_build.h"

#include <QDir>
#include <QNetworkAccessManager>
#include <QRegularExpression>
#include <QStandardPaths>
#include <QTemporaryDir>
#include <QtConcurrentRun>

using namespace std::chrono_literals;

namespace retort {
namespace {

// The build behind llama.cpp's version 0.5.0. Its options change, so the latest is not taken unseen.
const QString release = "b11146";
constexpr qint64 maxBytes = qint64(1) << 30;
// macOS compiles its shaders at the first start.
constexpr auto startDeadline = 3min;

QUrl releaseUrl()
{
    const QString mirror = qEnvironmentVariable("RETORT_LLAMA_RELEASES").trimmed();
    const QString makers = "https://api.github.com/repos/ggml-org/llama.cpp/releases";
    return withPath(QUrl(mirror.isEmpty() ? makers : mirror), "/tags/" + release);
}

QString otherWay()
{
    return RuntimeDownload::tr("You can also install llama.cpp yourself, with llama-server on the PATH.");
}

/// The release for Windows needs Microsoft's C++ runtime, which only an administrator could install for all programs.
/// So Retort's packages bring it. Beside the server it also comes before the system's copy, which may be too old.
Result<> addCppRuntime(const QDir& serverFolder)
{
    const QStringList places = folders::helpers() + QStringList{folders::cache()};
    for (const QString& folder : places) {
        const QDir runtime(folder + "/vc-runtime/" + QSysInfo::currentCpuArchitecture());
        for (const QString& name : runtime.entryList({"*.dll"}, QDir::Files)) {
            if (QFile library(runtime.filePath(name));
                !serverFolder.exists(name) && !library.copy(serverFolder.filePath(name)))
                return failure(
                    RuntimeDownload::tr("Cannot copy %1: %2.").arg(library.fileName(), library.errorString()));
        }
    }
    return {};
}

} // namespace

QString llamaArchiveName(const QString& kernel, const QString& processor, bool forCard)
{
    static const QMap<QString, QString> systems{
        {"linux", "ubuntu-%1.tar.gz"}, {"darwin", "macos-%1.tar.gz"}, {"winnt", "win-cpu-%1.zip"}};
    static const QMap<QString, QString> processors{{"x86_64", "x64"}, {"arm64", "arm64"}};
    if (!systems.contains(kernel) || !processors.contains(processor))
        return {};
    QString name = "llama-" + release + "-bin-" + systems[kernel].arg(processors[processor]);
    // The one build for macOS has Metal, and none for Windows on ARM has Vulkan.
    if (forCard)
        name.replace("ubuntu-", "ubuntu-vulkan-").replace("win-cpu-x64", "win-vulkan-x64");
    return name;
}

struct RuntimeDownload::Installation {
    QString files() const { return draft->filePath("files"); }

    QString archive;
    /// Shared with the thread that unpacks, which may outlive this.
    std::shared_ptr<QTemporaryDir> draft = std::make_shared<QTemporaryDir>(folders::llamaCpp() + "-draft-XXXXXX");
    /// Its end cuts off all that is still to come.
    QObject scope;
};

RuntimeDownload::RuntimeDownload(bool forCard, QObject* parent)
    : QObject(parent), m_hasCard(forCard), m_forCard(forCard), m_network(createNetwork(this))
{
}

RuntimeDownload::~RuntimeDownload()
{
    cancel();
}

QString RuntimeDownload::host()
{
    return releaseUrl().host();
}

QString RuntimeDownload::archiveName() const
{
    return llamaArchiveName(QSysInfo::kernelType(), QSysInfo::currentCpuArchitecture(), m_forCard);
}

bool RuntimeDownload::turnToProcessor()
{
    const QString tried = archiveName();
    m_forCard = false;
    return archiveName() != tried;
}

QFuture<Result<DownloadOffer>> RuntimeDownload::lookUp()
{
    cancel();
    if (archiveName().isEmpty())
        return readyFuture<Result<DownloadOffer>>(
            failure(tr("llama.cpp publishes no build for this kind of computer.") + ' ' + otherWay()));
    if (originOf(releaseUrl()).isEmpty())
        return readyFuture<Result<DownloadOffer>>(
            failure(tr("RETORT_LLAMA_RELEASES is not a web address. Correct it, or unset it.")));
    QNetworkRequest request(releaseUrl());
    request.setAttribute(QNetworkRequest::RedirectPolicyAttribute, QNetworkRequest::NoLessSafeRedirectPolicy);
    QObject* owner = m_lookUp.renew();
    return chain(fetch(*m_network, request, owner), owner, [this](const Result<HttpAnswer>& answer) {
        return readRelease(answer).transform_error(
            [](const QString& reason) -> QString { return reason + ' ' + otherWay(); });
    });
}

Result<DownloadOffer> RuntimeDownload::readRelease(const Result<HttpAnswer>& answer)
{
    if (!answer)
        return failure(tr("Could not reach %1: %2. Check the network.").arg(host(), answer.error()));
    const int status = answer->status;
    if (status == 403 || status == 429)
        return failure(tr("%1 takes no more requests from this network for now. Try again in an hour.").arg(host()));
    if (status >= 400)
        return failure(tr("%1 answered with status %2 when asked for llama.cpp.").arg(host(), QString::number(status)));

    QMap<QString, Json> assets;
    for (const Json& listed : Json::fromText(answer->body)["assets"].toArray())
        assets[listed["name"].toString()] = listed;
    if (!assets.contains(archiveName()))
        turnToProcessor();
    const QString name = archiveName();
    const Json asset = assets.value(name);
    if (!asset.isObject())
        return failure(tr("%1 does not offer %2.").arg(host(), name));
    static const QRegularExpression digestForm(R"(\Asha256:([0-9a-f]{64})\z)");
    const FileDownload::Source source{QUrl(asset["browser_download_url"].toString()), asset["size"].toInteger(),
                                      digestForm.match(asset["digest"].toString()).captured(1).toLatin1()};
    if (source.sha256.isEmpty() || source.bytes <= 0 || source.bytes > maxBytes)
        return failure(tr("%1 gives no size or checksum for %2, so it cannot be verified.").arg(host(), name));
    if (source.url.scheme() != "https" && originOf(source.url) != originOf(releaseUrl()))
        return failure(tr("%1 gives no secure address for %2.").arg(host(), name));

    if (m_download)
        m_download->deleteLater();
    m_download = new FileDownload(source, folders::cache() + '/' + name, m_network, this);
    connect(m_download, &FileDownload::progressed, this, &RuntimeDownload::progressed);
    connect(m_download, &FileDownload::finished, this, &RuntimeDownload::unpack);
    connect(m_download, &FileDownload::failed, this, &RuntimeDownload::failed);
    if (const Result<> room = m_download->checkRoom(); !room)
        return failure(room.error());
    return DownloadOffer{name, source.bytes, m_download->bytesPresent()};
}

void RuntimeDownload::start()
{
    if (m_installation)
        return;
    if (!m_download)
        failLater(tr("llama.cpp has not been offered yet. Look it up first."));
    else if (const Result<> started = m_download->start(); !started)
        failLater(started.error());
}

void RuntimeDownload::unpack(const QString& archive)
{
    m_installation = std::make_unique<Installation>();
    m_installation->archive = archive;
    if (!m_installation->draft->isValid() || !QDir().mkdir(m_installation->files()))
        return fail(tr("Cannot write to %1. Check its permissions and the free space.").arg(folders::cache()));
    const auto work = [archive, files = m_installation->files(), draft = m_installation->draft] {
        return unpackFlat(archive, files, maxBytes).and_then([&] { return addCppRuntime(files); });
    };
    whenDone(QtConcurrent::run(work), &m_installation->scope, [this](const Result<>& unpacked) {
        if (unpacked)
            tryServer();
        else
            fail(tr("llama.cpp could not be unpacked.") + ' ' + unpacked.error());
    });
}

// A system may lack a library that the build needs, which is better learnt before the weights are fetched.
void RuntimeDownload::tryServer()
{
    const QString server = QStandardPaths::findExecutable("llama-server", {m_installation->files()});
    if (server.isEmpty())
        return fail(tr("llama.cpp's archive has no llama-server.") + ' ' + otherWay());
    QObject* scope = &m_installation->scope;
    const ProcessOptions options{.folder = m_installation->files(), .deadline = startDeadline, .maxBytes = 500};
    whenDone(runProcess({server, {"--list-devices"}, llamaEnvironment()}, scope, options), scope,
             [this](const Result<ProcessOutput>& trial) {
                 if (trial && trial->succeeded())
                     moveIntoPlace();
                 else
                     serverRefused(trial);
             });
}

void RuntimeDownload::serverRefused(const Result<ProcessOutput>& trial)
{
    if (turnToProcessor()) {
        QFile::remove(m_installation->archive);
        // The user has agreed to the build whose place this one takes.
        const QFuture<Result<DownloadOffer>> other = lookUp();
        whenDone(other, m_retry.renew(), [this](const Result<DownloadOffer>& offer) {
            if (offer)
                start();
            else
                emit failed(offer.error());
        });
        return;
    }
    QString cause = trial ? QString::fromUtf8(trial->out + trial->err).trimmed() : trial.error();
    if (trial && cause.isEmpty())
        cause = trial->exitCode ? QString::number(*trial->exitCode, 16) : tr("it crashed or hung");
    fail(tr("llama.cpp's build does not start on this computer (%1). On Linux it needs OpenSSL 3 and libgomp, and "
            "on Windows the folder vc-runtime that Retort's installer brings. A model server such as Ollama is another "
            "way to run a model.")
             .arg(cause) +
         ' ' + otherWay());
}

void RuntimeDownload::moveIntoPlace()
{
    if (QFile mark(m_installation->files() + '/' + cardTriedMark); m_hasCard && !mark.open(QIODevice::WriteOnly))
        return fail(tr("Cannot write to %1. Check its permissions and the free space.").arg(folders::cache()));
    QDir().rename(folders::llamaCpp(), m_installation->draft->filePath("replaced"));
    if (!QDir().rename(m_installation->files(), folders::llamaCpp()))
        return fail(tr("%1 could not be replaced. Delete it, and try again.").arg(folders::llamaCpp()));
    QFile::remove(m_installation->archive);
    m_installation.reset();
    emit finished();
}

void RuntimeDownload::cancel()
{
    m_installation.reset();
    if (m_download)
        m_download->stop();
    m_lookUp.cancel();
    m_retry.cancel();
}

void RuntimeDownload::fail(const QString& reason)
{
    cancel();
    emit failed(reason);
}

void RuntimeDownload::failLater(const QString& reason)
{
    QMetaObject::invokeMethod(this, [this, reason] { emit failed(reason); }, Qt::QueuedConnection);
}

} // namespace retort
