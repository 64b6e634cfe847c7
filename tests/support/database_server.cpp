#include "tests/support/database_server.h"

#include "tests/support/checks.h"

#include <QDir>
#include <QStandardPaths>
#include <QTcpServer>
#include <QTcpSocket>

namespace retort::testing {
namespace {

constexpr int serverPatience = int(std::chrono::milliseconds(patience).count());

QString providedProgram(const QString& path)
{
    return QCoreApplication::applicationDirPath() + "/../runtimes/" + path;
}

QString serverProgram(const QString& name)
{
    QStringList folders = qEnvironmentVariable("PATH").split(':') << "/usr/sbin";
    for (const QFileInfo& version : QDir("/usr/lib/postgresql").entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot))
        folders.prepend(version.filePath() + "/bin");
    const QString program = QStandardPaths::findExecutable(name, folders);
    if (program.isEmpty())
        qFatal("%s is missing. .ci/run lists the packages that the tests need.", qPrintable(name));
    return program;
}

/// The server ends with the tests, even if they crash. PostgreSQL refuses to run as root.
QStringList confined(const QString& folder, const QStringList& command)
{
    QStringList prefix{"setpriv", "--pdeathsig=QUIT"};
    if (QFileInfo(folder).ownerId() == 0)
        prefix << "--reuid=65534" << "--regid=65534" << "--clear-groups";
    return prefix + command;
}

QString runToEnd(const QStringList& command, const QString& folder, const QString& input = {})
{
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    environment.insert("PGPASSWORD", DatabaseServer::password());
    QProcess process;
    process.setProcessEnvironment(environment);
    process.setWorkingDirectory(folder);
    process.start(command.first(), command.mid(1));
    process.write(input.toUtf8());
    process.closeWriteChannel();
    if (!process.waitForFinished(serverPatience) || process.exitCode() != 0)
        qFatal("%s failed: %s", qPrintable(command.join(' ')), process.readAllStandardError().right(2000).constData());
    return QString::fromUtf8(process.readAllStandardOutput()).trimmed();
}

QStringList mariaOptions(const QTemporaryDir& folder)
{
    return {"--no-defaults", "--datadir=" + folder.filePath("data"), "--skip-name-resolve", "--innodb-log-file-size=4M",
            "--innodb-buffer-pool-size=16M"};
}

} // namespace

DatabaseServer::DatabaseServer(QString kind, bool hasTls) : m_kind(std::move(kind)), m_hasTls(hasTls)
{
    if (databaseKind(m_kind)->isFile()) {
        run("CREATE TABLE made (a int);\nDROP TABLE made;\n");
        return;
    }
    QTcpServer free;
    free.listen(QHostAddress::LocalHost);
    m_port = free.serverPort();
    free.close();
    create();
    start();
    const QString literal = password().replace('\'', "''");
    if (m_kind == "postgresql") {
        runToEnd({serverProgram("createdb"), "-h", "127.0.0.1", "-p", QString::number(m_port), "-U", "owner", "shop"},
                 m_folder.path());
        run("CREATE ROLE reader LOGIN PASSWORD '" + literal + "' IN ROLE pg_read_all_data;\n" +
            "REVOKE CREATE ON SCHEMA public FROM PUBLIC;\n");
    } else if (m_kind == "mysql") {
        const QString script = "SET sql_mode = NO_BACKSLASH_ESCAPES; CREATE DATABASE shop CHARACTER SET utf8mb4;"
                               "GRANT ALL ON *.* TO owner IDENTIFIED BY '%1';"
                               "GRANT SELECT ON shop.* TO reader IDENTIFIED BY '%1';";
        runToEnd({serverProgram("mariadb"), "--no-defaults", "--socket=socket", "--user=root"}, m_folder.path(),
                 script.arg(literal));
    }
}

DatabaseServer::~DatabaseServer()
{
    stop();
}

void DatabaseServer::create()
{
    const QString folder = m_folder.path();
    const auto prepare = [&](const QStringList& command) { runToEnd(confined(folder, command), folder); };
    runToEnd({"chmod", "777", folder}, folder);
    if (m_hasTls) {
        prepare(QString("openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -days 2 -subj "
                        "/CN=localhost -addext subjectAltName=DNS:localhost -keyout server.key -out server.crt")
                    .split(' '));
    }
    if (m_kind == "postgresql") {
        put(m_folder.filePath("password"), password().toUtf8());
        prepare({serverProgram("initdb"), "--pgdata=data", "--username=owner", "--auth=scram-sha-256",
                 "--pwfile=password", "--no-sync", "--encoding=UTF8", "--no-locale"});
    } else if (m_kind == "mysql") {
        prepare(QStringList{serverProgram("mariadb-install-db")} + mariaOptions(m_folder)
                << "--skip-test-db" << "--auth-root-authentication-method=normal");
    }
}

