#include "core/chat/titles.h"

#include "core/base/text.h"
#include "core/chat/references.h"

#include <QRegularExpression>

namespace retort {
namespace {

constexpr qsizetype usualTitleLength = 48;
constexpr qsizetype longestOfferedTitle = 70;
constexpr qsizetype shortestClause = 14;

QRegularExpression anyCase(const QString& pattern)
{
    return QRegularExpression(pattern, QRegularExpression::CaseInsensitiveOption |
                                           QRegularExpression::UseUnicodePropertiesOption);
}

/// Without the greetings and requests that lead up to it.
QString withoutLeadIn(const QString& text)
{
    static const QRegularExpression leadIn = anyCase(
        R"(\A(?:(?:hi|hello|hey|good (?:morning|afternoon|evening)|hola|hallo|bonjour|ok(?:ay)?)(?: there| retort)?[,.!]\s+)"
        R"(|(?:please|por favor|bitte|(?:can|could|would|will) you|help me(?: to)?|let['’]s)"
        R"(|i(?: would|['’]d) like(?: you)? to|i (?:want|need)(?: you)? to),?\s+|#+ |请(?:帮我)?|帮我)+(?=\S))");
    const QRegularExpressionMatch match = leadIn.match(text);
    const QString rest = text.sliced(match.capturedLength());
    return match.hasMatch() ? rest.first(1).toUpper() + rest.sliced(1) : text;
}

/// "Summarise this" says less than "Summarise sales.csv".
QString withFilesNamed(QString line, const UserMessage& message)
{
    static const QRegularExpression pointer =
        anyCase(R"((?<= )(?:this|the attached)(?: (?:file|data|table|spreadsheet|workbook|export|document|csv|pdf))?)"
                R"((?=[,.?!]|$| and ))");
    for (const Reference& reference : message.references)
        line.replace(spellReference(reference.name), reference.name.section('/', -1, -1, QString::SectionSkipEmpty));
    if (const QRegularExpressionMatch match = pointer.match(line); match.hasMatch() && message.attachments.size() == 1)
        line.replace(match.capturedStart(), match.capturedLength(),
                     message.attachments.first().file.path.section('/', -1));
    return line;
}

/// Ends at a sentence, else at a clause, else before a phrase, and only then in the middle of things.
QString shortened(const QString& line)
{
    static const QList<QRegularExpression> breaks{
        anyCase(R"((?<=\?) |[.!] |[。！]|(?<=？))"), anyCase(R"([,;:] |[，；：]| [-–—(])"),
        anyCase(R"( (?:and|then|but|so|because|which|that|using|with|for|from|in|by|against|versus) )")};
    for (const QRegularExpression& kind : breaks) {
        qsizetype end = 0;
        for (const QRegularExpressionMatch& match : kind.globalMatch(line)) {
            if (match.capturedStart() >= shortestClause && match.capturedStart() <= usualTitleLength + shortestClause &&
                (end == 0 || match.capturedStart() <= usualTitleLength))
                end = match.capturedStart();
        }
        if (end > 0)
            return line.first(end);
    }
    const qsizetype space = line.lastIndexOf(' ', usualTitleLength);
    const QString start = line.first(space > usualTitleLength / 2 ? space : usualTitleLength);
    return (start.back().isHighSurrogate() ? start.chopped(1) : start) + "…";
}

} // namespace

QString titleFromMessage(const UserMessage& message)
{
    const QString start = withoutLeadIn(message.text.left(1000).trimmed());
    const QString line = withFilesNamed(start.section('\n', 0, 0).simplified(), message);
    return line.size() <= usualTitleLength ? line : shortened(line);
}

QString titleFromMessages(const ChatLog& log)
{
    for (const Entry& entry : log.entries()) {
        if (const auto* message = entry.as<UserMessage>(); message && !message->text.trimmed().isEmpty())
            return titleFromMessage(*message);
    }
    return {};
}

QString titleOffered(const Reply& reply)
{
    for (const ToolCall& call : reply.content.calls) {
        const QString title = Json::fromText(call.arguments.toUtf8())[titleArgument].toString().simplified();
        if (!title.isEmpty() && title.size() <= longestOfferedTitle && title.isValidUtf16() && !hasHidden(title))
            return title;
    }
    return {};
}

bool isTitleOfModel(const QString& title, const ChatLog& log)
{
    // Only the first offer is ever taken.
    for (const Entry& entry : log.entries()) {
        if (const QString offered = entry.as<Reply>() ? titleOffered(*entry.as<Reply>()) : QString();
            !offered.isEmpty())
            return offered == title;
    }
    return false;
}

} // namespace retort
