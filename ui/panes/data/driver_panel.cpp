#include "ui/panes/data/driver_panel.h"

#include "core/runtime/databases/driver_files.h"
#include "ui/kit/parts.h"
#include "ui/viewers/preview/shared_download.h"

namespace retort {

DriverPanel::DriverPanel()
{
    SharedDownload& download = SharedDownload::of(driverFiles::recipe());
    connect(this, &Banner::actionClicked, &download, &SharedDownload::startOrCancel);
    connect(&download, &SharedDownload::changed, this, &DriverPanel::refresh);
    connect(&download, &SharedDownload::installed, this, &DriverPanel::installed);
}

void DriverPanel::setNeeded(bool needed)
{
    m_isNeeded = needed;
    refresh();
}

void DriverPanel::refresh()
{
    SharedDownload& download = SharedDownload::of(driverFiles::recipe());
    setToolTip(plainTip(download.news()));
    if (download.isRunning())
        present(download.news(), theme::Tone::Accent, tr("Cancel the download"));
    else if (!m_isNeeded || driverFiles::areInstalled())
        clear();
    else if (!download.news().isEmpty())
        present(download.news().section('\n', 0, 0), theme::Tone::Bad, tr("Try again"));
    else
        present(tr("Database servers need drivers (%1 MB, once for all kinds).").arg(driverFiles::downloadMegabytes),
                theme::Tone::Accent, tr("Install the drivers"));
}

} // namespace retort
