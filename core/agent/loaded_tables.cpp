#include "core/agent/loaded_tables.h"

#include "core/agent/table_names.h"
#include "core/base/text.h"
#include "core/chat/log_queries.h"
#include "core/runtime/data/profile.h"
#include "core/runtime/languages.h"

#include <QRegularExpression>

#include <ranges>

namespace retort {
namespace {

using Form = LoadedTable::Form;

constexpr qsizetype mostTablesNamed = 40;
// About two seconds' reading. Past that, a table is read when code asks for it.
constexpr qint64 cellsReadAtOnce = 10'000'000;
constexpr qint64 costOfWorkbookCell = 10;
constexpr qint64 costOfTable = 300'000;

void replaceIn(QList<LoadedTable>& tables, const LoadedTable& table)
{
    tables.removeIf([&](const LoadedTable& older) { return older.name == table.name; });
    tables << table;
}

QList<LoadedTable> loadedSoFar(const ChatLog& log)
{
    QList<LoadedTable> tables;
    for (const Cell& cell : log.cellsOf(0)) {
        if (!stillCounts(log, cell) || cell.result->output.status != RunStatus::Ok)
            continue;
        for (const LoadedTable& table : cell.proposal->loads)
            replaceIn(tables, table);
    }
    return tables;
}

QString loaderOf(const ChatLog& log, const LoadedTable& wanted)
{
    for (auto entry = log.entries().crbegin(); entry != log.entries().crend(); ++entry) {
        const auto* message = entry->as<UserMessage>();
        for (const Attachment& attachment : message ? message->attachments : QList<Attachment>()) {
            if (attachment.file.path != wanted.path)
                continue;
            const QList<TableProfile> tables = DataProfile::fromJson(attachment.profile).tables;
            const auto same = std::ranges::find_if(tables, [&](const TableProfile& table) {
                return tables.size() == 1 || (table.sheet == wanted.sheet && table.number == wanted.number);
            });
            return same == tables.end() ? QString() : same->loader;
        }
    }
    return {};
}

/// A loader's own names, such as `path`, stay inside a function, where they cannot replace the user's.
QString codeFor(const LoadedTable& table, const QString& loader)
{
    static const QRegularExpression oneCall(
        R"(\Aimport pandas as pd\n\ndf = (pd\.\w+\(\s*)path\b((?:.*\)|,(?:\n .*)+\n\)))\n\z)");
    const QString path = QString::fromUtf8(Json(table.path).dump());
    QString code;
    if (const QRegularExpressionMatch call = oneCall.match(loader); call.hasMatch() && table.form == Form::Frame) {
        code = table.name + " = " + call.captured(1) + path + call.captured(2);
    } else {
        QStringList lines = loader.split('\n', Qt::SkipEmptyParts);
        lines.removeOne("import pandas as pd");
        const QString function = table.form == Form::Function ? table.name : "_load_" + table.name;
        code = "def " + function + "(path=" + path + "):\n    " + lines.join("\n    ") + "\n    return df";
        if (table.form != Form::Function)
            code += "\n\n" + table.name + " = " + function + "()";
    }
    return table.isAlsoDf ? code + "\ndf = " + table.name : code;
}

bool isLoading(const Entry& entry)
{
    return entry.as<Proposal>() && entry.as<Proposal>()->byRetort();
}

/// One try for each request, however it ends.
bool wasJustLoading(const ChatLog& log)
{
    for (const Entry& entry : log.entries() | std::views::reverse) {
        if (isLoading(entry) || entry.as<Reply>() || entry.as<UserMessage>() || entry.as<Resume>())
            return isLoading(entry);
    }
    return false;
}

/// Those that came since the model last spoke, unless a cell has loaded them, or the user has declined that.
QList<Attachment> unloadedAttachments(const ChatLog& log)
{
    QList<Attachment> attachments;
    for (const Entry& entry : log.entries() | std::views::reverse) {
        const RunResult* result = isLoading(entry) ? log.cell(entry.id).result : nullptr;
        if (entry.as<Reply>() ||
            (result && (result->output.status == RunStatus::Ok || result->output.status == RunStatus::Declined)))
            break;
        QList<Attachment> older = entry.as<UserMessage>() ? entry.as<UserMessage>()->attachments : QList<Attachment>();
        for (const Attachment& newer : std::as_const(attachments))
            older.removeIf([&](const Attachment& each) { return each.file.path == newer.file.path; });
        attachments = older + attachments;
    }
    return attachments;
}

bool wereLostSinceLoading(const ChatLog& log)
{
    for (const Entry& entry : log.entries() | std::views::reverse) {
        const auto* notice = entry.as<Notice>();
        if (isLoading(entry) || (notice && notice->kind == Notice::Kind::Rebuilt))
            return false;
        if (notice && notice->kind == Notice::Kind::StateLost)
            return true;
    }
    return false;
}

} // namespace

QList<LoadedTable> tablesToLoad(const ChatLog& log, const QList<Attachment>& attachments)
{
    const QList<LoadedTable> earlier = loadedSoFar(log);
    TableNames names(log, earlier);
    QList<LoadedTable> tables;
    qint64 room = cellsReadAtOnce;
    for (const Attachment& attachment : attachments) {
        const QString& path = attachment.file.path;
        const DataProfile profile = DataProfile::fromJson(attachment.profile);
        for (const TableProfile& found : profile.tables) {
            if (found.loader.isEmpty() || tables.size() == mostTablesNamed)
                continue;
            LoadedTable table{.path = path, .sheet = found.sheet, .number = found.number};
            const qint64 cost =
                costOfTable + found.rows * found.columns.size() * (profile.isWorkbook() ? costOfWorkbookCell : 1);
            if (found.loader.contains("large for memory"))
                table.form = Form::Relation;
            else if (cost > room)
                table.form = Form::Function;
            else
                room -= cost;
            table.name = names.take(table, profile.tables.size() > 1);
            tables << table;
        }
    }
    // Models reach for `df` whatever they are told.
    if (tables.size() == 1 && tables.first().form == Form::Frame)
        tables.first().isAlsoDf = names.mayAlsoBeDf(tables.first());
    return tables;
}

Proposal loadingCell(const ChatLog& log, const QList<LoadedTable>& tables)
{
    Proposal cell{.language = mainLanguage().id, .code = "import pandas as pd"};
    for (const LoadedTable& table : tables) {
        if (const QString loader = loaderOf(log, table); !loader.isEmpty()) {
            cell.code += "\n\n" + codeFor(table, loader);
            cell.loads << table;
        }
    }
    return cell;
}

std::optional<Proposal> loadingCellDue(const ChatLog& log)
{
    if (wasJustLoading(log))
        return {};
    const QList<Attachment> attachments = unloadedAttachments(log);
    QList<LoadedTable> tables = loadedSoFar(log);
    if (!tables.isEmpty() && !wereLostSinceLoading(log))
        tables.clear();
    for (const LoadedTable& table : attachments.isEmpty() ? QList<LoadedTable>() : tablesToLoad(log, attachments))
        replaceIn(tables, table);
    Proposal cell = loadingCell(log, tables);
    return cell.loads.isEmpty() ? std::nullopt : std::optional(cell);
}

QList<LoadedTable> tablesLoadedFor(const ChatLog& log, const Entry& message)
{
    const QList<Attachment>& attachments = message.as<UserMessage>()->attachments;
    const Entry* end = log.entries().constData() + log.entries().size();
    for (const Entry* entry = log.entry(message.id); entry != end && !entry->as<Reply>(); ++entry) {
        if (const auto* proposal = entry->as<Proposal>(); proposal && proposal->byRetort()) {
            QList<LoadedTable> tables = proposal->loads;
            tables.removeIf([&](const LoadedTable& table) {
                return std::ranges::none_of(attachments,
                                            [&](const Attachment& each) { return each.file.path == table.path; });
            });
            return tables;
        }
    }
    return {};
}

QList<LoadedTable> tablesLoadedAgain(const ChatLog& log, const Cell& cell)
{
    QList<LoadedTable> tables = cell.proposal->loads;
    for (const Entry* entry = log.entry(log.entry(cell.id)->parent); entry && !entry->as<Reply>() && !isLoading(*entry);
         entry = log.entry(entry->parent)) {
        const auto* message = entry->as<UserMessage>();
        for (const Attachment& attachment : message ? message->attachments : QList<Attachment>())
            tables.removeIf([&](const LoadedTable& table) { return table.path == attachment.file.path; });
    }
    return tables;
}

QString describeLoads(const QList<LoadedTable>& tables)
{
    const auto quoted = [](const QString& name) { return QString::fromUtf8(Json(revealHidden(name)).dump()); };
    QStringList lines;
    for (const LoadedTable& table : tables) {
        QString place = quoted(table.path) + (table.sheet.isEmpty() ? QString() : ' ' + quoted(table.sheet));
        if (table.number > 0)
            place += QString(" table %1").arg(table.number);
        if (table.form == Form::Function)
            lines << QString("`%1()` returns %2 as a pandas DataFrame.").arg(table.name, place);
        else if (table.form == Form::Relation)
            lines << QString("%1 is large, and is open as the DuckDB relation `%2`. Aggregate it with duckdb.sql(), "
                             "then call .df().")
                         .arg(place, table.name);
        else if (table.isAlsoDf && table.name != "df")
            lines << QString("%1 is already loaded as the pandas DataFrame `df`, also named `%2`.")
                         .arg(place, table.name);
        else
            lines << QString("%1 is already loaded as the pandas DataFrame `%2`.").arg(place, table.name);
    }
    return lines.join('\n');
}

} // namespace retort
