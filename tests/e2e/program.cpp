#include "tests/e2e/program.h"

#include "core/base/platform/system.h"
#include "tests/support/needs.h"
#include "tests/support/system_calls.h"

namespace retort::testing {

Program::Program()
{
#ifdef Q_OS_WIN
    // A program there finds neither the system nor its libraries without these.
    environment = platform::basicEnvironment();
    environment.insert("PATH", qEnvironmentVariable("PATH"));
#else
    environment.insert("PATH", "/usr/bin:/bin");
#endif
    environment.insert("RETORT_HOME", folder.filePath("home"));
    environment.insert("XDG_CACHE_HOME", folder.filePath("cache"));
    environment.insert("RETORT_LOCAL_SERVERS", "");
    environment.insert("DOCKER_HOST", "unix://" + folder.filePath("no-engine.sock"));
    environment.insert("CONTAINER_HOST", environment.value("DOCKER_HOST"));
    process.setWorkingDirectory(folder.path());
    QObject::connect(&process, &QProcess::readyReadStandardOutput, &process,
                     [this] { out += QString::fromUtf8(process.readAllStandardOutput()); });
    QObject::connect(&process, &QProcess::readyReadStandardError, &process,
                     [this] { err += QString::fromUtf8(process.readAllStandardError()); });
}

Program::~Program()
{
    process.disconnect();
    process.kill();
    process.waitForFinished();
}

QStringList Program::asking(const QString& prompt) const
{
    return {"run", prompt, "--base-url", server.options().baseUrl, "--model", "scripted"};
}

void Program::launch(const QStringList& arguments, const QString& input)
{
    out.clear();
    err.clear();
    process.setStandardInputFile(input);
    process.setProcessEnvironment(environment);
    QStringList usual;
    if (!systemHas(Ability::LocalSandbox) && !arguments.contains("--sandbox"))
        usual = {"--sandbox", "host", arguments.contains("--validate") ? "--validate" : "--no-validate"};
    process.start(RETORT_PROGRAM, usual + arguments);
}

void Program::start(const QStringList& arguments)
{
    launch(arguments, QProcess::nullDevice());
}

void Program::startInTerminal(const QStringList& arguments)
{
    const PseudoTerminal terminal = openTerminal();
    m_keyboard = std::make_unique<QFile>();
    QVERIFY(m_keyboard->open(terminal.keyboard, QIODevice::WriteOnly | QIODevice::Unbuffered, QFile::AutoCloseHandle));
    launch(arguments, terminal.device);
}

void Program::type(const QByteArray& keys) const
{
    QCOMPARE(m_keyboard->write(keys), keys.size());
}

int Program::finish()
{
    const bool ended = eventually([this] { return process.state() == QProcess::NotRunning; });
    return ended && process.exitStatus() == QProcess::NormalExit ? process.exitCode() : -1;
}

int Program::run(const QStringList& arguments)
{
    start(arguments);
    return finish();
}

QList<JsonObject> Program::events(const QString& type) const
{
    QList<JsonObject> found;
    for (const QString& line : out.split('\n', Qt::SkipEmptyParts)) {
        const JsonObject event = Json::fromText(line.toUtf8()).toObject();
        if (event.isEmpty())
            QTest::qFail(qPrintable("Not an event: " + line), __FILE__, __LINE__);
        if (event["type"] == type)
            found << event;
    }
    return found;
}

QString Program::ending() const
{
    const QList<JsonObject> ends = events("end");
    return ends.size() == 1 ? ends.first()["reason"].toString() : QString("%1 endings").arg(ends.size());
}

} // namespace retort::testing
