#pragma once

#include "core/model/runtime_download.h"

namespace retort {

/// Fetches what a local model lacks: llama-server, then the weights. To its user they are one download.
class LocalSetup : public QObject {
    Q_OBJECT

public:
    /// `model` is a GGUF file or a hub name; empty for the default.
    explicit LocalSetup(const QString& model, QObject* parent = nullptr);

    static bool isComplete(const QString& model);

    /// A sentence on what would be fetched, and from where. Contacts nobody.
    QString description() const;
    /// Ends in `offered` or `failed`. Only for a model that is not complete.
    void lookUp();
    /// After `offered`. Ends in `finished` or `failed`. Deleting this keeps what has arrived.
    void start();

signals:
    void offered(const retort::DownloadOffer& offer);
    void progressed(qint64 bytes, qint64 total);
    void finished();
    void failed(const QString& reason);

private:
    void addToOffer(const DownloadOffer& part);

    DownloadOffer m_offer;
    qint64 m_runtimeBytes = 0;
    /// Each is null when that part is here already.
    RuntimeDownload* m_runtime = nullptr;
    ModelDownload* m_weights = nullptr;
};

} // namespace retort
