#pragma once

#include "tests/support/loopback_server.h"

#include <QProcessEnvironment>

namespace retort::testing {

struct Wheel {
    QString name;
    QByteArray source; ///< Of its one module, which is named like the wheel with _ for -.
    QString version = "1.0";
    QStringList dependencies;
    QString script;                  ///< A command that calls the module's `main`.
    QMap<QString, QByteArray> files; ///< More of them, by path.
};

/// A package index on loopback. While it lives, it is all of this process's pip and uv configuration.
class PackageIndex {
public:
    PackageIndex();
    ~PackageIndex();
    Q_DISABLE_COPY_MOVE(PackageIndex)

    void add(const Wheel& wheel);
    /// Stand-ins whose `origin` is "test".
    void addAnalysisPackages();

    QString url() const { return m_server.url() + "/simple/"; }
    /// 127.0.0.1 and the port.
    QString address() const;
    const QList<HttpRequest>& requests() const { return m_server.requests(); }

private:
    void serve(const HttpRequest& request, QTcpSocket* socket) const;

    QMap<QByteArray, QByteArray> m_pages; ///< By path.
    QProcessEnvironment m_earlierVariables;
    LoopbackServer m_server;
};

} // namespace retort::testing
