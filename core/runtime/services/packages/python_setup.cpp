#include "core/runtime/services/packages/python_setup.h"

#include "core/base/async.h"
#include "core/base/folders.h"
#include "core/base/platform/paths.h"
#include "core/base/run_process.h"
#include "core/files/removal.h"
#include "core/runtime/services/packages/missing_package.h"
#include "core/runtime/services/packages/pip_configuration.h"

#include <QDir>
#include <QLockFile>
#include <QRegularExpression>
#include <QResource>
#include <QSslConfiguration>
#include <QTemporaryDir>

namespace retort {
namespace {

// A Python newer than this may have no built analysis packages yet.
constexpr auto suitablePython = "cpython>=3.11,<3.15";
constexpr auto draftPrefix = "python-draft-";
constexpr qsizetype maxShownOutput = 1500;

// uv's own builds come uncompiled, and a sandbox cannot write to them.
constexpr auto checkAndCompile = R"(
import compileall, ctypes, os, re, ssl, sys
library = os.path.realpath(os.path.dirname(os.__file__))
if library.startswith(os.path.realpath(sys.argv[1]) + os.sep):
    compileall.compile_dir(library, quiet=2, rx=re.compile("/tests?/"))
)";

QString interpreterBuilds()
{
    return folders::cache() + "/python-builds";
}

/// Kept after an interruption, so that the next attempt need not fetch everything again.
QString downloads()
{
    return folders::cache() + "/python-downloads";
}

PythonSetup::Recipe analysisRecipe()
{
    return {.folderName = "python",
            .requirements = ":/guest/requirements.txt",
            .lock = ":/pins/requirements.lock",
            .compiles = true,
            .installing = PythonSetup::tr("Installing the analysis packages…"),
            .notInstalled = PythonSetup::tr(
                "The analysis packages could not be installed. Check the connection, the free space and pip's index.")};
}

/// uv does not read pip's configuration.
void addPipSources(QProcessEnvironment& variables)
{
    const PipConfiguration pip = PipConfiguration::read();
    const auto offer = [&](const QString& name, const QString& value) {
        if (!value.isEmpty() && !variables.contains(name))
            variables.insert(name, value);
    };
    if (!variables.contains("UV_INDEX_URL"))
        offer("UV_DEFAULT_INDEX", pip.index);
    offer("UV_INDEX", pip.extraIndexes.join(' '));
    offer("UV_INSECURE_HOST", pip.trustedHosts.join(' '));
    offer("SSL_CERT_FILE", pip.certificateFile);
    QStringList links = pip.findLinks;
    links.removeIf([](const QString& link) { return !link.contains("://") && !QFile::exists(link); });
    offer("UV_FIND_LINKS", links.join(','));
}

/// By itself uv trusts only the authorities that it was built with, and so not a company's proxy.
void addSystemCertificates(QProcessEnvironment& variables)
{
    // With none installed, those are still the best there is.
    if (variables.contains("UV_SYSTEM_CERTS") || variables.contains("UV_NATIVE_TLS") ||
        QSslConfiguration::systemCaCertificates().isEmpty())
        return;
    variables.insert("UV_SYSTEM_CERTS", "true");
}

/// Without Apple's developer tools, python3 and install_name_tool in /usr/bin only open a dialog that offers them.
void hideAppleStubs(QProcessEnvironment& variables)
{
    const QStringList tools{"/Library/Developer/CommandLineTools/usr/bin/python3", "/Applications/Xcode.app",
                            "/var/db/xcode_select_link"};
    if (QSysInfo::kernelType() != "darwin" ||
        std::ranges::any_of(tools, [](const QString& path) { return QFileInfo::exists(path); }))
        return;
    QStringList path = platform::programFolders();
    path.removeAll("/usr/bin");
    variables.insert("PATH", path.join(':'));
}

QProcessEnvironment uvEnvironment()
{
    QProcessEnvironment variables = QProcessEnvironment::systemEnvironment();
    for (const char* name : {"VIRTUAL_ENV", "CONDA_PREFIX", "PYTHONHOME", "PYTHONPATH", "PYTHONPYCACHEPREFIX",
                             "UV_PYTHON", "UV_SYSTEM_PYTHON", "FORCE_COLOR"})
        variables.remove(name);
    variables.insert("UV_CACHE_DIR", downloads());
    variables.insert("UV_PYTHON_INSTALL_DIR", interpreterBuilds());
    variables.insert("NO_COLOR", "1");
    addPipSources(variables);
    addSystemCertificates(variables);
    hideAppleStubs(variables);
    return variables;
}

} // namespace

