#include "ui/viewers/preview/renderer_panel.h"

#include "core/base/async.h"
#include "core/runtime/pages/renderer_files.h"
#include "ui/kit/parts.h"

#include <QApplication>

namespace retort {

class RendererDownload : public QObject {
    Q_OBJECT

public:
    static RendererDownload& shared()
    {
        static auto* const download = new RendererDownload(qApp);
        return *download;
    }

    bool isRunning() const { return m_setup.isRunning(); }
    /// Its progress while it runs, and afterwards why it failed.
    const QString& news() const { return m_news; }

    void startOrCancel()
    {
        if (isRunning()) {
            m_setup.cancel();
            return tell({});
        }
        whenDone(m_setup.start(), this, [this](const Result<>& done) {
            tell(done.error_or(QString()));
            if (done)
                emit installed();
        });
    }

signals:
    void changed();
    void installed();

private:
    explicit RendererDownload(QObject* parent) : QObject(parent), m_setup(rendererFiles::recipe())
    {
        connect(&m_setup, &PythonSetup::progressed, this, &RendererDownload::tell);
    }

    void tell(const QString& news)
    {
        m_news = news;
        emit changed();
    }

    PythonSetup m_setup;
    QString m_news;
};

RendererPanel::RendererPanel()
{
    RendererDownload& download = RendererDownload::shared();
    connect(this, &Banner::actionClicked, &download, &RendererDownload::startOrCancel);
    connect(&download, &RendererDownload::changed, this, &RendererPanel::refresh);
    connect(&download, &RendererDownload::installed, this, &RendererPanel::installed);
    refresh();
}

bool RendererPanel::isReady()
{
    return rendererFiles::canRun() && rendererFiles::areInstalled();
}

void RendererPanel::refresh()
{
    const RendererDownload& download = RendererDownload::shared();
    setToolTip(plainTip(download.news()));
    if (!rendererFiles::canRun())
        present(tr("Interactive charts need the local sandbox, which this system does not have."),
                theme::Tone::Neutral);
    else if (download.isRunning())
        present(download.news(), theme::Tone::Accent, tr("Cancel"));
    else if (rendererFiles::areInstalled())
        clear();
    else if (!download.news().isEmpty())
        present(download.news().section('\n', 0, 0), theme::Tone::Bad, tr("Try again"));
    else
        present(
            tr("Interactive charts and pages need the chart renderer (%1 MB).").arg(rendererFiles::downloadMegabytes),
            theme::Tone::Accent, tr("Download"));
}

} // namespace retort

#include "renderer_panel.moc"
