#pragma once

#include "ui/kit/banner.h"

namespace retort {

/// Offers the download that previews of Word, PowerPoint and Excel files need.
class ViewerPanel : public Banner {
    Q_OBJECT

public:
    ViewerPanel();

    /// It is seen only while the viewer is needed and missing.
    void setNeeded(bool needed);

signals:
    /// While it is needed.
    void installed();

private:
    void refresh();

    bool m_isNeeded = false;
};

} // namespace retort
