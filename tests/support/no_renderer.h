#pragma once

#include "core/base/folders.h"
#include "tests/support/checks.h"

#include <QDir>
#include <QTemporaryDir>

namespace retort::testing {

/// While this lasts, the program finds no chart renderer, or none of another download, until `provide`.
class NoRenderer {
public:
    explicit NoRenderer(QString name = "renderer") : m_name(std::move(name))
    {
        qputenv("XDG_CACHE_HOME", m_cache.path().toUtf8());
        QDir().mkpath(folder());
    }
    ~NoRenderer() { m_former.isEmpty() ? qunsetenv("XDG_CACHE_HOME") : qputenv("XDG_CACHE_HOME", m_former); }
    Q_DISABLE_COPY_MOVE(NoRenderer)

    bool provide() const { return QDir().rmdir(folder()) && QFile::link(inRuntimes(m_name), folder()); }

private:
    QString folder() const { return folders::cache() + '/' + m_name; }

    QString m_name;
    QByteArray m_former = qgetenv("XDG_CACHE_HOME");
    QTemporaryDir m_cache;
};

} // namespace retort::testing
