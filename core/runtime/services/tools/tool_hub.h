#pragma once

#include "core/runtime/services/tools/mcp_client.h"

#include <QFuture>
#include <QPromise>

#include <map>
#include <vector>

namespace retort {

/// The tool servers of all chats. None runs before `start`. See docs/reference/tools.md.
class ToolHub : public QObject {
    Q_OBJECT

public:
    explicit ToolHub(const ToolDeadlines& deadlines = {});

    /// As in an mcpServers file. A server that is unchanged keeps running.
    void setServers(const JsonObject& byName);
    const JsonObject& servers() const { return m_definitions; }
    /// From now on no server runs in or from this folder. The chats' own workspaces need no mention.
    void keepOutOf(const QString& workspace);

    /// Starts the servers that were not tried yet, after `keepOutOf(workspace)`. Done when each has listed its tools
    /// or failed, which is usually at once.
    QFuture<void> start(const QString& workspace = {});
    /// Ends the server and tries it anew.
    void restart(const QString& server);
    bool isStarting(const QString& server) const;

    QList<McpTool> tools() const;
    /// By its `callName`, or as `server.name`.
    Result<McpTool> find(const QString& name) const;
    QString problem(const QString& server) const;
    /// A sentence for each server that has one, with its name.
    QStringList problems() const;
    /// How to call the tools, and what they are; empty when there are none.
    QString promptSection() const;

    /// Asks nobody. Destroying `owner` cancels the call. The result is JSON.
    QFuture<Result<QByteArray>> call(const McpTool& tool, const JsonObject& arguments, QObject* owner);

signals:
    /// The servers, their tools or their problems. Always from the event loop.
    void changed();

private:
    Result<ServerLaunch> launchOf(const QString& server) const;
    void review();

    ToolDeadlines m_deadlines;
    JsonObject m_definitions;
    std::map<QString, McpClient*> m_clients;
    QStringList m_workspaces;
    QList<McpTool> m_tools;
    std::vector<QPromise<void>> m_starts;
};

} // namespace retort
