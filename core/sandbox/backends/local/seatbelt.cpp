#include "core/sandbox/backends/local/seatbelt.h"

#include "core/base/folders.h"
#include "core/sandbox/guest.h"

#include <QFileInfo>
#include <QRandomGenerator>
#include <QRegularExpression>
#include <QStandardPaths>
#include <QTcpServer>

#include <filesystem>

namespace retort {
namespace {

/// A name opens its file in any case and with accents composed or not, but a rule must have the disk's own spelling.
QString spelling(const QString& canonicalPath)
{
    std::error_code error;
    const auto found = std::filesystem::canonical(QFileInfo(canonicalPath).filesystemFilePath(), error);
    const QString stored = QString::fromStdString(found.string());
    const auto folded = [](const QString& path) {
        return path.normalized(QString::NormalizationForm_C).toCaseFolded();
    };
    return folded(stored) == folded(canonicalPath) ? stored : canonicalPath;
}

/// A framework keeps the library and the real program beside bin and lib.
QString wholeFramework(const QString& part)
{
    static const QRegularExpression version(R"(^.*\.framework/Versions/[^/]+(?=/))");
    const QRegularExpressionMatch match = version.match(part);
    return match.hasMatch() ? match.captured() : part;
}

} // namespace

SeatbeltPrograms SeatbeltPrograms::installed()
{
    // Never by PATH, where an earlier cell may have left a program of the same name.
    return {"/usr/bin/sandbox-exec", QStandardPaths::findExecutable("retort-keeper", folders::helpers())};
}

Seatbelt::Seatbelt(SeatbeltPrograms programs, const Interpreter& python, const Limits& limits)
    : m_programs(std::move(programs)), m_python(python.program)
{
    const QString name = "retort-" + QString::number(QRandomGenerator::system()->generate64(), 16);
    // Not the user's own temporary folder, whose path leaves too few of the 104 bytes that a socket's may have.
    m_access.temporary = QFileInfo("/tmp").canonicalFilePath() + '/' + name;
    m_access.mark = name;
    m_access.links = python.links.keys();
    for (const QString& part : python.parts)
        addFolder(wholeFramework(part), false);

    m_launch.program = m_programs.keeper;
    m_launch.environment = guest::environment(limits);
    m_launch.endsOnTerminate = true;
    m_launch.treeMark = m_access.mark;
    // Without /usr/sbin, matplotlib does not ask system_profiler for fonts, whose empty answer it cannot read.
    setVariable("PATH", QFileInfo(m_python).path() + ":/opt/homebrew/bin:/usr/local/bin:/usr/bin:/bin");
    for (const char* variable : {"HOME", "TMPDIR", "MPLCONFIGDIR"})
        setVariable(variable, m_access.temporary);
    setVariable("USER", "sandbox");
    setVariable("LANG", "en_US.UTF-8");
    setVariable("OBJC_DISABLE_INITIALIZE_FORK_SAFETY", "YES");
    setVariable("RETORT_HAS_KEEPER", "1");
}

void Seatbelt::addFolder(const QString& folder, bool isWritable)
{
    (isWritable ? m_access.writable : m_access.readOnly) << spelling(folder);
}

void Seatbelt::hideFile(const QString& file)
{
    m_access.readOnly << spelling(file);
    m_access.hidden << spelling(file);
}

void Seatbelt::addRuntimes(const DotnetRuntimes& runtimes)
{
    for (const QString& part : runtimes.parts)
        addFolder(part, false);
    QStringList path = m_launch.environment.value("PATH").split(':');
    for (const QString& folder : runtimes.programFolders)
        path.insert(1, folder); // After Python's, and ahead of the system's.
    setVariable("PATH", path.join(':'));
}

void Seatbelt::addKernels(const JupyterKernels& kernels)
{
    for (const QString& part : kernels.parts)
        addFolder(part, false);
    m_access.links << kernels.links.keys();
    for (const auto& [name, value] : kernels.variables.asKeyValueRange())
        setVariable(name, value);
}

void Seatbelt::setProxy(const QTcpServer& listener)
{
    const auto socket = std::make_shared<QFile>();
    if (!socket->open(int(listener.socketDescriptor()), QIODevice::ReadOnly | QIODevice::Unbuffered))
        return;
    m_launch.inheritedFiles << socket;
    m_access.proxyPort = listener.serverPort();
    setVariable("RETORT_PROXY_FD", QString::number(socket->handle()));
}

void Seatbelt::setVariable(const QString& name, const QString& value)
{
    m_launch.environment.insert(name, value);
}

Result<Launch> Seatbelt::launch(const QStringList& pythonArguments) const
{
    if (!QFileInfo(m_programs.sandboxExec).isExecutable())
        return failure(tr("This macOS has no %1, which the sandbox needs. Choose Docker or E2B as the sandbox.")
                           .arg(m_programs.sandboxExec));
    const QFileInfo keeper(m_programs.keeper);
    if (!keeper.isExecutable())
        return failure(tr("The program retort-keeper is missing. Install Retort again."));
    for (const QString& folder : m_access.writable) {
        if (isWithin(spelling(keeper.canonicalFilePath()), folder))
            return failure(tr("The workspace holds %1, which code could then replace. Choose another folder.")
                               .arg(m_programs.keeper));
    }
    const Result<SeatbeltProfile> profile = SeatbeltProfile::allowing(m_access);
    if (!profile)
        return failure(profile.error());

    QStringList words{m_access.mark, m_access.temporary, m_programs.sandboxExec};
    words << profile->arguments() << m_python << pythonArguments;
    Launch launch = m_launch;
    // The keeper decodes them. QProcess would decompose accents, and so change the spelling.
    for (const QString& word : std::as_const(words))
        launch.arguments << QString::fromLatin1(word.toUtf8().toPercentEncoding("/="));
    return launch;
}

QString Seatbelt::explain(const QString& diagnostics)
{
    QString advice;
    if (diagnostics.contains("sandbox_apply"))
        advice = tr("Retort is itself running in a sandbox, and macOS allows none within another. Start it from "
                    "Finder or Terminal.");
    else if (diagnostics.contains("sandbox-exec: execvp") || diagnostics.contains("Library not loaded"))
        advice = tr("This Python needs files that the sandbox does not show. Choose another, or run “retort setup”.");
    else if (diagnostics.contains("sandbox-exec:"))
        advice = tr("This version of macOS refuses Retort's rules. Update Retort, or choose Docker or E2B.");
    else if (diagnostics.contains("retort-keeper:"))
        advice = tr("Check that /tmp can be written to and that the disk has room.");
    else
        return {};
    return tr("The sandbox could not start (%1). %2").arg(diagnostics, advice);
}

} // namespace retort
