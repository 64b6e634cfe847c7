#include "core/runtime/databases/connector_queue.h"

#include "core/runtime/databases/connector_sandbox.h"
#include "core/runtime/databases/fault_words.h"
#include "core/runtime/databases/server_line.h"
#include "core/runtime/terminal_parser.h"

#include <QLocale>

using namespace std::chrono_literals;

namespace retort {
namespace {

constexpr auto connectorIdleness = 5min;
constexpr auto longestLogin = 30s;
constexpr auto cancellingGrace = 4s;
constexpr qsizetype maxDetailBytes = 4000;
/// Blotting out a shorter one would only show which letters it has.
constexpr qsizetype shortestBlottedPassword = 4;

void warnOfChanges(DatabaseFault& fault)
{
    fault.message += ' ' + ConnectorQueue::tr("It may have changed data all the same: check before you run it again.");
}

} // namespace

ConnectorQueue::ConnectorQueue(QString dataFolder, DatabaseConnection connection, QString password)
    : m_dataFolder(std::move(dataFolder)), m_connection(std::move(connection)), m_password(std::move(password))
{
    m_deadline.setSingleShot(true);
    connect(&m_deadline, &QTimer::timeout, this,
            [this] { cancelFirst(fault("time", QString::number(m_deadline.interval() / 1000.0))); });
    m_patience.setSingleShot(true);
    connect(&m_patience, &QTimer::timeout, this, [this] { onLost("silent", QString::number(longestLogin.count())); });
}

ConnectorQueue::~ConnectorQueue() = default;

void ConnectorQueue::warmUp()
{
    if (m_sandbox)
        return;
    m_sandbox = std::make_unique<ConnectorSandbox>(m_dataFolder, m_connection, m_password);
    connect(m_sandbox.get(), &ConnectorSandbox::becameReady, this, &ConnectorQueue::proceed);
    connect(m_sandbox.get(), &ConnectorSandbox::arrived, this, &ConnectorQueue::onMessage);
    connect(m_sandbox.get(), &ConnectorSandbox::lost, this, &ConnectorQueue::onLost);
}

int ConnectorQueue::add(ConnectorRequest request)
{
    m_jobs.push_back({.id = ++m_lastId, .request = std::move(request)});
    if (m_jobs.size() == 1 && m_sandbox && m_sandbox->isOutdated())
        m_sandbox.reset();
    proceed();
    return m_lastId;
}

void ConnectorQueue::cancel(int id)
{
    const auto job = std::ranges::find(m_jobs, id, &Job::id);
    if (job == m_jobs.end())
        return;
    if (job->isPosted)
        return cancelFirst(fault("stopped"));
    job->request.onEnd(std::unexpected(fault("stopped")));
    m_jobs.erase(job);
}

void ConnectorQueue::setPaused(int id, bool paused)
{
    const auto job = std::ranges::find(m_jobs, id, &Job::id);
    if (job == m_jobs.end() || job->cancelledFor)
        return;
    job->isPaused = paused;
    if (job->isPosted)
        m_sandbox->setPaused(paused);
}

void ConnectorQueue::retire()
{
    m_isRetired = true;
    for (std::size_t count = m_jobs.size(); count > 0; --count)
        cancel(m_jobs[count - 1].id);
    proceed();
}

void ConnectorQueue::proceed()
{
    if (m_jobs.empty() && m_isRetired) {
        m_sandbox.reset();
        deleteLater();
    } else if (m_jobs.empty()) {
        if (m_sandbox)
            m_patience.start(connectorIdleness);
    } else if (Job& job = m_jobs.front(); !job.isPosted) {
        m_patience.stop();
        warmUp();
        if (!m_sandbox->isReady())
            return;
        job.isPosted = true;
        if (m_sandbox->line())
            m_sandbox->line()->forgetCalls();
        if (job.request.timeLimit > 0ms)
            m_deadline.start(job.request.timeLimit);
        m_sandbox->setPaused(job.isPaused);
        m_sandbox->post({{{"type", "request"}, {"operation", job.request.operation}}, job.request.arguments.dump()});
    }
}

void ConnectorQueue::cancelFirst(const DatabaseFault& why)
{
    Job& job = m_jobs.front();
    if (job.cancelledFor)
        return;
    job.cancelledFor = why;
    m_sandbox->setPaused(false);
    m_sandbox->post({{{"type", "cancel"}}});
    if (m_sandbox->line() && !job.hasReachedServer)
        m_sandbox->line()->stopCalling();
    m_patience.start(cancellingGrace);
}

void ConnectorQueue::onMessage(const Packet& message)
{
    if (m_jobs.empty() || !m_jobs.front().isPosted)
        return;
    Job& job = m_jobs.front();
    const QString type = message.type();
    if (type == "answer") {
        finish(message.payload);
    } else if (type == "fault") {
        onFault(Json::fromText(message.payload));
    } else if (type == "sent") {
        job.hasReachedServer = true;
        emit sent(QString::fromUtf8(message.payload));
    } else if (type == "connecting" || type == "connected") {
        if (!job.cancelledFor)
            type == "connecting" ? m_patience.start(longestLogin) : m_patience.stop();
    } else if (const auto onPiece = job.request.onPiece) {
        onPiece(message);
    }
}

void ConnectorQueue::onFault(const Json& told)
{
    const Json arguments = m_jobs.front().request.arguments;
    const QString unanswered = m_sandbox->line() ? m_sandbox->line()->whyUnanswered() : QString();
    QString code = told["code"].toString();
    QString detail = told["detail"].toString();
    if (code == "rows") {
        detail = QLocale(QLocale::English).toString(arguments["rows"].toInteger());
    } else if (code == "bytes") {
        detail = QLocale(QLocale::English).formattedDataSize(arguments["bytes"].toInteger(), 0);
    } else if (!unanswered.isEmpty() && (code == "refused" || code == "no_tls" || code == "dropped")) {
        // To the driver, a server that is not there looks like one that hung up.
        code = "unreachable";
        detail = unanswered;
    }
    DatabaseFault found = fault(code, detail);
    found.line = std::max(told["line"].toInt(), 0);
    found.column = std::max(told["column"].toInt(), 0);
    if (found.cause == DatabaseFault::Cause::Statement && told["has_run"].toBool() && arguments["may_write"].toBool())
        warnOfChanges(found);
    finish(std::unexpected(found));
}

void ConnectorQueue::onLost(const QString& code, const QString& detail)
{
    const DatabaseFault found = fault(code, detail);
    m_sandbox.reset();
    m_patience.stop();
    if (m_jobs.empty())
        return;
    if (Job& job = m_jobs.front(); job.cancelledFor && job.hasReachedServer && !m_connection.isFile())
        job.cancelledFor->message += ' ' + tr("The server did not confirm that, and may still be running it.");
    finish(std::unexpected(found));
}

void ConnectorQueue::finish(DatabaseResult<QByteArray> outcome)
{
    const Job job = std::move(m_jobs.front());
    m_jobs.pop_front();
    m_deadline.stop();
    m_patience.stop();
    if (!outcome && job.cancelledFor)
        outcome = std::unexpected(*job.cancelledFor);
    if (!outcome && job.hasReachedServer && job.request.arguments["may_write"].toBool() &&
        outcome.error().cause != DatabaseFault::Cause::Statement)
        warnOfChanges(outcome.error());
    if (m_sandbox && m_sandbox->isReady())
        m_sandbox->setPaused(false);
    job.request.onEnd(outcome);
    proceed();
}

DatabaseFault ConnectorQueue::fault(const QString& code, QString detail) const
{
    if (m_password.size() >= shortestBlottedPassword)
        detail.replace(m_password, "…");
    return databaseFault(m_connection, code, terminalText(detail.toUtf8(), maxDetailBytes).trimmed());
}

} // namespace retort