void DatabaseServer::start()
{
    if (m_port == 0 || m_process.state() != QProcess::NotRunning)
        return;
    const QString port = QString::number(m_port);
    const QString key = m_folder.filePath("server.key");
    QStringList command{"setpriv", "--pdeathsig=KILL", providedProgram("test-flight/bin/sail")};
    QByteArray readiness = "Starting the Flight SQL server";
    if (m_kind == "postgresql") {
        command = {serverProgram("postgres"), "-D", "data", "-h", "127.0.0.1", "-p", port, "-k", "", "-F"};
        if (m_hasTls)
            command << "--ssl=on" << "--ssl_cert_file=" + certificate() << "--ssl_key_file=" + key;
        readiness = "ready to accept connections";
    } else if (m_kind == "mysql") {
        command = QStringList{serverProgram("mariadbd")} + mariaOptions(m_folder);
        command << "--bind-address=127.0.0.1" << "--port=" + port << "--socket=" + m_folder.filePath("socket");
        command << (m_hasTls ? QStringList{"--ssl-cert=" + certificate(), "--ssl-key=" + key}
                             : QStringList{"--skip-ssl"});
        readiness = "ready for connections";
    } else {
        command << "flight" << "server" << "--ip" << "127.0.0.1" << "--port" << port;
    }
    if (m_kind != "flightsql")
        command = confined(m_folder.path(), command);
    const QString log = m_folder.filePath("log");
    m_process.setWorkingDirectory(m_folder.path());
    m_process.setProcessChannelMode(QProcess::MergedChannels);
    m_process.setStandardOutputFile(log);
    m_process.start(command.first(), command.mid(1));
    const auto answers = [&] {
        if (!contents(log).contains(readiness))
            return false;
        QTcpSocket socket;
        socket.connectToHost(QHostAddress::LocalHost, m_port);
        return socket.waitForConnected();
    };
    const QDeadlineTimer deadline(patience);
    while (!answers()) {
        if (m_process.waitForFinished(20) || m_process.state() == QProcess::NotRunning || deadline.hasExpired())
            qFatal("The %s server did not start: %s", qPrintable(m_kind), contents(log).right(2000).constData());
    }
}

void DatabaseServer::stop()
{
    if (m_process.state() == QProcess::NotRunning)
        return;
    // Only so does PostgreSQL take its other processes with it.
    runToEnd(
        {"sh", "-c", "kill -$0 $1", m_kind == "postgresql" ? "QUIT" : "KILL", QString::number(m_process.processId())},
        m_folder.path());
    m_process.waitForFinished(serverPatience);
}

DatabaseConnection DatabaseServer::connection(const QString& name, const QString& user) const
{
    if (m_port == 0)
        return {.name = name, .kind = m_kind, .file = QDir(m_folder.path()).canonicalPath() + "/shop." + m_kind};
    const bool hasLogin = m_kind != "flightsql";
    return {.name = name,
            .kind = m_kind,
            .host = "127.0.0.1",
            .port = m_port,
            .database = hasLogin ? "shop" : "",
            .user = hasLogin ? user : ""};
}

QString DatabaseServer::run(const QString& script) const
{
    const QString port = QString::number(m_port);
    QStringList command{providedProgram(m_port == 0 ? "python/bin/python3" : "drivers/bin/python3"), "-I",
                        QString(RETORT_TESTS_DIR) + "/support/database_script.py", m_kind,
                        m_port == 0 ? connection().file : port};
    if (m_kind == "postgresql") {
        command = {serverProgram("psql"), "-XqAt",     "-F\t", "-vON_ERROR_STOP=1",
                   "-h127.0.0.1",         "-p" + port, "shop", "owner"};
    } else if (m_kind == "mysql") {
        command = {serverProgram("mariadb"),
                   "--no-defaults",
                   "--socket=socket",
                   "--user=root",
                   "--batch",
                   "--skip-column-names",
                   "--default-character-set=utf8mb4",
                   "shop"};
    }
    return runToEnd(command, m_folder.path(), script);
}

} // namespace retort::testing
