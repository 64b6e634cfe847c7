#include "core/runtime/databases/connector_sandbox.h"

#include "core/base/async.h"
#include "core/runtime/data/reader_channel.h"
#include "core/runtime/data/reader_scratch.h"
#include "core/runtime/databases/driver_files.h"
#include "core/runtime/databases/server_line.h"
#include "core/runtime/kernel.h"
#include "core/sandbox/backend.h"

#include <QFileInfo>
#include <QSslConfiguration>
#include <QTimer>
#include <QtConcurrentRun>

namespace retort {
namespace {

constexpr qint64 longestCaFile = 4 << 20;

/// As the guest's Target has it.
QString tlsMode(const DatabaseConnection& connection)
{
    using enum DatabaseConnection::Tls;
    if (connection.isFile() || connection.tls == Off)
        return "off";
    if (connection.tls == Automatic && connection.isOnThisComputer() && connection.caFile.isEmpty())
        return "optional";
    return connection.tls == Unverified ? "unverified" : "verified";
}

/// Blocks. Nothing else that the file holds, such as a key, is passed on.
QByteArray trustedCertificates(const QString& caFile)
{
    QList<QSslCertificate> certificates;
    if (QFile file(caFile); caFile.isEmpty()) {
        certificates = QSslConfiguration::systemCaCertificates();
    } else if (QFileInfo(caFile).isFile() && file.open(QIODevice::ReadOnly)) {
        const QByteArray bytes = file.read(longestCaFile);
        certificates = QSslCertificate::fromData(bytes, bytes.contains("-----BEGIN") ? QSsl::Pem : QSsl::Der);
    }
    QByteArray text;
    for (const QSslCertificate& certificate : std::as_const(certificates))
        text += certificate.toPem();
    return text;
}

} // namespace

QString ConnectorSandbox::obstacle()
{
    if (backendOf(SandboxKind::Local).exists())
        return {};
    return tr("Database connections do not work on Windows, which has no built-in sandbox to keep their passwords "
              "from code. Attach a SQLite or DuckDB file, or a table that you exported as CSV or Parquet, and query "
              "it with SQL. To reach a server, use Retort on Linux or macOS.");
}

ConnectorSandbox::ConnectorSandbox(const QString& dataFolder, DatabaseConnection connection, QString password)
    : m_connection(std::move(connection)), m_password(std::move(password))
{
    QTimer::singleShot(0, this, [this, dataFolder] { start(dataFolder); });
}

ConnectorSandbox::~ConnectorSandbox() = default;

void ConnectorSandbox::post(const Packet& message)
{
    m_channel->post(message);
}

void ConnectorSandbox::setPaused(bool paused)
{
    m_channel->setReceiving(!paused);
}

/// Those that exist, the database first.
QStringList ConnectorSandbox::files() const
{
    const QFileInfo database(m_connection.file);
    if (!m_connection.isFile() || !database.isFile())
        return {};
    QStringList paths{database.canonicalFilePath()};
    for (const QString& ending : databaseKind(m_connection.kind)->companions) {
        if (QFileInfo::exists(paths.first() + ending))
            paths << paths.first() + ending;
    }
    return paths;
}

QStringList ConnectorSandbox::fileStates() const
{
    QStringList states = files();
    for (QString& path : states)
        path += QFileInfo(path).metadataChangeTime().toString(Qt::ISODateWithMs);
    return states;
}

void ConnectorSandbox::start(const QString& dataFolder)
{
    const bool isFile = m_connection.isFile();
    if (const Result<> checked = m_connection.check(); !checked)
        return emit lost("sandbox", checked.error());
    if (const QString reason = obstacle(); !reason.isEmpty())
        return emit lost("sandbox", reason);
    if (isFile && files().isEmpty())
        return emit lost("file", tr("There is no such file."));
    if (isFile && files().first() != m_connection.file)
        return emit lost("file", tr("Its path has a link, which Retort does not follow. Name the file itself."));
    if (!isFile && !driverFiles::areInstalled())
        return emit lost("no_driver", {});
    auto scratch = ReaderScratch::create(dataFolder + "/readers");
    if (!scratch)
        return emit lost("sandbox", scratch.error());
    m_scratch = std::move(*scratch);
    m_fileStates = fileStates();
    // Whatever the chat runs in, the password stays confined, and on this computer.
    m_kernel = std::make_unique<Kernel>(SandboxOptions{.kind = SandboxKind::Local,
                                                       .python = isFile ? QString() : driverFiles::python(),
                                                       .workDir = m_scratch->path(),
                                                       .readOnlyFolders = files()});
    if (!isFile) {
        // First, since the next one's process needs its port.
        m_line = new ServerLine(m_connection.host, m_connection.portOrUsual(), m_kernel.get());
        m_kernel->addService(m_line);
    }
    m_channel = new ReaderChannel({{"kind", m_connection.kind}}, m_kernel.get(), "connector");
    m_kernel->addService(m_channel);

    // These may end the kernel, so they wait until its own call is over, and go with it.
    const auto later = [this](const auto* sender, auto signal, const auto& act) {
        connect(sender, signal, m_channel, act, Qt::QueuedConnection);
    };
    const auto lose = [this](const QString& reason) { emit lost("sandbox", reason); };
    later(m_channel, &ReaderChannel::arrived, [this](const Packet& message) { onMessage(message); });
    later(m_channel, &ReaderChannel::gone, [this] { emit lost("memory", {}); });
    later(m_kernel.get(), &Kernel::failedToStart, lose);
    later(m_kernel.get(), &Kernel::stateLost, lose);
    m_kernel->start();
}

void ConnectorSandbox::onMessage(const Packet& message)
{
    if (m_isReady)
        return emit arrived(message);
    if (message.type() != "ready")
        return emit lost("lacks", QString::fromUtf8(message.payload));
    if (tlsMode(m_connection) != "verified")
        return sendTarget({});
    whenDone(QtConcurrent::run(trustedCertificates, m_connection.caFile), this, [this](const QByteArray& trusted) {
        trusted.isEmpty() ? emit lost("authorities", {}) : sendTarget(trusted);
    });
}

void ConnectorSandbox::sendTarget(const QByteArray& certificates)
{
    const JsonObject target{{"host", m_connection.host},
                            {"port", int(m_connection.portOrUsual())},
                            {"database", m_connection.database},
                            {"user", m_connection.user},
                            {"password", m_connection.isFile() ? QString() : m_password},
                            {"tls", tlsMode(m_connection)},
                            {"certificates", QString::fromLatin1(certificates)},
                            {"file", files().value(0)}};
    post({{{"type", "target"}}, target.dump()});
    m_isReady = true;
    emit becameReady();
}

} // namespace retort
