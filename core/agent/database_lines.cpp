#include "core/agent/database_lines.h"

#include "core/base/text.h"

namespace retort {
namespace {

constexpr qsizetype longestTableLine = 900;
constexpr qsizetype longestCatalogName = 130;
constexpr qsizetype longestCatalogComment = 100;

/// A name is the database's text, and must not pass for a line of the prompt.
QString catalogText(const QString& text, qsizetype most = longestCatalogName)
{
    return revealHidden(text.left(most).simplified());
}

QString columnText(const DatabaseColumn& column, const DatabaseTable& table, bool sharesValues)
{
    // An enumeration spells out its values.
    const bool quotesValues = !sharesValues && column.type.contains('\'');
    QString text =
        catalogText(column.sqlName) + ' ' + catalogText(quotesValues ? column.type.section('(', 0, 0) : column.type);
    if (table.primaryKey.contains(column.name))
        text += " key";
    for (const DatabaseForeignKey& key : table.foreignKeys) {
        if (const qsizetype place = key.columns.indexOf(column.name); place >= 0)
            text += " -> " + catalogText(key.table) + '.' + catalogText(key.references.value(place));
    }
    if (sharesValues && !column.comment.isEmpty())
        text += " [" + catalogText(column.comment, longestCatalogComment) + ']';
    return text;
}

QString tableLine(const DatabaseTable& table, bool sharesValues)
{
    QString columns;
    qsizetype told = 0;
    for (; told < table.columns.size() && columns.size() < longestTableLine; ++told)
        columns += (told ? ", " : "") + columnText(table.columns[told], table, sharesValues);
    if (told < table.columns.size())
        columns += QString(", and %1 more").arg(table.columns.size() - told);
    QString line = catalogText(table.sqlName) + '(' + columns + ')';
    // Rounded, since a line that changes is told again.
    if (table.rowEstimate >= 1000)
        line += QString(", some %1 rows").arg(QString::number(double(table.rowEstimate), 'e', 0).toDouble(), 0, 'f', 0);
    if (sharesValues && !table.comment.isEmpty())
        line += " [" + catalogText(table.comment, longestCatalogComment) + ']';
    return line;
}

QStringList linesOfDatabase(const DatabaseOutline& database, qsizetype room, bool sharesValues)
{
    QString head = QString("- Database %1: write %2. %3")
                       .arg(database.name, database.dialect,
                            database.mayWrite ? "The user is asked about each statement that writes." : "Read-only.");
    if (!database.problem.isEmpty())
        return {head + " Its tables could not be read: " + catalogText(database.problem, longestTableLine)};
    if (database.tableCount >= 0)
        head += QString(" Tables: %1.").arg(database.tableCount);
    QStringList lines{head};
    QStringList others = database.tableNames;
    for (const DatabaseTable& table : database.tables) {
        const QString line = "  " + database.name + ": " + tableLine(table, sharesValues);
        if (lines.size() > 1 && line.size() > room * 3 / 4)
            break;
        room -= line.size();
        lines << line;
        others.removeOne(table.sqlName);
    }
    if (lines.size() - 1 == database.tableCount)
        return lines;
    if (const QString names = catalogText(others.join(", "), room + 1); !names.isEmpty() && names.size() <= room)
        lines << "  " + database.name + " also has: " + names;
    return lines << QString("  To find other tables and columns of %1, search its catalog (information_schema.columns, "
                            "or what the dialect has) with LIKE. Do not guess names.")
                        .arg(database.name);
}

} // namespace

QStringList databaseLines(const PromptInputs& inputs)
{
    const qsizetype room =
        std::clamp(inputs.windowTokens / 3, 1500, 12'000) / std::max<qsizetype>(inputs.databases.size(), 1);
    QStringList lines;
    for (const DatabaseOutline& database : inputs.databases)
        lines += linesOfDatabase(database, room, inputs.settings.sharing == DataSharing::FirstRows);
    return lines;
}

} // namespace retort
