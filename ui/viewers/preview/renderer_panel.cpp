#include "ui/viewers/preview/renderer_panel.h"

#include "core/runtime/pages/renderer_files.h"
#include "ui/kit/parts.h"
#include "ui/viewers/preview/shared_download.h"

namespace retort {

RendererPanel::RendererPanel()
{
    SharedDownload& download = SharedDownload::of(rendererFiles::recipe());
    connect(this, &Banner::actionClicked, &download, &SharedDownload::startOrCancel);
    connect(&download, &SharedDownload::changed, this, &RendererPanel::refresh);
    connect(&download, &SharedDownload::installed, this, &RendererPanel::installed);
    refresh();
}

bool RendererPanel::isReady()
{
    return rendererFiles::canRun() && rendererFiles::areInstalled();
}

void RendererPanel::refresh()
{
    SharedDownload& download = SharedDownload::of(rendererFiles::recipe());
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
