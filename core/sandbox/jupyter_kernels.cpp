#include "core/sandbox/jupyter_kernels.h"

#include "core/base/folders.h"
#include "core/base/json.h"
#include "core/base/platform/paths.h"
#include "core/files/protected_folders.h"
#include "core/sandbox/interpreter.h"

#include <QDir>
#include <QRegularExpression>
#include <QStandardPaths>

namespace retort {
namespace {

constexpr qint64 longestKernelspec = 64 << 10;
constexpr qsizetype mostKernelspecs = 100;

std::optional<Kernelspec> readKernelspec(const QString& folder)
{
    static const QStringList builtIn{"python", "python3", "bash", "c#", "csharp", "f#", "fsharp", "powershell", "sql"};
    static const QRegularExpression plainName(R"(\A[A-Za-z][A-Za-z0-9_+-]{0,23}\z)");
    QFile file(folder + "/kernel.json");
    if (!QFileInfo(file).isFile() || !file.open(QIODevice::ReadOnly))
        return std::nullopt;
    const Json json = Json::fromText(file.read(longestKernelspec));
    const QString name = json["language"].toString();
    const QStringList command = json["argv"].toStringList();
    if (!name.contains(plainName) || builtIn.contains(name, Qt::CaseInsensitive) || command.isEmpty())
        return std::nullopt;
    return Kernelspec{name.startsWith("c++", Qt::CaseInsensitive) ? "cpp" : name.toLower(), name, folder, command};
}

/// The installation that has the kernelspec in its share/jupyter/kernels.
QString prefixOf(const Kernelspec& spec)
{
    return QDir::cleanPath(spec.folder + "/../../../..");
}

QString programOf(const Kernelspec& spec, const QString& workDir)
{
    const QString& named = spec.command.first();
    if (QDir::isAbsolutePath(named))
        return QFileInfo(named).isExecutable() ? QDir::cleanPath(named) : QString();
    if (named.contains('/'))
        return {};
    return QStandardPaths::findExecutable(named, QStringList{prefixOf(spec) + "/bin"} + pathOutside(workDir));
}

/// Only what such a folder has of programs. ~/.local and its like also hold the user's own things.
QStringList partsBeside(const QString& program)
{
    const QString prefix = QDir::cleanPath(program + "/../..");
    if (isWithin(resolvedPath(folders::home()), prefix) || prefix == resolvedPath(folders::home() + "/.local"))
        return {program};
    QStringList names{"bin", "lib", "lib64", "libexec", "share/" + QFileInfo(program).fileName()};
    if (QFile::exists(prefix + "/conda-meta"))
        names << "share" << "fonts" << "ssl" << "etc/fonts";
    if (QFile::exists(prefix + "/library/base")) // R's own folder.
        names << "etc" << "library" << "modules" << "share" << "site-library";
    QStringList parts;
    for (const QString& name : std::as_const(names))
        parts << prefix + '/' + name;
    return parts << program;
}

/// R keeps its settings, and the packages that a user installs, apart from itself.
QStringList librariesOfR()
{
    QStringList found{"/etc/R", folders::home() + "/Library/R"};
    for (const QFileInfo& library : QDir(folders::home() + "/R").entryInfoList({"*-library"}, QDir::Dirs))
        found << library.filePath();
    return found;
}

Interpreter needsOf(const Kernelspec& spec, const QString& program)
{
    Interpreter needs = Interpreter::find(program).value_or(Interpreter());
    QStringList paths{spec.folder};
    if (needs.parts.isEmpty() || needs.isScript) {
        needs.program = QFileInfo(program).canonicalFilePath();
        paths << partsBeside(needs.program);
    }
    for (const QString& argument : spec.command.mid(1)) {
        if (QDir::isAbsolutePath(argument) && QFileInfo(argument).isFile())
            paths << argument;
    }
    if (spec.language == "r")
        paths << librariesOfR();
    for (const QString& path : std::as_const(paths))
        needs.parts << QFileInfo(path).canonicalFilePath();
    needs.parts.removeIf([](const QString& part) { return part.isEmpty() || isOrContains(part, folders::home()); });
    needs.parts.removeDuplicates();
    return needs;
}

} // namespace

QStringList jupyterFolders()
{
    QStringList found;
    // The help text names the languages before there is an application, and R has its row anyway.
    for (const QString& prefix : QCoreApplication::instance() ? folders::provided("r") : QStringList())
        found << prefix + "/share/jupyter";
    found << qEnvironmentVariable("JUPYTER_PATH").split(QDir::listSeparator())
          << qEnvironmentVariable("JUPYTER_DATA_DIR")
          << qEnvironmentVariable("XDG_DATA_HOME", folders::home() + "/.local/share") + "/jupyter"
          << folders::home() + "/Library/Jupyter";
    for (const QString& folder : platform::programFolders())
        found << QDir::cleanPath(folder + "/../share/jupyter");
    found << "/usr/local/share/jupyter" << "/usr/share/jupyter";
    found.removeIf(QDir::isRelativePath);
    found.removeDuplicates();
    return found;
}

QList<Kernelspec> kernelspecsIn(const QStringList& folders)
{
    QList<Kernelspec> found;
    for (const QString& folder : folders) {
        const QFileInfoList entries = QDir(folder + "/kernels").entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot);
        for (const QFileInfo& entry : entries.mid(0, mostKernelspecs)) {
            if (const auto spec = readKernelspec(entry.filePath()))
                found << *spec;
        }
    }
    return found;
}

JupyterKernels JupyterKernels::find(const QString& workDir, const QStringList& folders)
{
    JupyterKernels found;
    JsonObject chosen;
    for (const Kernelspec& spec : kernelspecsIn(folders)) {
        const QString program = chosen.contains(spec.language) ? QString() : programOf(spec, workDir);
        if (program.isEmpty() || isWithin(spec.folder, workDir) || isWithin(program, workDir))
            continue;
        const Interpreter needs = needsOf(spec, program);
        if (needs.dependsOn(workDir))
            continue;
        chosen[spec.language] =
            JsonObject{{"folder", QFileInfo(spec.folder).canonicalFilePath()}, {"program", needs.program}};
        found.parts << needs.parts;
        found.links.insert(needs.links);
    }
    found.variables.insert("RETORT_KERNELS", QString::fromUtf8(chosen.dump()));
    // R would look in the sandbox's home folder. It fills in its platform and version itself.
    for (const auto& [folder, library] :
         {std::pair("/R", "/%p-library/%v"), std::pair("/Library/R", "/%a/%v/library")}) {
        if (const QString own = QFileInfo(folders::home() + folder).canonicalFilePath();
            chosen.contains("r") && !own.isEmpty())
            found.variables.insert("R_LIBS_USER", own + library);
    }
    return found;
}

} // namespace retort
