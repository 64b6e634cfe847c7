#include "core/runtime/services/tools/rpc_process.h"

#include "core/base/child_process.h"
#include "core/base/text.h"
#include "core/runtime/services/tools/mcp_tool.h"
#include "core/runtime/services/tools/tool_result.h"

#include <QTimer>

using namespace std::chrono_literals;

namespace retort {
namespace {

constexpr qsizetype maxLineBytes = 8 << 20;
constexpr qint64 maxUnaskedBytes = 32 << 20;
constexpr qint64 maxUnreadBytes = 64 << 20;
constexpr qsizetype leastLineCost = 256;
constexpr qsizetype logTailBytes = 4096;
constexpr auto grace = 2s;

} // namespace

RpcProcess::RpcProcess(ServerLaunch launch) : m_launch(std::move(launch))
{
    m_process = prepareProcess({m_launch.program, m_launch.arguments, m_launch.environment},
                               {.orphan = platform::Orphan::IsAskedToEnd})
                    .release();
    m_process->setWorkingDirectory(m_launch.folder);
    connect(m_process, &QProcess::readyReadStandardOutput, this, &RpcProcess::readMessages);
    connect(m_process, &QProcess::readyReadStandardError, this, &RpcProcess::readLog);
    connect(m_process, &QProcess::finished, this, &RpcProcess::onFinished);
    const auto onError = [this](QProcess::ProcessError error) {
        if (m_process && error == QProcess::FailedToStart)
            end(tr("It could not be started: %1").arg(m_process->errorString()));
    };
    connect(m_process, &QProcess::errorOccurred, this, onError, Qt::QueuedConnection);
    m_process->start();
    connect(m_process, &QProcess::finished, m_process,
            [leader = m_process->processId()] { platform::killGroup(leader); });
}

RpcProcess::~RpcProcess()
{
    dismiss();
}

QFuture<Result<JsonObject>> RpcProcess::request(const QString& method, const JsonObject& params, QObject* owner)
{
    if (!m_process)
        return readyFuture<Result<JsonObject>>(failure(m_endReason));
    const qint64 id = ++m_count;
    const QFuture<Result<JsonObject>> response = m_requests[id].future();
    m_unaskedBytes = 0;
    connect(owner, &QObject::destroyed, this, [this, id, method] {
        if (m_requests.erase(id) && method == "tools/call")
            notify("notifications/cancelled", {{"requestId", id}});
    });
    write({{"id", id}, {"method", method}, {"params", params}});
    return response;
}

void RpcProcess::notify(const QString& method, const JsonObject& params)
{
    write({{"method", method}, {"params", params}});
}

void RpcProcess::end(const QString& reason)
{
    if (!m_process)
        return;
    dismiss();
    m_endReason = reason;
    m_line.clear();
    for (const auto& [id, request] : std::exchange(m_requests, {}))
        request.give(failure(reason));
}

QString RpcProcess::complaint(const JsonObject& response) const
{
    const QString said = response["error"]["message"].toString();
    return said.isEmpty() ? tr("Its answer made no sense.") : visibleLine(m_launch.redacted(said), 2000);
}

void RpcProcess::write(JsonObject message)
{
    if (!m_process || m_process->state() == QProcess::NotRunning)
        return;
    if (m_process->bytesToWrite() > maxUnreadBytes) {
        QTimer::singleShot(0, this, [this] { end(tr("It stopped reading its requests, so it was ended.")); });
        return;
    }
    message["jsonrpc"] = "2.0";
    m_process->write(message.dump() + '\n');
}

void RpcProcess::readMessages()
{
    const QByteArray data = m_process->readAllStandardOutput();
    for (qsizetype start = 0; m_process && start < data.size();) {
        const qsizetype lineEnd = data.indexOf('\n', start);
        const qsizetype next = lineEnd < 0 ? data.size() : lineEnd + 1;
        m_line.append(QByteArrayView(data).sliced(start, next - start));
        start = next;
        if (m_line.size() > maxLineBytes)
            end(tr("It sent a message longer than %1 MiB, so it was ended.").arg(maxLineBytes >> 20));
        else if (lineEnd >= 0)
            handle(std::exchange(m_line, {}));
    }
}

void RpcProcess::readLog()
{
    const QByteArray data = m_process->readAllStandardError();
    m_logTail = (m_logTail + data).right(logTailBytes);
    countUnasked(data.size());
}

/// Lines that are not messages are passed over, since many servers print a greeting.
void RpcProcess::handle(const QByteArray& line)
{
    const JsonObject message = parseToolJson(line).toObject();
    if (message.isEmpty() && !m_requests.empty() && line.startsWith('{') && line.contains(R"("jsonrpc")") &&
        line.contains(R"("result")"))
        return end(tr("It sent an answer that is not valid JSON, so it was ended.")); // Or its caller would wait.
    if (const QString method = message["method"].toString(); method.isEmpty()) {
        if (const auto request = m_requests.extract(message["id"].toInteger())) {
            request.mapped().give(message);
            return;
        }
    } else if (!message.contains("id")) {
        emit notified(method);
    } else if (method == "ping") {
        write({{"id", message["id"]}, {"result", JsonObject()}});
    } else {
        write({{"id", message["id"]}, {"error", JsonObject{{"code", -32601}, {"message", "Method not found"}}}});
    }
    countUnasked(std::max(line.size(), leastLineCost));
}

void RpcProcess::countUnasked(qsizetype bytes)
{
    m_unaskedBytes += bytes;
    if (m_unaskedBytes > maxUnaskedBytes)
        end(tr("It sent a flood of output that nobody asked for, so it was ended."));
}

void RpcProcess::onFinished(int code, QProcess::ExitStatus status)
{
    const QString ending = status == QProcess::NormalExit ? tr("It ended with exit status %1.").arg(code)
                                                          : tr("It was ended by signal %1.").arg(code);
    const QString said = visibleLine(lastLine(m_launch.redacted(QString::fromUtf8(m_logTail))), 300);
    end(said.isEmpty() ? ending : tr("%1 Its last words: %2").arg(ending, said));
}

/// The process outlives this object, because QProcess's destructor would wait for it.
void RpcProcess::dismiss()
{
    QProcess* process = std::exchange(m_process, nullptr);
    if (!process)
        return;
    disown(*process);
    process->disconnect(this);
    if (process->state() == QProcess::NotRunning) {
        process->deleteLater();
        return;
    }
    connect(process, &QProcess::finished, process, &QObject::deleteLater);
    process->closeWriteChannel();
    connect(process, &QProcess::readyReadStandardOutput, process, [process] { process->readAllStandardOutput(); });
    connect(process, &QProcess::readyReadStandardError, process, [process] { process->readAllStandardError(); });
    QTimer::singleShot(grace, process, [process] { platform::askGroupToEnd(process->processId()); });
    QTimer::singleShot(2 * grace, process, [process] { platform::killGroup(process->processId()); });
}

} // namespace retort
