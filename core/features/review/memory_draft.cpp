#include "core/features/review/memory_draft.h"

#include "core/base/text.h"

#include <QCoreApplication>
#include <QRegularExpression>

namespace retort {
namespace {

constexpr qsizetype wordsInSkillName = 4;
constexpr qsizetype longestWordInName = 15;
constexpr qsizetype longestRequestQuoted = 300;

QString skillNameFor(const QString& request)
{
    static const QRegularExpression word(R"([\p{Ll}\p{Lo}\p{Nd}]{4,})");
    QStringList words;
    for (const QRegularExpressionMatch& found : word.globalMatch(request.toLower()))
        words << found.captured().left(longestWordInName);
    return words.mid(0, wordsInSkillName).join('-');
}

} // namespace

MemoryDraft MemoryDraft::of(const ChatLog& log, EntryId id)
{
    const Entry* entry = log.entry(id);
    const Cell cell = log.cell(id);
    QString request;
    for (const Entry& earlier : log.entries()) {
        if (const auto* message = earlier.as<UserMessage>(); message && earlier.id <= id && !message->text.isEmpty())
            request = message->text;
    }
    // The user's own code need have nothing to do with what they last asked.
    const QString topic =
        cell && !cell.proposal->byModel() ? QString() : request.simplified().left(longestRequestQuoted);
    MemoryDraft draft{.text = request, .name = skillNameFor(topic), .isCode = bool(cell)};
    if (!topic.isEmpty())
        draft.description = QCoreApplication::translate("MemoryDraft", "For a request such as “%1”").arg(topic);
    if (cell) {
        const QString lead =
            topic.isEmpty()
                ? QCoreApplication::translate("MemoryDraft", "This code worked:")
                : QCoreApplication::translate("MemoryDraft", "For a request such as “%1”, this code worked:")
                      .arg(topic);
        draft.text = lead + "\n\n" + fenced(cell.code(), cell.proposal->language);
    } else if (entry && entry->as<Reply>()) {
        draft.text = withUnixLineEnds(entry->as<Reply>()->content.text).trimmed();
    }
    return draft;
}

} // namespace retort
