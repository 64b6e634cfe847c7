#include "core/model/local_server.h"

#include "core/base/folders.h"
#include "core/model/gguf_file.h"
#include "core/model/network.h"
#include "core/platform/process_group.h"

#include <QFileInfo>
#include <QNetworkAccessManager>
#include <QNetworkProxy>
#include <QNetworkReply>
#include <QRandomGenerator>
#include <QRegularExpression>
#include <QTcpServer>

#include <array>

using namespace std::chrono_literals;

namespace retort {
namespace {

constexpr auto probeInterval = 100ms;
constexpr auto healthDeadline = 10min;
constexpr qsizetype logTailBytes = 16 << 10;

QString randomKey()
{
    std::array<quint32, 8> words{};
    QRandomGenerator::system()->fillRange(words.data(), words.size());
    return QString::fromLatin1(QByteArray(reinterpret_cast<const char*>(words.data()), sizeof words).toHex());
}

quint16 freePort()
{
    QTcpServer holder;
    holder.setProxy(QNetworkProxy::NoProxy);
    return holder.listen(QHostAddress::LocalHost) ? holder.serverPort() : 0;
}

/// Every option of llama-server can be set by a variable, among them some that open it to others or give it tools.
QProcessEnvironment serverEnvironment(const QString& key)
{
    static const QRegularExpression withheld("^(LLAMA_|AIP_)|_(KEY|TOKEN)$");
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    for (const QString& name : environment.keys().filter(withheld))
        environment.remove(name);
    environment.insert("LLAMA_API_KEY", key);
    return environment;
}

/// The first complaint in the log names the cause; those after it only pass it on.
QString complaintIn(const QByteArray& log)
{
    static const QRegularExpression complaint(R"(error|failed|couldn't|GGML_ASSERT|^\S+ E )",
                                              QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression noise(R"(^[\d.]+ [A-Z] |\p{Cc})");
    QStringList lines = QString::fromUtf8(log).split('\n', Qt::SkipEmptyParts);
    return lines.filter(complaint).value(0, lines.value(lines.size() - 1)).replace(noise, " ").simplified().left(300);
}

} // namespace

LocalServer::LocalServer(QObject* parent) : QObject(parent), m_network(createNetwork(this))
{
    m_nextProbe.setSingleShot(true);
    connect(&m_nextProbe, &QTimer::timeout, this, &LocalServer::probe);

    m_process.setProcessChannelMode(QProcess::MergedChannels);
    m_process.setStandardInputFile(QProcess::nullDevice());
    // Apart, the terminal's Ctrl+C stops the reply and not the server.
    platform::setApart(m_process, {.orphan = platform::Orphan::IsKilled});
    connect(&m_process, &QProcess::readyRead, this, &LocalServer::keepLog);
    connect(&m_process, &QProcess::finished, this, &LocalServer::processEnded);
    connect(&m_process, &QProcess::errorOccurred, this, [this](QProcess::ProcessError error) {
        if (error == QProcess::FailedToStart)
            processEnded();
    });
}

LocalServer::~LocalServer()
{
    stopProbing();
    m_process.disconnect(this);
    m_process.close();
    for (const Turn& turn : std::exchange(m_turns, {}))
        emit failed(turn.user, tr("The built-in model was shut down. Start Retort again."));
}

void LocalServer::join(const QObject* user, const QString& file)
{
    m_turns << Turn{user, file};
    QMetaObject::invokeMethod(
        this,
        [this, user] {
            const auto turn = std::ranges::find(m_turns, user, &Turn::user);
            if (turn == m_turns.begin())
                beginTurn();
            else if (turn != m_turns.end())
                emit waiting(user, tr("Waiting for the built-in model to answer another chat…"));
        },
        Qt::QueuedConnection);
}

void LocalServer::leave(const QObject* user)
{
    if (!m_turns.isEmpty() && m_turns.first().user == user) {
        stopProbing();
        QMetaObject::invokeMethod(this, &LocalServer::beginTurn, Qt::QueuedConnection);
    }
    m_turns.removeIf([user](const Turn& turn) { return turn.user == user; });
}

void LocalServer::beginTurn()
{
    if (m_turns.isEmpty() || m_turns.first().begun || m_stopping)
        return;
    const Turn turn = m_turns.first();
    const bool running = m_process.state() != QProcess::NotRunning;
    if (running && turn.file != m_file) {
        stopProcess();
        return;
    }
    m_turns.first().begun = true;
    checkHealth();
    if (!running)
        launch(turn.file);
    else if (!m_loaded)
        emit waiting(turn.user, tr("Loading the model…"));
}

void LocalServer::launch(const QString& file)
{
    const QString program = folders::runtimeProgram("llama-server");
    if (program.isEmpty()) {
        failTurn(tr("The built-in model needs llama-server, which is not installed. Download it in the settings, or "
                    "with “retort setup” in a terminal."));
        return;
    }
    if (const Result<> usable = checkGgufFile(file); !usable) {
        failTurn(usable.error());
        return;
    }
    const QString port = QString::number(freePort());
    m_endpoint = {.baseUrl = QUrl("http://127.0.0.1:" + port + "/v1"),
                  .model = "local",
                  .key = randomKey(),
                  .issuer = "local",
                  .limitsOutput = true,
                  .stallDeadline = loopbackStallDeadline};
    m_file = file;
    m_loaded = false;
    m_logTail.clear();
    m_process.setProcessEnvironment(serverEnvironment(m_endpoint.key));
    emit waiting(m_turns.first().user, tr("Loading the model…"));
    // Left alone, the server would keep up to 8 GiB of old prompts in memory.
    m_process.start(program, {"--model", file, "--alias", m_endpoint.model, "--host", "127.0.0.1", "--port", port,
                              "--ctx-size", QString::number(localContextTokens(file)), "--parallel", "1", "--cache-ram",
                              "0", "--jinja", "--no-webui", "--no-slots", "--offline"});
}

void LocalServer::checkHealth()
{
    stopProbing();
    m_healthDeadline.setRemainingTime(healthDeadline);
    m_nextProbe.start(0ms);
}

void LocalServer::probe()
{
    QNetworkRequest request(m_endpoint.baseUrl.resolved(QUrl("/health")));
    request.setTransferTimeout(10s);
    m_probe = m_network->get(request);
    connect(m_probe, &QNetworkReply::finished, this, &LocalServer::probeAnswered);
}

void LocalServer::probeAnswered()
{
    const bool healthy = m_probe->error() == QNetworkReply::NoError;
    stopProbing();
    if (healthy) {
        m_loaded = true;
        m_logTail.clear();
        emit ready(m_turns.first().user);
    } else if (m_healthDeadline.hasExpired()) {
        stopProcess();
        failTurn(tr("The built-in model was not ready after %1 minutes. Close other programs to free memory, or choose "
                    "a smaller model.")
                     .arg(healthDeadline.count()));
    } else {
        m_nextProbe.start(probeInterval);
    }
}

void LocalServer::keepLog()
{
    m_logTail = (m_logTail + m_process.readAll()).right(logTailBytes);
}

void LocalServer::processEnded()
{
    const bool asked = std::exchange(m_stopping, false);
    if (!asked && !m_turns.isEmpty() && m_turns.first().begun)
        failTurn(explainEnd());
    else
        QMetaObject::invokeMethod(this, &LocalServer::beginTurn, Qt::QueuedConnection);
}

QString LocalServer::explainEnd() const
{
    if (m_process.error() == QProcess::FailedToStart) {
        return tr("Could not start %1: %2. Install llama-server again.")
            .arg(m_process.program(), m_process.errorString());
    }
    if (m_loaded) {
        return tr("The built-in model's server stopped unexpectedly, perhaps for lack of memory. Try again to restart "
                  "it; if this repeats, close other programs or choose a smaller model.");
    }
    // The server logs from a thread of its own, and may exit before that has written anything.
    const QString complaint = complaintIn(m_logTail).replace(m_endpoint.key, "[key]");
    return tr("llama-server could not load %1.%2 If the file is damaged, delete it and download it again; else choose "
              "a smaller or more common model.")
        .arg(m_file, complaint.isEmpty() ? QString() : ' ' + tr("It said: “%1”").arg(complaint));
}

void LocalServer::failTurn(const QString& reason)
{
    const QObject* user = m_turns.first().user;
    leave(user);
    emit failed(user, reason);
}

void LocalServer::stopProbing()
{
    m_nextProbe.stop();
    if (QNetworkReply* probe = std::exchange(m_probe, nullptr)) {
        probe->disconnect(this);
        probe->abort();
        probe->deleteLater();
    }
}

void LocalServer::stopProcess()
{
    m_stopping = true;
    m_process.kill();
}

} // namespace retort
