#include "core/session/project_outline.h"

#include "core/base/json.h"
#include "core/base/text.h"
#include "core/files/browsing.h"
#include "core/files/protected_folders.h"

namespace retort {
namespace {

constexpr qsizetype mostFoldersOutlined = 30;
constexpr qsizetype longestOutlinedName = 80;
// For the names of one folder's folders, and again for those of its files.
constexpr qsizetype roomAtTop = 400;
constexpr qsizetype roomBelow = 160;

QString quotedName(const QString& name)
{
    return QString::fromUtf8(Json(revealHidden(name)).dump());
}

QStringList outlinedNames(const QList<FolderEntry>& entries, bool folders, qsizetype room, QStringList& opened)
{
    QStringList names;
    qsizetype more = 0;
    for (const FolderEntry& entry : entries) {
        if (entry.isFolder() != folders || !isProjectContent(entry))
            continue;
        const QString name = room > 0 ? quotedName(folders ? entry.name() + '/' : entry.name()) : QString();
        if (name.isEmpty() || name.size() > longestOutlinedName) {
            ++more;
            continue;
        }
        room -= name.size() + 2;
        names << name;
        if (folders)
            opened << entry.path;
    }
    if (more > 0)
        names << QString("and %1 more %2").arg(more).arg(folders ? "folders" : "files");
    return names;
}

} // namespace

QStringList projectOutline(const QString& folder)
{
    const QString workspace = resolvedPath(folder);
    QStringList lines;
    QStringList waiting{QString()};
    while (!waiting.isEmpty() && lines.size() < mostFoldersOutlined) {
        const QString path = waiting.takeFirst();
        const Result<QList<FolderEntry>> entries = folderEntries(workspace, path);
        if (!entries)
            continue;
        const qsizetype room = path.isEmpty() ? roomAtTop : roomBelow;
        QStringList names = outlinedNames(*entries, true, room, waiting);
        names += outlinedNames(*entries, false, room, waiting);
        lines << QString("The folder %1 holds %2")
                     .arg(quotedName(path.isEmpty() ? "." : path), names.isEmpty() ? "nothing" : names.join(", "));
    }
    return lines;
}

} // namespace retort
