#include "core/features/report/report_appendix.h"

#include "core/base/text.h"
#include "core/chat/log_queries.h"
#include "core/features/export/chat_files.h"
#include "core/features/export/formats.h"
#include "core/runtime/languages.h"
#include "core/session/rerun.h"

#include <QLocale>

namespace retort {
namespace {

constexpr qsizetype mostSources = 200;
constexpr qsizetype hashDigitsShown = 12;

struct AppendixWords {
    Q_DECLARE_TR_FUNCTIONS(Report)
};

QList<Cell> successes(const ChatLog& log)
{
    QList<Cell> cells = runsThatCount(log);
    cells.removeIf([](const Cell& cell) { return cell.result->output.status != RunStatus::Ok; });
    return cells;
}

QString inputsHtml(const ExportSource& chat)
{
    const ChatFiles files = ChatFiles::of(chat.log, chat.blobs);
    QList<std::pair<QString, FileVersion>> inputs;
    // A file may have been attached in several versions.
    for (const Entry& entry : chat.log.entries()) {
        const auto* message = entry.as<UserMessage>();
        for (const Attachment& each : message ? message->attachments : QList<Attachment>())
            inputs.emplaceBack(each.realName.isEmpty()
                                   ? each.file.path
                                   : AppendixWords::tr("%1, read as %2").arg(each.realName, each.file.path),
                               each.file);
    }
    for (const FileVersion& file : files.usedInputs(chat.log)) {
        if (!files.attached.contains(file.path))
            inputs.emplaceBack(file.path, file);
    }
    InlineTable table{
        .columns = {AppendixWords::tr("File"), AppendixWords::tr("SHA-256 begins with"), AppendixWords::tr("Size")},
        .rowCount = inputs.size(),
        .columnCount = 3};
    for (const auto& [name, file] : inputs.mid(0, mostSources)) {
        table.rows.append({revealHidden(name), file.hash.left(hashDigitsShown),
                           QLocale().formattedDataSize(file.size, 1, QLocale::DataSizeSIFormat)});
    }
    return inputs.isEmpty() ? QString() : htmlElement("div", htmlTable(table, {2}), "wide");
}

QString queriesHtml(const ChatLog& log)
{
    QStringList listed;
    qsizetype count = 0;
    for (const Cell& cell : successes(log)) {
        for (const QueryUse& query : cell.result->queries) {
            if (query.outcome != QueryUse::Outcome::Ok || query.isWrite || ++count > mostSources)
                continue;
            const QString label =
                AppendixWords::tr("Query of %1 · rows: %L2").arg(revealHidden(query.connection)).arg(query.rows);
            listed << textElement("p", label, "label") + codeHtml(query.statement.trimmed());
            if (!query.parameters.isEmpty())
                listed << textElement("p", AppendixWords::tr("Parameters: %1").arg(query.parameters), "note");
        }
    }
    if (count > mostSources)
        listed << textElement("p", AppendixWords::tr("And %Ln more.", nullptr, int(count - mostSources)), "note");
    return listed.join('\n');
}

} // namespace

QString sourcesAppendix(const ExportSource& chat)
{
    QString html = inputsHtml(chat) + queriesHtml(chat.log);
    QStringList hosts;
    QStringList tools;
    for (const Cell& cell : successes(chat.log)) {
        hosts << hostsReached(*cell.result);
        for (const ToolUse& use : cell.result->toolUses)
            tools << use.tool;
    }
    hosts.removeDuplicates();
    tools.removeDuplicates();
    if (!hosts.isEmpty())
        html += textElement("p", AppendixWords::tr("Hosts that the code reached: %1").arg(listNames(hosts)));
    if (!tools.isEmpty())
        html += textElement("p", AppendixWords::tr("Tools that the code called: %1").arg(listNames(tools)));
    return html.isEmpty() ? html : textElement("h2", AppendixWords::tr("Appendix: sources")) + html;
}

QString codeAppendix(const ChatLog& log)
{
    QString html;
    int number = 0;
    for (const Cell& cell : successes(log)) {
        const QString label =
            AppendixWords::tr("Step %1 · %2").arg(++number).arg(languageOf(cell.proposal->language).name);
        html +=
            textElement("p", label, "label") + codeHtml(cell.result->diff.isEmpty() ? cell.code() : cell.result->diff);
    }
    return html.isEmpty() ? html : textElement("h2", AppendixWords::tr("Appendix: code")) + html;
}

} // namespace retort
