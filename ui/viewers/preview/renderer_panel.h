#pragma once

#include "ui/kit/banner.h"

namespace retort {

/// Offers the download of the chart renderer, and is hidden once it is there. All panels share one download, which
/// goes on when they are gone.
class RendererPanel : public Banner {
    Q_OBJECT

public:
    RendererPanel();

    /// Installed, on a system where it can run.
    static bool isReady();

signals:
    void installed();

private:
    void refresh();
};

} // namespace retort
