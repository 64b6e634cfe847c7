#pragma once

#include "core/runtime/services/packages/python_setup.h"

namespace retort {

/// The download of an optional part of Retort. It goes on when the panel that started it is closed.
class SharedDownload : public QObject {
    Q_OBJECT

public:
    /// There is one for each recipe.
    static SharedDownload& of(const PythonSetup::Recipe& recipe);

    bool isRunning() const { return m_setup.isRunning(); }
    /// Its progress while it runs, and afterwards why it failed.
    const QString& news() const { return m_news; }
    void startOrCancel();

signals:
    void changed();
    void installed();

private:
    explicit SharedDownload(const PythonSetup::Recipe& recipe);
    void tell(const QString& news);

    PythonSetup m_setup;
    QString m_news;
};

} // namespace retort
