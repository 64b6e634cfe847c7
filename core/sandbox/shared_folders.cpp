#include "core/sandbox/shared_folders.h"

#include <QDir>

namespace retort {
namespace {

/// Mounting a link would bring in whatever an earlier cell aimed it at.
bool isFreeOfLinks(const QString& path)
{
    return QFileInfo(path).canonicalFilePath() == path;
}

} // namespace

Result<SharedFolders> SharedFolders::prepare(const SandboxOptions& options)
{
    if (!QDir::isAbsolutePath(options.workDir) || !QFileInfo(options.workDir).isDir())
        return failure(
            tr("The workspace %1 is not there. Create the folder again, or choose another.").arg(options.workDir));
    SharedFolders shared;
    shared.mounts << Mount{options.workDir, options.workDir, true};
    if (const QFileInfo git(options.workDir + "/.git"); git.exists() && !git.isSymbolicLink())
        shared.mounts << Mount{git.filePath(), git.filePath()};

    for (const QString& file : options.readOnlyFiles) {
        if (const QString path = options.workDir + '/' + file; isFreeOfLinks(path))
            shared.mounts << Mount{path, path};
    }

    for (const QString& folder : options.readOnlyFolders) {
        if (!isFreeOfLinks(folder))
            shared.gaps
                << tr("The read-only folder %1 is gone or has become a link, so code cannot see it.").arg(folder);
        else if (std::ranges::find(shared.mounts, folder, &Mount::seenAs) == shared.mounts.end())
            shared.mounts << Mount{folder, folder};
    }

    // Mounting over a file that is gone would make it again.
    std::ranges::copy_if(options.hiddenFiles, std::back_inserter(shared.hiddenFiles), isFreeOfLinks);

    const QMap<QString, Mount> layers{{"RETORT_CHAT_PACKAGES", {options.chatPackages, "/retort/chat-packages", true}},
                                      {"RETORT_KEPT_PACKAGES", {options.keptPackages, "/retort/kept-packages"}}};
    for (const auto& [variable, layer] : layers.asKeyValueRange()) {
        if (layer.folder.isEmpty())
            continue;
        if (!QDir().mkpath(layer.folder))
            return failure(
                tr("The folder for packages, %1, could not be made. Check its permissions and the free space.")
                    .arg(layer.folder));
        shared.packageLayers.insert(variable, layer);
        shared.mounts << layer;
    }
    for (Mount& mount : shared.mounts) {
        if (mount.seenAs == options.workDir || mount.seenAs.startsWith(options.workDir + '/'))
            mount.seenAs.replace(0, options.workDir.size(), options.workDirInside());
    }
    std::ranges::sort(shared.mounts, {}, &Mount::seenAs);
    return shared;
}

} // namespace retort
