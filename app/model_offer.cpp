#include "app/model_offer.h"

#include "core/model/model_download.h"

#include <QLocale>

namespace retort {

ModelOffer::ModelOffer(const QString& model, Terminal& terminal, Reporter& reporter, bool agreed, QObject* parent)
    : QObject(parent)
{
    auto* download = new ModelDownload(model.isEmpty() ? defaultLocalModel() : model, this);
    connect(download, &ModelDownload::failed, this, &ModelOffer::failed);
    connect(download, &ModelDownload::finished, this, [this] {
        printErr("\n");
        emit downloaded();
    });
    connect(download, &ModelDownload::progressed, this, [shown = qint64(-1)](qint64 bytes, qint64 total) mutable {
        const qint64 percent = 100 * bytes / std::max<qint64>(total, 1);
        if (std::exchange(shown, percent) != percent)
            printProgress(tr("Downloading: %1%").arg(percent));
    });
    const auto onAnswer = [this, download](const std::optional<QString>& answer) {
        if (answer && answer->startsWith('y', Qt::CaseInsensitive))
            download->start();
        else
            emit declined();
    };
    connect(download, &ModelDownload::offered, this, [=, &terminal, &reporter](const DownloadOffer& offer) {
        const QString size = QLocale().formattedDataSize(offer.bytes - offer.bytesPresent);
        reporter.notice(tr("The model %1 needs a download of %2. %3").arg(offer.name, size, offer.warning).trimmed());
        if (agreed)
            download->start();
        else if (Terminal::isInteractive())
            terminal.ask(tr("Download it? [y/N] "), onAnswer);
        else
            onAnswer(std::nullopt);
    });
    download->lookUp();
}

} // namespace retort