bool PythonSetup::isComplete(const QString& environment, const Recipe& recipe)
{
    const QFileInfo python(platform::pythonIn(environment));
    if (!python.isFile() || !python.isExecutable())
        return false;
    // After a system upgrade, the link may lead to a version that the packages are not for.
    const QString program = QFileInfo(python.canonicalFilePath()).fileName();
    const QDir libraries(environment + "/lib");
    // Windows has no folder for each version.
    const QStringList versions = libraries.entryList({program.startsWith("python3.") ? program : "python3*"}) << ".";
    QStringList present;
    for (const QString& version : versions) {
        for (const QString& info : QDir(libraries.filePath(version + "/site-packages")).entryList({"*.dist-info"}))
            present << normalizePackageName(info.section('-', 0, 0));
    }
    // One with a condition is not for every system.
    static const QRegularExpression name(R"(^\w[\w.-]*+(?! ;))", QRegularExpression::MultilineOption);
    const QString requirements = QString::fromUtf8(QResource(recipe.requirements).uncompressedData());
    for (const QRegularExpressionMatch& match : name.globalMatch(requirements)) {
        if (!present.contains(normalizePackageName(match.captured())))
            return false;
    }
    return true;
}

QString PythonSetup::installedFolder(const Recipe& recipe)
{
    for (const QString& folder : folders::provided(recipe.folderName)) {
        // A damaged one is mended by the next download, and so is not passed over.
        if (QFileInfo::exists(folder))
            return isComplete(folder, recipe) ? folder : QString();
    }
    return {};
}

QString PythonSetup::folderOfPackage(const Recipe& recipe, const QString& package)
{
    const QString environment = installedFolder(recipe);
    if (environment.isEmpty())
        return {};
    const QDir libraries(environment + "/lib");
    const QStringList versions = libraries.entryList({"python3*"}) << ".";
    for (const QString& version : versions) {
        if (const QDir folder(libraries.filePath(version + "/site-packages")); folder.exists(package))
            return folder.canonicalPath();
    }
    return {};
}

struct PythonSetup::Attempt {
    ~Attempt()
    {
        step.cancel();
        if (!draft.isEmpty())
            removeInBackground({draft});
    }

    QString environment() const { return draft + "/python"; }
    QString python() const { return platform::pythonIn(environment()); }

    Promise<Result<>> result;
    QLockFile lock{folders::cache() + "/python-setup.lock"};
    QString uv = folders::runtimeProgram("uv");
    QString draft;
    Latest step; ///< Owns the program that is running.
};

PythonSetup::PythonSetup(QObject* parent) : PythonSetup(analysisRecipe(), parent) {}

PythonSetup::PythonSetup(Recipe recipe, QObject* parent) : QObject(parent), m_recipe(std::move(recipe)) {}

PythonSetup::~PythonSetup() = default;

QString PythonSetup::folder()
{
    return folders::cache() + "/python";
}

bool PythonSetup::isInstalled()
{
    return isComplete(folder(), analysisRecipe());
}

bool PythonSetup::isRunning() const
{
    return m_attempt != nullptr;
}

QFuture<Result<>> PythonSetup::start()
{
    if (m_attempt)
        return m_attempt->result.future();
    m_attempt = std::make_unique<Attempt>();
    const QFuture<Result<>> result = m_attempt->result.future();
    begin();
    return result;
}

void PythonSetup::cancel()
{
    m_attempt.reset();
}

void PythonSetup::begin()
{
    if (isComplete(folders::cache() + '/' + m_recipe.folderName, m_recipe)) {
        end({});
        return;
    }
    if (m_attempt->uv.isEmpty()) {
        end(failure(tr("Setting up Python needs uv, which was not found. Install uv, or choose your own Python.")));
        return;
    }
    if (const Result<> prepared = prepareDraft(); !prepared)
        end(prepared);
    else
        createEnvironment();
}

