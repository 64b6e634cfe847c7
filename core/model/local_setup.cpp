#include "core/model/local_setup.h"

#include "core/base/folders.h"

namespace retort {
namespace {

bool hasRuntime()
{
    return !folders::runtimeProgram("llama-server").isEmpty();
}

} // namespace

LocalSetup::LocalSetup(const QString& model, QObject* parent)
    : QObject(parent), m_offer{model.isEmpty() ? defaultLocalModel() : model}
{
    if (localModelFile(model).isEmpty() || hasRuntime()) {
        m_weights = new ModelDownload(model, this);
        connect(m_weights, &ModelDownload::failed, this, &LocalSetup::failed);
        connect(m_weights, &ModelDownload::finished, this, &LocalSetup::finished);
        connect(m_weights, &ModelDownload::progressed, this,
                [this](qint64 bytes) { emit progressed(m_runtimeBytes + bytes, m_offer.bytes); });
        connect(m_weights, &ModelDownload::offered, this, [this](const DownloadOffer& offer) {
            addToOffer(offer);
            if (m_runtime)
                m_runtime->lookUp();
            else
                emit offered(m_offer);
        });
    }
    if (!hasRuntime()) {
        m_runtime = new RuntimeDownload(this);
        connect(m_runtime, &RuntimeDownload::failed, this, &LocalSetup::failed);
        connect(m_runtime, &RuntimeDownload::progressed, this,
                [this](qint64 bytes) { emit progressed(bytes, m_offer.bytes); });
        connect(m_runtime, &RuntimeDownload::offered, this, [this](const DownloadOffer& offer) {
            m_runtimeBytes = offer.bytes;
            addToOffer(offer);
            emit offered(m_offer);
        });
        connect(m_runtime, &RuntimeDownload::finished, this, [this] {
            std::exchange(m_runtime, nullptr)->deleteLater();
            if (m_weights)
                m_weights->start();
            else
                emit finished();
        });
    }
}

bool LocalSetup::isComplete(const QString& model)
{
    return !localModelFile(model).isEmpty() && hasRuntime();
}

QString LocalSetup::description() const
{
    if (!m_runtime)
        return tr("%1, from %2.").arg(m_offer.name, ModelDownload::host());
    if (!m_weights)
        return tr("llama.cpp, which runs the model, from %1.").arg(RuntimeDownload::host());
    return tr("%1 from %2, and llama.cpp, which runs it, from %3.")
        .arg(m_offer.name, ModelDownload::host(), RuntimeDownload::host());
}

void LocalSetup::lookUp()
{
    m_offer = {m_offer.name};
    m_runtimeBytes = 0;
    if (m_weights)
        m_weights->lookUp();
    else if (m_runtime)
        m_runtime->lookUp();
}

void LocalSetup::start()
{
    if (m_runtime)
        m_runtime->start();
    else if (m_weights)
        m_weights->start();
}

void LocalSetup::addToOffer(const DownloadOffer& part)
{
    m_offer.bytes += part.bytes;
    m_offer.bytesPresent += part.bytesPresent;
    m_offer.warning += part.warning;
}

} // namespace retort
