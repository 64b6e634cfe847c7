#include "core/agent/shared_names.h"

#include <QRegularExpression>
#include <QSet>

#include <functional>
#include <ranges>

namespace retort {
namespace {

constexpr int cellsSearchedForNames = 20;

bool holdsNumbersOrDates(const TableProfile& table, const ColumnProfile& column)
{
    const auto keepsThemAsText = [&](const ProfileFlag& flag) {
        return flag.code.startsWith("ambiguous_") && flag.columns.contains(column.name);
    };
    return (column.type != ColumnType::Text && column.type != ColumnType::Boolean) ||
           std::ranges::any_of(table.flags, keepsThemAsText);
}

/// A word above numbers or dates cannot be one of them, unless it stands for a gap.
bool showsThatRowIsHeader(const TableProfile& table, const ColumnProfile& column)
{
    static const QRegularExpression word(
        R"(\A(?!#|(?:column_\d+|<?n\W?[ad]\W?|nan|nat|nil|none|null|missing|unknown|k\.a\.|\\n)\z)\P{N}*\p{L})",
        QRegularExpression::CaseInsensitiveOption);
    return holdsNumbersOrDates(table, column) && column.name.contains(word);
}

bool mayBeNamedAfterData(const TableProfile& table)
{
    return table.headerRow > 0 &&
           std::ranges::none_of(table.columns, std::bind_front(showsThatRowIsHeader, std::cref(table)));
}

void numberColumns(TableProfile& table)
{
    QHash<QString, QString> numbered;
    for (qsizetype index = 0; index < table.columns.size(); ++index) {
        const QString number = QString("(column %1)").arg(index + 1);
        numbered.insert(std::exchange(table.columns[index].name, number), number);
    }
    for (ProfileFlag& flag : table.flags) {
        for (QString& name : flag.columns)
            name = numbered.value(name);
    }
    table.flags.prepend({.code = "names_withheld"});
    table.loader.clear();
}

bool hasWord(const QString& text, const QString& word)
{
    const auto isInWord = [&](qsizetype at) {
        return at >= 0 && at < text.size() && (text[at].isLetterOrNumber() || text[at] == '_');
    };
    for (qsizetype at = text.indexOf(word); at >= 0; at = text.indexOf(word, at + 1)) {
        if (!isInWord(at - 1) && !isInWord(at + word.size()))
            return true;
    }
    return false;
}

/// Only from what came before the cell, so that a request that was sent stays as it was.
class KnownNames {
public:
    KnownNames(const ChatLog& log, const Cell& cell, QString sentOutput) : m_text(std::move(sentOutput))
    {
        int cells = 0;
        for (const Entry& entry : log.entries() | std::views::reverse) {
            const auto* proposal = entry.as<Proposal>();
            if (entry.id > cell.id)
                continue;
            if (const auto* message = entry.as<UserMessage>())
                addAttachments(*message);
            else if (proposal && !proposal->byRetort() && ++cells <= cellsSearchedForNames)
                m_text += '\n' + log.cell(entry.id).code();
        }
    }

    bool contains(const QString& name) const { return m_attached.contains(name) || hasWord(m_text, name); }

private:
    void addAttachments(const UserMessage& message)
    {
        for (const Attachment& attachment : message.attachments) {
            const DataProfile profile = withoutDoubtfulNames(DataProfile::fromJson(attachment.profile));
            for (const TableProfile& table : profile.tables) {
                for (const ColumnProfile& column : table.columns)
                    m_attached << column.name;
            }
        }
    }

    QString m_text;
    QSet<QString> m_attached;
};

QString knownColumnsIn(const QString& line, const KnownNames& known)
{
    static const QRegularExpression column(R"re((?:, columns |, )"([^"]+)" ([A-Za-z]\w*))re");
    QStringList columns;
    for (const QRegularExpressionMatch& found : column.globalMatch(line)) {
        if (known.contains(found.captured(1)))
            columns << '"' + found.captured(1) + "\" " + found.captured(2);
    }
    if (columns.size() * 2 < line.count('"') || line.endsWith(u'…'))
        columns << (columns.isEmpty() ? "whose names are not shared" : "and others whose names are not shared");
    return ", columns " + columns.join(", ");
}

} // namespace

DataProfile withoutDoubtfulNames(DataProfile profile)
{
    // The user's choice of a header row is about the first table.
    const qsizetype first = profile.options.headerRow ? 1 : 0;
    for (qsizetype index = first; profile.hasHeaderRow() && index < profile.tables.size(); ++index) {
        if (mayBeNamedAfterData(profile.tables[index]))
            numberColumns(profile.tables[index]);
    }
    return profile;
}

QString variablesWithKnownNames(const ChatLog& log, const Cell& cell, const QString& sentOutput)
{
    // As LiveVariables::summary writes them.
    static const QRegularExpression start(R"(\A(?:[^:]+: \w+(?:\[[\w\[\], ]*\])?(?: \([\d ×]+\))?|… and \d+ more))",
                                          QRegularExpression::UseUnicodePropertiesOption);
    std::optional<KnownNames> known;
    QStringList lines;
    for (const QString& line : cell.result->variables.split('\n', Qt::SkipEmptyParts)) {
        const QString described = start.match(line).captured();
        const QString rest = line.sliced(described.size());
        if (rest.startsWith(", columns "))
            lines << described + knownColumnsIn(rest, known ? *known : known.emplace(log, cell, sentOutput));
        else
            lines << described;
    }
    return lines.join('\n');
}

} // namespace retort
