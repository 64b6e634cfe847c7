#include "core/chat/figures/number_sources.h"

#include "core/chat/instructions/instruction_files.h"
#include "core/chat/log_queries.h"
#include "core/runtime/data/profile_flags.h"
#include "core/runtime/languages.h"

namespace retort {
namespace {

// One output of the largest size is searched whole. Of further ones, the ends are, which the model was shown.
constexpr qsizetype roomForLongTexts = 1'100'000;
constexpr qsizetype roomForOthers = 500'000;
constexpr qsizetype endLength = 16'000;

using Kind = NumberSource::Kind;

/// Without their values, which may be no more than what the model's code assigned.
QString shapesIn(const QString& variables)
{
    QStringList shapes;
    for (QStringView line : QStringView(variables).tokenize(u'\n')) {
        for (const QStringView end : {QStringView(u" = "), QStringView(u", columns ")})
            line = line.left(line.indexOf(end));
        if (line.endsWith(')'))
            shapes << line.toString();
    }
    return shapes.join('\n');
}

QString textOf(const InlineTable& table)
{
    QStringList lines{table.columns.join('\t')};
    for (const QStringList& row : table.rows)
        lines << row.join('\t');
    return lines.join('\n');
}

QString textOf(const RunResult& result)
{
    QStringList parts{result.output.out, result.output.result.value_or(QString())};
    for (const OutputItem& item : result.output.items) {
        if (item.kind == OutputItem::Kind::Table)
            parts << textOf(item.table);
    }
    for (const ToolUse& use : result.toolUses) {
        if (use.outcome == ToolUse::Outcome::Ok)
            parts << use.answer;
    }
    parts << result.dataWarnings << result.output.hints << shapesIn(result.variables);
    parts.removeAll(QString());
    return parts.join("\n\n");
}

QString textOf(const TableProfile& table)
{
    const auto plain = [](const Json& value) { return value.toString(QString::fromUtf8(value.dump())).simplified(); };
    QStringList facts{QString("rows: %1\ncolumns: %2\n").arg(table.rows).arg(table.columns.size())};
    InlineTable head{.columns = {{}}};
    for (const ColumnProfile& column : table.columns) {
        const QString name = column.name.simplified();
        head.columns << name;
        if (column.missing > 0)
            facts << QString("%1 missing: %2").arg(name).arg(column.missing);
        if (!column.range.isEmpty())
            facts << QString("%1: min %2, max %3").arg(name, plain(column.range.first()), plain(column.range.last()));
        for (const Json& pair : column.values)
            facts << QString("%1 %2: count %3").arg(name, plain(pair[0]), plain(pair[1]));
    }
    for (const Json& row : table.head) {
        head.rows.append({QString()});
        for (const Json& value : row.toArray())
            head.rows.last() << plain(value);
    }
    return facts.join('\n') + "\n\n" + textOf(head);
}

/// What the model is told of it.
QString textOf(const Attachment& attachment)
{
    const DataProfile profile = DataProfile::fromJson(attachment.profile);
    QStringList parts{attachment.firstLines};
    if (profile.document)
        parts << QString("pages: %1").arg(profile.document->pages) << profile.document->text;
    for (const TableProfile& table : profile.tables) {
        parts << textOf(table);
        for (const ProfileFlag& flag : table.flags)
            parts << describeFlag(flag, true);
    }
    return parts.join("\n\n").trimmed();
}

class SourceList {
public:
    QList<NumberSource> sources;

    bool isFull() const { return m_room <= 0; }

    void add(const Cell& cell)
    {
        const QString code = cell.proposal->byRetort() ? QString() : cell.code();
        add(Kind::Run, cell.id, textOf(*cell.result), code);
        m_room -= code.size();
    }

    void add(const UserMessage& message, EntryId id)
    {
        add(Kind::Message, id, message.text);
        for (const Attachment& attachment : message.attachments) {
            if (!isFull())
                add(Kind::Attachment, id, textOf(attachment));
        }
    }

    void addInstructions(const Told& told, EntryId reply)
    {
        for (const QString& line : told.environment) {
            if (line.startsWith(ownInstructionsHeading) || line.startsWith(projectInstructionsHeading))
                add(Kind::Instructions, reply, line.section('\n', 1));
        }
    }

    void addSkill(const Cell& cell) { add(Kind::Instructions, cell.id, cell.result->output.out); }

private:
    void add(Kind kind, EntryId entry, QString text, const QString& code = {})
    {
        if (text.isEmpty() && code.isEmpty())
            return;
        const bool isLong = text.size() > 2 * endLength;
        if (isLong && text.size() <= m_longRoom) {
            m_longRoom -= text.size();
        } else {
            if (isLong) {
                // A number that is cut would be another number.
                const QString head = text.first(endLength);
                const QString tail = text.last(endLength);
                text = head.left(std::max(head.lastIndexOf('\n'), head.lastIndexOf(' ')) + 1) + '\n' +
                       tail.section(tail.contains('\n') ? '\n' : ' ', 1);
            }
            m_room -= text.size();
        }
        sources.append({kind, entry, text, code});
    }

    qsizetype m_longRoom = roomForLongTexts;
    qsizetype m_room = roomForOthers;
};

} // namespace

QList<NumberSource> numberSources(const ChatLog& log, EntryId reply)
{
    const Entry* own = log.entry(reply);
    const qsizetype position = own ? own - log.entries().constData() : 0;
    SourceList list;
    for (qsizetype index = position - 1; index >= 0 && position - index <= entriesSearched && !list.isFull(); --index) {
        const Entry& entry = log.entries().at(index);
        const auto* result = entry.as<RunResult>();
        if (const Cell cell = result ? log.cell(result->proposal) : Cell(); stillCounts(log, cell))
            list.add(cell);
        else if (cell && languageOf(cell.proposal->language).role == Language::Role::Skill)
            list.addSkill(cell);
        else if (const auto* message = entry.as<UserMessage>())
            list.add(*message, entry.id);
    }
    // A reply has what its model was told only when that has changed.
    for (qsizetype index = own ? position : -1; index >= 0; --index) {
        const Entry& entry = log.entries().at(index);
        if (const auto* said = entry.as<Reply>(); said && !said->told.promptHash.isEmpty()) {
            list.addInstructions(said->told, entry.id);
            break;
        }
    }
    return list.sources;
}

} // namespace retort
