#include "core/agent/proposals.h"
#include "core/base/json.h"

#include "core/base/text.h"
#include "core/chat/markdown.h"
#include "core/chat/titles.h"
#include "core/files/edits/edit_blocks.h"
#include "core/runtime/languages.h"

#include <QCoreApplication>
#include <QRegularExpression>

namespace retort {
namespace {

const QString toolName = "execute_code";
constexpr qsizetype maxBlocks = 128;

/// Whether a line of code has `\n` where it can only be meant as a line break, so that a comment would swallow the
/// rest.
bool hasEscapedLineBreaks(const QString& code, const Language& language)
{
    if (code.trimmed().contains('\n') || !code.contains("\\n"))
        return false;
    if (code.trimmed().startsWith(language.lineComment))
        return true;
    static const QRegularExpression strings(R"('(?:[^'\\]++|\\.)*+'|"(?:[^"\\]++|\\.)*+")");
    static const QRegularExpression lineBreak(R"(\A[^!%#]*\\n|\A[^#]*+#.*?\S\\n.*\w)");
    return language.isMain && QString(code).replace(strings, "_").contains(lineBreak);
}

Proposal fromCall(const ToolCall& call)
{
    const Json arguments = Json::fromText(call.arguments.toUtf8());
    QString tag = arguments["language"].toString().trimmed();
    QString code = withUnixLineEnds(arguments["code"].toString(call.arguments));
    static const QRegularExpression fenced(R"(\A\s*+(`{3,}+)([\w#+-]*+)[ \t]*+\n(.*)\n[ \t]*+\1\s*+\z)",
                                           QRegularExpression::DotMatchesEverythingOption);
    if (const QRegularExpressionMatch fence = fenced.match(code); fence.hasMatch()) {
        tag = tag.isEmpty() && languageForTag(fence.captured(2)) ? fence.captured(2) : tag;
        code = fence.captured(3);
    }
    if (looksLikeEdit(code))
        tag = ownLanguage(Language::Role::Edit).id;
    const Language* language = languageForTag(tag.isEmpty() ? mainLanguage().id : tag);
    Proposal proposal{.callId = call.id, .language = language ? language->id : tag.left(40).toLower(), .code = code};
    if (call.name != toolName) {
        proposal.problem = QCoreApplication::translate("Proposals", "There is no tool named “%1”. The only tool is %2.")
                               .arg(call.name.left(80), toolName);
    } else if (!arguments["code"].isString() || proposal.code.trimmed().isEmpty()) {
        proposal.problem = QCoreApplication::translate(
            "Proposals", "The arguments must be a JSON object with the code as a string in “code”.");
    } else if (language && code.size() <= maxCodeLength && hasEscapedLineBreaks(code, *language)) {
        proposal.problem = QCoreApplication::translate(
            "Proposals",
            "The code is one line, with a backslash and an n in place of each line break. Escape it once.");
    }
    return proposal;
}

bool endsInsideHereDocument(QString script)
{
    static const QRegularExpression arithmetic(R"(\(\((?:.*\)\)|.*(*SKIP)(*FAIL)))");
    script.remove(arithmetic);
    static const QRegularExpression wordAlone(R"(^[ \t]*+(\w++)$)", QRegularExpression::MultilineOption);
    QHash<QString, qsizetype> lastAlone;
    for (const QRegularExpressionMatch& match : wordAlone.globalMatch(script))
        lastAlone[match.captured(1)] = match.capturedStart();
    static const QRegularExpression opening(R"((?<!<)<<-?\s*['"\\]?([A-Za-z_]\w*))");
    for (const QRegularExpressionMatch& match : opening.globalMatch(script)) {
        if (lastAlone.value(match.captured(1)) < match.capturedEnd())
            return true;
    }
    return false;
}

// A block in a list also ends at the first line of prose, which may happen to end in marks.
bool isClosed(const Fence& fence, QStringView lastLine)
{
    static const QRegularExpression marksAlone(R"(\A[ \t>]*+(?:`++|~++)[ \t]*+\z)");
    return fence.closed && marksAlone.matchView(lastLine).hasMatch();
}

// Code that holds a fence of its own ends, for Markdown, at that inner fence.
bool looksLikeAStump(const Fence& fence, const QString& language, QStringView openingLine, bool fencesFollow)
{
    static const QRegularExpression marks("`{3,}|~{3,}");
    const QString outer = marks.matchView(openingLine).captured();
    static const QRegularExpression innerOpening(R"(^[ \t]*+(`{3,}+|~{3,}+)\w)", QRegularExpression::MultilineOption);
    for (const QRegularExpressionMatch& match : innerOpening.globalMatch(fence.code)) {
        if (match.capturedView(1).startsWith(outer))
            return true;
    }
    if (!fencesFollow || isEdit(language))
        return false;
    if (languageOf(language).hasHereDocuments)
        return endsInsideHereDocument(fence.code);
    return fence.code.count("'''") % 2 != 0 || fence.code.count(R"(""")") % 2 != 0;
}

// Other tags are data or sample output, which is only shown.
QString languageOfFence(const QString& tag)
{
    static const QStringList unsupported{"javascript", "js",   "typescript", "ts",   "julia", "ruby", "perl", "php",
                                         "lua",        "java", "go",         "rust", "c",     "cpp",  "c++"};
    if (const Language* language = languageForTag(tag))
        return language->id;
    return unsupported.contains(tag, Qt::CaseInsensitive) ? tag.toLower() : QString();
}

QList<Proposal> fromFences(const QString& text)
{
    const QList<QStringView> lines = QStringView(text).split('\n');
    const QList<Fence> fences = fencesIn(text);
    QList<Proposal> proposals;
    for (const Fence& fence : fences) {
        QString language = languageOfFence(fence.tag);
        // A model may tag an edit with the language of its file.
        if (!language.isEmpty() && looksLikeEdit(fence.code))
            language = ownLanguage(Language::Role::Edit).id;
        if (language.isEmpty() || fence.code.trimmed().isEmpty())
            continue;
        Proposal proposal{
            .language = language, .code = fence.code, .firstLine = fence.firstLine, .lastLine = fence.lastLine};
        if (proposals.size() == maxBlocks) {
            proposal.problem =
                QCoreApplication::translate("Proposals", "A reply may have at most %1 code blocks.").arg(maxBlocks);
        } else if (!isClosed(fence, lines.value(fence.lastLine - 1))) {
            proposal.problem =
                QCoreApplication::translate("Proposals", "The code block is not closed, so it may be cut off.");
        } else if (looksLikeAStump(fence, language, lines.value(fence.firstLine - 1), &fence != &fences.last())) {
            proposal.problem = QCoreApplication::translate(
                "Proposals", "A fence inside the code ends the block early. Put the code in a longer fence (````).");
        }
        proposals.append(proposal);
        // After a broken fence, there is no telling code from prose.
        if (!proposal.problem.isEmpty())
            break;
    }
    return proposals;
}

} // namespace

ToolSpec executeCodeTool(const QStringList& languages)
{
    const JsonObject properties{
        {"code", JsonObject{{"type", "string"}, {"description", "The code to run."}}},
        {"description", JsonObject{{"type", "string"}, {"description", "What it does, in a few words."}}},
        {"language",
         JsonObject{{"type", "string"}, {"enum", JsonArray(languages)}, {"description", "Python unless given."}}},
        {titleArgument,
         JsonObject{{"type", "string"}, {"description", "In your first call: the whole task in 2 to 6 words."}}}};
    return {toolName,
            "Runs code like a notebook cell and returns its output. Variables and files last between calls.",
            {{"type", "object"}, {"properties", properties}, {"required", JsonArray{"code"}}}};
}

QList<Proposal> proposalsIn(const ModelReply& reply, EntryId replyId, ProposalMode mode)
{
    if (reply.ending != ModelReply::Ending::Complete)
        return {};
    QList<Proposal> proposals;
    for (const ToolCall& call : reply.calls)
        proposals.append(fromCall(call));
    if (mode == ProposalMode::Fences && proposals.isEmpty())
        proposals = fromFences(withUnixLineEnds(reply.text));
    for (Proposal& proposal : proposals) {
        proposal.reply = replyId;
        if (proposal.code.size() > maxCodeLength) {
            proposal.code = clipMiddle(proposal.code, 2000);
            proposal.problem =
                QCoreApplication::translate("Proposals", "The code is longer than %1 characters.").arg(maxCodeLength);
        }
    }
    return proposals;
}

} // namespace retort
