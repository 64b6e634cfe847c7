#include "core/files/footprint.h"

#include "core/files/snapshot.h"

#include <ranges>

namespace retort {
namespace {

/// The file that this one accompanies or was packed from; else empty.
QString principalOf(const QString& path)
{
    static const QRegularExpression ending(R"((?:-wal|-shm|-journal|\.(?:wal|tmp|gz|bz2|xz|zst))$)");
    const qsizetype at = path.indexOf(ending);
    return at > 0 ? path.first(at) : QString();
}

bool isWithinAny(const QSet<QString>& folders, QString path)
{
    for (; !path.isEmpty() && !folders.isEmpty(); path = parentPath(path)) {
        if (folders.contains(path))
            return true;
    }
    return false;
}

bool isAFolder(const PathChange& change)
{
    return change.from.kind == PathState::Kind::Folder || change.to.kind == PathState::Kind::Folder;
}

/// Code that only names such a file may well be reading it, while the user saves it.
bool mayBeAnInput(const PathChange& change, const Mentions& mentions)
{
    static const QRegularExpression database(R"(\.(?:db|sqlite3?|duckdb|ddb)$)");
    const QString path = principalOf(change.path).isEmpty() ? change.path : principalOf(change.path);
    const Mentions::Uses uses = mentions.usesOf(change.path);
    if (change.to.kind != PathState::Kind::File || !uses || path.contains(database))
        return false;
    const bool isSpelledOut = mentions.spellsOut(change.path) || mentions.spellsOut(change.path.section('/', -1));
    return !isSpelledOut || (change.from.kind == PathState::Kind::File && uses.testFlag(Mentions::Reads));
}

} // namespace

Footprint::Footprint(const QString& code, bool isShell, FileUse use)
    : m_use(std::move(use)), m_isShell(isShell), m_mentions(code, isShell),
      m_read(m_use.read.cbegin(), m_use.read.cend()), m_written(m_use.written.cbegin(), m_use.written.cend()),
      m_trees(m_use.trees.cbegin(), m_use.trees.cend())
{
}

bool Footprint::mayHaveRead(const QString& path) const
{
    if (isWithinAny(m_read, path) || m_read.contains(principalOf(path)))
        return true;
    if (m_use.isComplete)
        return m_mentions.spellsOut(path);
    if (m_mentions.usesOf(path).testAnyFlags(Mentions::Uses(Mentions::Reads) | Mentions::Names))
        return true;
    // Any word in a string may happen to be a folder's name.
    for (QString folder = parentPath(path); !folder.isEmpty(); folder = parentPath(folder)) {
        const Mentions::Uses uses = m_mentions.usesOf(folder);
        if (uses.testFlag(Mentions::Reads) || (m_isShell && uses.testFlag(Mentions::Names)))
            return true;
    }
    return m_mentions.spellsOut(principalOf(path));
}

Footprint::Author Footprint::authorOf(const PathChange& change, const Mentions& unexplained,
                                      const QSet<QString>& comeOrGone) const
{
    const QString& path = change.path;
    if (m_written.contains(path) || isWithinAny(m_trees, path))
        return Author::Run;
    const QString principal = principalOf(path);
    if (m_written.contains(principal) || isWithinAny(m_trees, principal) || path.contains("__pycache__"))
        return Author::Run;

    Mentions::Uses uses = unexplained.usesOf(path) | unexplained.usesOf(principal);
    // To name a folder is not to write all that it holds, unless the folder itself came or went.
    for (QString folder = parentPath(path); !folder.isEmpty(); folder = parentPath(folder))
        uses |= unexplained.usesOf(folder) & (comeOrGone.contains(folder) ? ~Mentions::Uses() : Mentions::Writes);
    if (uses.testFlag(Mentions::Writes))
        return Author::Run;
    const bool isNamed = uses.testFlag(Mentions::Names) && !m_read.contains(path);
    if (m_use.isComplete)
        return isNamed ? Author::Unknown : Author::Other;
    if (isNamed)
        return mayBeAnInput(change, unexplained) && !comeOrGone.contains(parentPath(path)) ? Author::Unknown
                                                                                           : Author::Run;
    return m_isShell && m_mentions.namesAllWrites() ? Author::Other : Author::Unknown;
}

FileUse Footprint::attribute(const QList<PathChange>& changes, const Setting& setting) const
{
    QSet<QString> comeOrGone;
    for (const PathChange& change : changes) {
        if (isAFolder(change) && change.from.kind != change.to.kind)
            comeOrGone << change.path;
    }
    // A name or pattern that stands for what Python was seen to write says nothing of other files.
    const Mentions unexplained = m_mentions.without(m_use.written + m_use.trees);

    FileUse sorted{.read = m_use.read, .isComplete = m_use.isComplete};
    QHash<QString, Author> ofContents;
    // What a folder holds comes first.
    for (const PathChange& change : changes | std::views::reverse) {
        Author author = authorOf(change, unexplained, comeOrGone);
        if (!setting.isUsersFolder)
            author = author == Author::Other ? Author::Unknown : Author::Run;
        if (setting.lastSeen && change.to.kind != PathState::Kind::Folder && change.to.modified > setting.lastSeen)
            author = author == Author::Run ? Author::Unknown : Author::Other;
        const bool staysAFolder = isAFolder(change) && change.from.kind == change.to.kind;
        const bool isOnlyTime = staysAFolder && change.from.mode == change.to.mode;
        if (ofContents.contains(change.path) && (!staysAFolder || isOnlyTime))
            author = std::min(author, ofContents[change.path]);
        for (QString folder = parentPath(change.path); !folder.isEmpty(); folder = parentPath(folder))
            ofContents[folder] = std::min(author, ofContents.value(folder, Author::Other));
        // A folder's time alone is not worth a question.
        if (author == Author::Other)
            sorted.others << change.path;
        else if (author == Author::Unknown && !isOnlyTime)
            sorted.doubtful << change.path;
    }
    return sorted;
}

} // namespace retort