Result<> PythonSetup::prepareDraft()
{
    const QDir cache(folders::cache());
    cache.mkpath(cache.path());
    m_attempt->lock.setStaleLockTime(0);
    if (!m_attempt->lock.tryLock() && m_attempt->lock.error() == QLockFile::LockFailedError)
        return failure(tr("Another Retort is setting up Python. Wait until it has finished."));
    const auto unwritable =
        failure(tr("Nothing can be written to %1. Check its permissions and the free space.").arg(cache.path()));
    if (!m_attempt->lock.isLocked())
        return unwritable;
    for (const QString& abandoned : cache.entryList({draftPrefix + QString("*")}, QDir::Dirs | QDir::NoSymLinks))
        removeInBackground({cache.filePath(abandoned)});

    QTemporaryDir draft(cache.filePath(draftPrefix + QString("XXXXXX")));
    const auto put = [&draft](const QString& name, const QByteArray& text) {
        QFile file(draft.filePath(name));
        return file.open(QIODevice::WriteOnly) && file.write(text) >= 0 && file.flush();
    };
    if (!draft.isValid() || !put("requirements.txt", QResource(m_recipe.requirements).uncompressedData()) ||
        !put("requirements.lock", QResource(m_recipe.lock).uncompressedData()))
        return unwritable;
    draft.setAutoRemove(false);
    m_attempt->draft = draft.path();
    return {};
}

void PythonSetup::createEnvironment()
{
    run(m_attempt->uv, {"venv", "--no-project", "--relocatable", "--python", suitablePython, m_attempt->environment()},
        tr("No suitable Python was found, and none could be downloaded. Check the connection, or install Python 3.11 "
           "or later."),
        &PythonSetup::installPackages);
    emit progressed(tr("Finding a Python…"));
}

void PythonSetup::installPackages()
{
    // Copies, because links would lead into a cache that sandboxes do not see and that is deleted afterwards.
    QStringList arguments{"pip", "install", "--python", m_attempt->python()};
    if (m_recipe.compiles)
        arguments << "--compile-bytecode";
    arguments << "--link-mode=copy" << "--only-binary=:all:" << "--requirement=requirements.txt"
              << "--constraint=requirements.lock";
    if (PipConfiguration::read().noIndex)
        arguments << "--no-index";
    run(m_attempt->uv, arguments, m_recipe.notInstalled, &PythonSetup::checkInterpreter);
    emit progressed(m_recipe.installing);
}

void PythonSetup::checkInterpreter()
{
    run(m_attempt->python(), {"-I", "-c", checkAndCompile, interpreterBuilds()},
        tr("The Python that was found lacks parts that Retort needs. Install a complete one, and put it first on "
           "PATH."),
        &PythonSetup::prepare);
    emit progressed(tr("Checking Python…"));
}

void PythonSetup::prepare()
{
    if (m_recipe.preparation.isEmpty())
        moveIntoPlace();
    else
        run(m_attempt->python(), m_recipe.preparation, m_recipe.notInstalled, &PythonSetup::moveIntoPlace);
}

void PythonSetup::moveIntoPlace()
{
    const QString target = folders::cache() + '/' + m_recipe.folderName;
    QDir().rename(target, m_attempt->draft + "/replaced");
    if (!QDir().rename(m_attempt->environment(), target)) {
        end(failure(tr("%1 could not be replaced. Delete it, and try again.").arg(target)));
        return;
    }
    QDir().rename(downloads(), m_attempt->draft + "/downloads");
    end({});
}

void PythonSetup::run(const QString& program, const QStringList& arguments, const QString& remedy,
                      void (PythonSetup::*next)())
{
    const auto onLine = [this](const QString& line) {
        static const QRegularExpression step(
            R"(\A ?((?:Using|Resolved|Download|Prepared|Installed|Bytecode).{0,100})\z)");
        if (const QRegularExpressionMatch match = step.match(line); match.hasMatch())
            emit progressed(match.captured(1));
    };
    QObject* owner = m_attempt->step.renew();
    const auto ran =
        runProcess({program, arguments, uvEnvironment()}, owner, {.folder = m_attempt->draft, .onLine = onLine});
    whenDone(ran, owner, [=, this](const Result<ProcessOutput>& output) {
        if (!output)
            end(failure(tr("%1 could not be started (%2). Install it again.").arg(program, output.error())));
        else if (!output->succeeded())
            end(failure(remedy + '\n' + QString::fromUtf8(output->out + output->err).right(maxShownOutput).trimmed()));
        else
            (this->*next)();
    });
}

void PythonSetup::end(const Result<>& result)
{
    std::exchange(m_attempt, nullptr)->result.give(result);
}

} // namespace retort
