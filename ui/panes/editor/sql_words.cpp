#include "ui/panes/editor/sql_words.h"

#include "core/features/review/masked_code.h"
#include "core/features/review/sql_heading.h"
#include "core/runtime/languages.h"
#include "core/runtime/services/databases/granted_databases.h"
#include "ui/panes/editor/known_words.h"

#include <QRegularExpression>

namespace retort {
namespace {

constexpr qsizetype sqlReach = 20'000;
constexpr qsizetype lookBack = 300;
constexpr qsizetype mostTablesInQuery = 30;

const QString sqlIdentifier = R"((?:"(?:[^"\n]|""){1,200}"|`[^`\n]{1,200}`|\[[^\]\n]{1,200}\]|\w{1,200}))";

QRegularExpression sqlPattern(const QString& pattern)
{
    return QRegularExpression(pattern, QRegularExpression::CaseInsensitiveOption |
                                           QRegularExpression::UseUnicodePropertiesOption);
}

QString unquotedName(QString name)
{
    return name.removeIf([](QChar letter) { return QStringView(u"\"`[]").contains(letter); }).toLower();
}

QString textBefore(const CodePlace& place, qsizetype end)
{
    return place.code.left(end).right(lookBack);
}

bool wantsTable(const QString& before)
{
    static const QRegularExpression lead = sqlPattern(R"(\b(?:FROM|JOIN|UPDATE|INTO|TABLE)\s+\z)");
    return before.contains(lead);
}

QRegularExpressionMatch connectionBeingTyped(const CodePlace& place)
{
    static const QRegularExpression line = sqlPattern(R"((?:\A|\n)\s*--\s*on\s*:[ ]*([\w-]*)\z)");
    return line.match(textBefore(place, place.cursor));
}

/// The tables that the statement around the cursor names, by their names and their aliases.
QMultiMap<QString, QString> tablesInQuery(const CodePlace& place, const QList<DatabaseTable>& known)
{
    static const QRegularExpression source =
        sqlPattern(R"((?:\b(?:FROM|JOIN|UPDATE|INTO)\s+|,\s*)()" + sqlIdentifier + R"((?:\.)" + sqlIdentifier +
                   R"(){0,2})(?=(?:\s+(?:AS\s+)?()" + sqlIdentifier + "))?)");
    QHash<QString, const DatabaseTable*> byName;
    for (auto table = known.crbegin(); table != known.crend(); ++table) {
        byName[table->name.toLower()] = &*table;
        byName[(table->schema + '.' + table->name).toLower()] = &*table;
    }
    const QString code = place.code.mid(std::max<qsizetype>(place.cursor - sqlReach, 0), 2 * sqlReach);
    const QString text = maskCode(place.language, code).text;
    QMultiMap<QString, QString> named;
    for (const QRegularExpressionMatch& found : source.globalMatch(text)) {
        const DatabaseTable* table = byName.value(unquotedName(found.captured(1)));
        if (!table || named.size() >= 2 * mostTablesInQuery)
            continue;
        named.insert(table->name.toLower(), table->sqlName);
        named.insert(unquotedName(found.captured(2)), table->sqlName);
    }
    return named;
}

} // namespace

SqlWords::SqlWords(GrantedDatabases& databases) : m_databases(databases)
{
    const auto forget = [this] {
        m_tables.clear();
        m_columns.clear();
    };
    connect(&databases, &GrantedDatabases::changed, this, forget);
    connect(&databases, &GrantedDatabases::tablesChanged, this, forget);
}

bool SqlWords::serves(const CodePlace& place)
{
    return languageOf(place.language).isForQueries &&
           (!SqlHeading::of(place.code).connection.isEmpty() || connectionBeingTyped(place).hasMatch());
}

QStringList SqlWords::keywordsAt(const CodePlace& place)
{
    static const QString all =
        "SELECT,FROM,WHERE,GROUP BY,ORDER BY,HAVING,LIMIT,OFFSET,JOIN,LEFT JOIN,RIGHT JOIN,INNER JOIN,FULL JOIN,"
        "CROSS JOIN,USING,DISTINCT,WITH,RECURSIVE,UNION,EXCEPT,INTERSECT,ALL,AND,NOT,NULL,BETWEEN,LIKE,EXISTS,CASE,"
        "WHEN,THEN,ELSE,END,ASC,DESC,OVER,PARTITION BY,FILTER,INTERVAL,TRUE,FALSE,COUNT,SUM,AVG,MIN,MAX,ROUND,"
        "COALESCE,NULLIF,CAST,EXTRACT,LOWER,UPPER,TRIM,SUBSTRING,ROW_NUMBER,RANK,LAG,LEAD,CURRENT_DATE,"
        "CURRENT_TIMESTAMP,EXPLAIN,VALUES,INSERT INTO,UPDATE,SET,DELETE FROM,CREATE,TABLE,VIEW,ALTER,DROP";
    const qsizetype start = wordStart(place);
    if (wantsTable(textBefore(place, start)))
        return {};
    const QString typed = place.code.sliced(start, place.cursor - start);
    QStringList words = (typed.isLower() ? all.toLower() : all).split(',');
    words.removeIf([&](const QString& word) { return !word.startsWith(typed, Qt::CaseInsensitive); });
    return words;
}

// A failure is remembered too, or typing with a wrong password would get the user locked out.
QList<DatabaseTable> SqlWords::tablesOf(const QString& connection)
{
    if (!m_tables.contains(connection) && m_databases.find(connection)) {
        m_tables.insert(connection, {});
        ++m_reading;
        whenDone(m_databases.tables(connection, {.limit = DatabaseTableSearch::mostTables}), this,
                 [this, connection](const DatabaseResult<DatabaseTables>& found) {
                     --m_reading;
                     m_tables[connection] = found.value_or(DatabaseTables()).tables;
                     emit learned();
                 });
    }
    return m_tables.value(connection);
}

QList<DatabaseColumn> SqlWords::columnsOf(const QString& connection, const QString& table)
{
    const std::pair key(connection, table);
    if (!m_columns.contains(key)) {
        m_columns.insert(key, {});
        ++m_reading;
        whenDone(m_databases.describe(connection, {table}), this,
                 [this, key](const DatabaseResult<QList<DatabaseTable>>& found) {
                     --m_reading;
                     m_columns[key] = found.value_or(QList<DatabaseTable>()).value(0).columns;
                     emit learned();
                 });
    }
    return m_columns.value(key);
}

Completions SqlWords::complete(const CodePlace& place, const LineState& state)
{
    static const QRegularExpression qualifier = sqlPattern('(' + sqlIdentifier + R"()\.\z)");
    static const QRegularExpression lastName = sqlPattern(sqlIdentifier + R"(\z)");
    const QRegularExpressionMatch heading = connectionBeingTyped(place);
    const bool inQuotes = state.quote == '"';
    Completions found{.start = wordStart(place)};
    if (heading.hasMatch())
        found.start = place.cursor - heading.capturedLength(1);
    else if (inQuotes)
        found.start = place.code.lastIndexOf('"', place.cursor - 1) + 1;
    const QString typed = place.code.sliced(found.start, place.cursor - found.start);
    QSet<QString> offered;
    const auto offer = [&](const QString& name, const QString& written, const QString& kind) {
        if (!name.startsWith(typed, Qt::CaseInsensitive) || offered.contains(written))
            return;
        offered << written;
        found.matches.append({inQuotes ? QString(name).replace('"', "\"\"") : written, kind});
    };
    for (const DatabaseGrant& grant : heading.hasMatch() ? m_databases.all() : QList<DatabaseGrant>())
        offer(grant.connection.name, grant.connection.name, tr("database"));
    if (state.inComment || state.quote == '\'')
        return found;

    const QString connection = SqlHeading::of(place.code).connection;
    const QList<DatabaseTable> tables = tablesOf(connection);
    const QString before = textBefore(place, found.start - (inQuotes ? 1 : 0));
    const QString owner = unquotedName(qualifier.match(before).captured(1));
    const bool afterFrom = wantsTable(before);
    for (const DatabaseTable& table : tables) {
        const QString kind = table.isView ? tr("view") : tr("table");
        if (afterFrom) {
            offer(table.name, table.sqlName, kind);
            if (!inQuotes)
                offer(table.sqlName, table.sqlName, kind);
        } else if (!owner.isEmpty() && owner.compare(table.schema.section('.', -1), Qt::CaseInsensitive) == 0) {
            offer(table.name, lastName.match(table.sqlName).captured(), kind);
        }
    }
    const QMultiMap<QString, QString> named = afterFrom ? QMultiMap<QString, QString>() : tablesInQuery(place, tables);
    for (const QString& table : owner.isEmpty() ? named.values() : named.values(owner)) {
        for (const DatabaseColumn& column : columnsOf(connection, table))
            offer(column.name, column.sqlName, column.type.left(24));
    }
    return found;
}

} // namespace retort
