#include "ui/viewers/preview/viewer_panel.h"

#include "core/runtime/data/document_viewer_files.h"
#include "ui/kit/parts.h"
#include "ui/viewers/preview/shared_download.h"

namespace retort {

ViewerPanel::ViewerPanel()
{
    SharedDownload& download = SharedDownload::of(documentViewerFiles::recipe());
    connect(this, &Banner::actionClicked, &download, &SharedDownload::startOrCancel);
    connect(&download, &SharedDownload::changed, this, &ViewerPanel::refresh);
    connect(&download, &SharedDownload::installed, this, [this] {
        if (m_isNeeded)
            emit installed();
    });
}

void ViewerPanel::setNeeded(bool needed)
{
    m_isNeeded = needed;
    refresh();
}

void ViewerPanel::refresh()
{
    SharedDownload& download = SharedDownload::of(documentViewerFiles::recipe());
    setToolTip(plainTip(download.news()));
    if (!m_isNeeded || !documentViewerFiles::packages().isEmpty())
        clear();
    else if (download.isRunning())
        present(download.news(), theme::Tone::Accent, tr("Cancel"));
    else if (!download.news().isEmpty())
        present(download.news().section('\n', 0, 0), theme::Tone::Bad, tr("Try again"));
    else
        present(tr("To see it with its formats, Retort needs the document viewer (%1 MB).")
                    .arg(documentViewerFiles::downloadMegabytes),
                theme::Tone::Accent, tr("Download"));
}

} // namespace retort
