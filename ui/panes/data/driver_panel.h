#pragma once

#include "ui/kit/banner.h"

namespace retort {

/// Offers the drivers for database servers, and shows how their download goes. Hidden once they are installed.
class DriverPanel : public Banner {
    Q_OBJECT

public:
    DriverPanel();

    /// Files need no driver. Until it is needed, the panel is hidden.
    void setNeeded(bool needed);

signals:
    void installed();

private:
    void refresh();

    bool m_isNeeded = false;
};

} // namespace retort
