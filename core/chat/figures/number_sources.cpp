#include "core/chat/figures/number_sources.h"
#include "core/base/json.h"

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
    for (const QString& line : variables.split('\n')) {
        const QString described = line.section(" = ", 0, 0).section(", columns ", 0, 0);
        if (described.endsWith(')'))
            shapes << described;
    }
    return shapes.join('\n');
}

class SourceList {
public:
    QList<NumberSource> sources;

    bool isFull() const { return m_room <= 0; }

    void add(const RunResult& result)
    {
        const auto addText = [&](const QString& text) { add(Kind::Run, result.proposal, text); };
        addText(result.output.out);
        addText(result.output.result.value_or(QString()));
        for (const InlineTable& table : result.output.tables) {
            QStringList lines;
            for (const QStringList& row : table.rows)
                lines << row.join("  ");
            addText(lines.join('\n'));
        }
        for (const ToolUse& use : result.toolUses) {
            if (use.outcome == ToolUse::Outcome::Ok)
                addText(use.answer);
        }
        addText(result.dataWarnings.join('\n'));
        addText(shapesIn(result.variables));
    }

    void add(const UserMessage& message, EntryId id)
    {
        add(Kind::Message, id, message.text);
        for (const Attachment& attachment : message.attachments) {
            if (isFull())
                return;
            add(Kind::Attachment, id,
                attachment.profile.isEmpty() ? attachment.firstLines
                                             : QString::fromUtf8(attachment.profile.dump(Json::Form::Indented)));
        }
    }

private:
    void add(Kind kind, EntryId entry, QString text)
    {
        if (text.isEmpty() || isFull())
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
        sources.append({kind, entry, text});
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
        if (const auto* result = entry.as<RunResult>())
            list.add(*result);
        else if (const auto* message = entry.as<UserMessage>())
            list.add(*message, entry.id);
    }
    return list.sources;
}

} // namespace retort
