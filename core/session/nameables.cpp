#include "core/session/nameables.h"

#include "core/chat/references.h"
#include "core/files/browsing.h"
#include "core/files/protected_folders.h"
#include "core/runtime/services/variables/live_variables.h"
#include "core/session/chat_session.h"

namespace retort {
namespace {

QString meaningOfPath(const QString& workspace, const QString& name)
{
    const QString path = name.endsWith('/') ? name.chopped(1) : name;
    const FileStatus status = statusInWorkspace(workspace, path).value_or(FileStatus());
    if (path.isEmpty() || (status.kind != FileStatus::Kind::File && status.kind != FileStatus::Kind::Folder))
        return {};
    return QString("the %1 at the relative path %2")
        .arg(status.kind == FileStatus::Kind::File ? "file" : "folder", QString::fromUtf8(Json(path).dump()));
}

/// A schema is spelled out only where it tells two tables apart.
QList<Nameable> nameableTables(const QString& database, const QList<DatabaseTable>& tables)
{
    const QString kind = ChatSession::tr("table");
    QHash<QString, int> uses;
    for (const DatabaseTable& table : tables)
        ++uses[table.name];
    QList<Nameable> found;
    for (const DatabaseTable& table : tables) {
        found.append({database + '.' + (uses.value(table.name) > 1 ? table.schema + '.' : QString()) + table.name, kind,
                      "the table `" + table.sqlName + "` of the database " + database});
    }
    return found;
}

} // namespace

QList<Nameable> nameables(ChatSession& session)
{
    QList<Nameable> found;
    const LiveVariables* live = session.sandbox().variables();
    for (const LiveVariable& variable : live ? live->variables() : QList<LiveVariable>()) {
        found.append(
            {variable.name, variable.type,
             QString("the Python variable `%1` (%2), which exists already").arg(variable.name, variable.type)});
    }
    for (const DatabaseGrant& grant : QList(session.databases().all()))
        found += nameableTables(grant.connection.name, session.databases().knownTables(grant.connection.name));
    return found;
}

QList<Reference> resolveReferences(ChatSession& session, const QString& text)
{
    const QStringList names = referencesIn(text);
    if (names.isEmpty())
        return {};
    const QList<Nameable> known = nameables(session);
    const QString workspace = resolvedPath(session.folders().workspace);
    QList<Reference> references;
    for (const QString& name : names) {
        const auto found = std::ranges::find(known, name, &Nameable::name);
        const QString meaning = found == known.end() ? meaningOfPath(workspace, name) : found->meaning;
        if (!meaning.isEmpty())
            references.append({name, meaning});
    }
    return references;
}

} // namespace retort
