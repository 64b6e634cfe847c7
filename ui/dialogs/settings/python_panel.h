#pragma once

#include "core/runtime/services/packages/python_setup.h"
#include "ui/kit/banner.h"

namespace retort {

class OpenChats;

/// Offers to create Retort's own Python, or to update one that lacks packages. Hidden when it is complete.
class PythonPanel : public Banner {
    Q_OBJECT

public:
    explicit PythonPanel(OpenChats& chats);

    /// Whether an earlier version of Retort installed it, with fewer packages.
    static bool isOutdated();

    /// If not, the panel has nothing to say.
    bool wasMissing() const { return m_wasMissing; }
    bool isInstalling() const { return m_setup.isRunning(); }

signals:
    void installed();

private:
    void offer();
    void install();
    void restartSandboxes();

    OpenChats& m_chats;
    PythonSetup m_setup;
    bool m_wasMissing = !PythonSetup::isInstalled();
    bool m_wasOutdated = isOutdated();
};

} // namespace retort
