#include "core/agent/log_to_messages.h"

#include "core/agent/loaded_tables.h"
#include "core/agent/model_description.h"
#include "core/agent/output_review.h"
#include "core/agent/restores.h"
#include "core/agent/run_report.h"
#include "core/base/overloaded.h"
#include "core/base/text.h"
#include "core/chat/references.h"
#include "core/runtime/languages.h"

#include <QRegularExpression>

namespace retort {
namespace {

// What a window of about 10,000 tokens gives.
constexpr qsizetype shortReport = 3500;

QList<Image> imagesOf(EntryId place, const QList<FileVersion>& files, const LogToMessages& reader)
{
    QList<Image> images;
    for (const FileVersion& file : files) {
        if (const Image* image = reader.sentPicture(file, place))
            images << *image;
    }
    return images;
}

Message reportOf(const ChatLog& log, Cell cell, const LogToMessages& reader, qsizetype length,
                 const QString& before = {})
{
    std::optional<RunResult> reviewed;
    if (cell.result && reader.sharing == DataSharing::NamesAndTypes)
        cell.result = &reviewed.emplace(reviewedResult(log, cell));
    return {.text = before + runReport(cell, length, reader.sharing),
            .images = cell.result ? imagesOf(cell.id, picturesOf(cell.result->output.items), reader) : QList<Image>()};
}

/// A small model takes it to the letter: told to print, it draws nothing, and told of charts, it draws unasked.
QString requestForFence(const QString& question, const QList<LoadedTable>& loads)
{
    static const QRegularExpression chart(R"(\b(chart|plot|graph|draw|histogram|diagram|visuali[sz]|gr[aá]fi[ck])|图)",
                                          QRegularExpression::CaseInsensitiveOption);
    const bool wantsChart = question.contains(chart);
    if (loads.isEmpty()) {
        return QString(
                   "[Do not guess what the data says. To compute it, begin your reply with ```python and write short "
                   "code that loads the file%1.]")
            .arg(wantsChart ? ", prints the result and plots the chart" : " and prints the result");
    }
    const bool isDf = loads.first().isAlsoDf;
    return QString("[%1 already. Begin your reply with ```python and write a few lines, with no comments, that compute "
                   "the answer from %2%3.]")
        .arg(isDf ? "`df` exists" : "Those variables exist", isDf ? "`df`" : "them",
             wantsChart ? ", print it and plot the chart" : " and print it");
}

/// The latest tables that were attached before the message. Never later ones: what was sent must stay as it was.
QList<Attachment> tablesBefore(const ChatLog& log, EntryId id, const UserMessage& message)
{
    constexpr qsizetype most = 12;
    QList<Attachment> tables;
    const auto forget = [&](const Attachment& newer) {
        tables.removeIf([&](const Attachment& older) { return older.file.path == newer.file.path; });
    };
    for (const Entry& entry : log.entries()) {
        if (entry.id == id)
            break;
        const auto* earlier = entry.as<UserMessage>();
        for (const Attachment& attachment : earlier ? earlier->attachments : QList<Attachment>()) {
            forget(attachment);
            if (attachment.profile.contains("tables"))
                tables = (QList{attachment} + tables).mid(0, most);
        }
    }
    std::ranges::for_each(message.attachments, forget);
    return tables;
}

Round userRound(const ChatLog& log, const Entry& entry, const LogToMessages& reader, qsizetype reportLength)
{
    const UserMessage& message = *entry.as<UserMessage>();
    QStringList parts;
    QList<FileVersion> files;
    std::ranges::transform(message.attachments, std::back_inserter(files), &Attachment::file);
    // Profiles get more room than output, since a model that lacks them misreads the files.
    const QList<LoadedTable> loads = files.isEmpty() ? QList<LoadedTable>() : tablesLoadedFor(log, entry);
    const bool isBrief = reader.runsFences && reportLength < shortReport && files.size() == 1 && loads.size() == 1 &&
                         loads.first().isAlsoDf && message.attachments.first().realName.isEmpty();
    if (isBrief)
        parts << describeAsVariable(message.attachments.first(), reader.sharing, reportLength * 3 / 2);
    else if (!files.isEmpty())
        parts << describeForModel(message.attachments, reader.sharing, reportLength * 3 / 2,
                                  tablesBefore(log, entry.id, message), loads);
    parts << message.text;
    if (message.task > 0 && !reader.taskContext.isEmpty())
        parts.last() += "\nContext: \n" + clipMiddle(reader.taskContext, reportLength);
    if (const QString meanings = explainReferences(message); !meanings.isEmpty())
        parts << meanings;
    // Small models answer from the first rows, or write code outside a fence, unless this is the last that they read.
    const auto isData = [](const Attachment& attachment) { return !attachment.profile.isEmpty(); };
    if (reader.runsFences && !message.text.isEmpty() && std::ranges::any_of(message.attachments, isData))
        parts << requestForFence(message.text, loads);
    return {{.text = parts.join("\n\n").trimmed(), .images = imagesOf(entry.id, files, reader)}};
}

Round ownRound(const ChatLog& log, ModelReply reply, const QList<Cell>& cells, const LogToMessages& reader,
               qsizetype reportLength)
{
    // A call whose proposal is missing from a damaged log would go unanswered.
    reply.calls.removeIf([&](const ToolCall& call) {
        return !reader.withTools ||
               std::ranges::none_of(cells, [&](const Cell& cell) { return cell.proposal->callId == call.id; });
    });
    // Shown code that was too long, a small model writes it again.
    if (const qsizetype code = reply.text.indexOf("```");
        reply.ending == ModelReply::Ending::TokenLimit && code >= 0 && reader.runsFences)
        reply.text = reply.text.first(code) + "[Long code]";
    if (reply.ending != ModelReply::Ending::Complete && !reply.text.trimmed().isEmpty())
        reply.text += "\n[This reply was cut off, and none of it was run.]";

    Round results;
    for (const Cell& cell : cells) {
        Message report = reportOf(log, cell, reader, reportLength / cells.size());
        const QString& callId = cell.proposal->callId;
        if (reader.withTools && !callId.isEmpty()) {
            report.role = Message::Role::Tool;
            report.callId = callId;
            report.failed = !cell.result || cell.result->output.status != RunStatus::Ok;
        } else {
            if (!callId.isEmpty())
                reply.text = (reply.text + "\n\n" + fenced(cell.proposal->code, cell.proposal->language)).trimmed();
            report.text.prepend(QString("Code block %1: ").arg(results.size() + 1));
        }
        results << report;
    }
    // Or a small model goes on doing as it was last told, and writes the same code again.
    const auto succeeded = [](const Cell& cell) {
        return cell.result && cell.result->output.status == RunStatus::Ok &&
               languageOf(cell.proposal->language).role != Language::Role::Skill;
    };
    if (reader.runsFences && !cells.isEmpty() && std::ranges::all_of(cells, succeeded))
        results.last().text +=
            "\n[If the task is done, tell the user the results now, with their figures and no code.]";
    if (reply.text.trimmed().isEmpty() && reply.calls.isEmpty())
        return {};
    return Round{{.role = Message::Role::Assistant, .reply = reply}} + results;
}

/// The message that brought the tables has named them, so there is only something to say if that is not the whole
/// truth.
Round loadingRound(const ChatLog& log, const Cell& cell, const LogToMessages& reader, qsizetype reportLength)
{
    if (!cell.result)
        return {};
    if (cell.result->output.status != RunStatus::Ok || cell.edited()) {
        // The code spells out names of columns, which may be a first row of data.
        const QString code = reader.sharing == DataSharing::FirstRows
                                 ? fenced(clipMiddle(cell.proposal->code, reportLength), cell.proposal->language) + '\n'
                                 : QString();
        return {reportOf(log, cell, reader, reportLength,
                         QString("[Note: %1 was to load the attached tables. Load those that are missing yourself.]\n")
                                 .arg(code.isEmpty() ? "a cell" : "this code") +
                             code)};
    }
    const QList<LoadedTable> again = tablesLoadedAgain(log, cell);
    return again.isEmpty()
               ? Round()
               : Round{saidByUser("[Note: the attached tables were read anew.\n" + describeLoads(again) + ']')};
}

Round colleagueRound(const ChatLog& log, const Reply& reply, const QList<Cell>& cells, LogToMessages reader,
                     qsizetype reportLength)
{
    reader.withTools = false;
    reader.runsFences = false;
    Round round = ownRound(log, reply.content, cells, reader, reportLength);
    if (!round.isEmpty()) {
        const QString name = reply.agent.isEmpty() ? "The assistant" : reply.agent;
        round.first() = saidByUser('[' + name + (reply.reviews ? " reviewed that code:]\n" : " said:]\n") +
                                   round.first().reply.text);
    }
    return round;
}

} // namespace

Message saidByUser(const QString& text)
{
    return {.role = Message::Role::User, .text = text};
}

const Image* LogToMessages::sentPicture(const FileVersion& file, EntryId place) const
{
    const auto picture = pictures.constFind(file.hash);
    return picture != pictures.cend() && picture->since <= place ? &picture->image : nullptr;
}

Round LogToMessages::roundOf(const ChatLog& log, const Entry& entry, qsizetype reportLength) const
{
    const auto note = [](const QString& text) { return Round{saidByUser("[Note: " + text + ']')}; };
    const auto ofReply = [&](const Reply& reply) {
        const bool own = reply.agent.isEmpty() ? takesPlainReplies : reply.agent == agent;
        Round round = own ? ownRound(log, reply.content, log.cellsOf(entry.id), *this, reportLength)
                          : colleagueRound(log, reply, log.cellsOf(entry.id), *this, reportLength);
        if (const QString change = environment.noteBefore(entry.id); !change.isEmpty())
            round.prepend(saidByUser(change));
        return round;
    };
    const auto ofNotice = [&](const Notice& notice) {
        if (notice.kind == Notice::Kind::Moved)
            return Round();
        if (notice.kind == Notice::Kind::SentBack || !notice.forModel.isEmpty())
            return Round{saidByUser('[' + notice.forModel + ']')};
        if (notice.kind == Notice::Kind::Credentials)
            return note(notice.text);
        if (notice.kind == Notice::Kind::StateLost)
            return note(notice.text + " Define again whatever variables you need.");
        return notice.kind == Notice::Kind::Info || notice.kind == Notice::Kind::Warning ? Round() : note(notice.text);
    };
    const auto ofProposal = [&](const Proposal& proposal) {
        if (proposal.byModel())
            return Round();
        if (proposal.byRetort())
            return loadingRound(log, log.cell(entry.id), *this, reportLength);
        const QString when =
            log.cameDuringReply(entry.id) ? ", while that reply was being written and before any of its code ran" : "";
        return Round{reportOf(log, log.cell(entry.id), *this, reportLength,
                              QString("[Note: the user ran this code themselves%1.]\n").arg(when) +
                                  fenced(clipMiddle(proposal.code, reportLength), proposal.language) + '\n')};
    };
    const auto ofRestore = [&](const Restore& restore) {
        return restore.undoes || !restore.filesLeft.isEmpty()
                   ? note("the user did this. " + describeRestore(log, entry))
                   : Round();
    };
    const auto ofRestored = [&](const Restored& restored) {
        return restored.problems.isEmpty() ? Round() : note(clipMiddle(restored.problems.join(' '), reportLength));
    };
    const auto ofMessage = [&](const UserMessage&) { return userRound(log, entry, *this, reportLength); };
    // These are told with their proposal, or say nothing to a model.
    const auto ofOthers = [](const OneOf<Decision, RunStart, RunResult, TurnEnd, Resume, Handover, Summary> auto&) {
        return Round();
    };
    return std::visit(Overloaded{ofMessage, ofReply, ofNotice, ofProposal, ofRestore, ofRestored, ofOthers},
                      entry.body);
}

} // namespace retort
