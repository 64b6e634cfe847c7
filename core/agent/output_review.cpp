#include "core/agent/output_review.h"

#include "core/agent/shared_names.h"
#include "core/files/edits/edit_blocks.h"
#include "core/runtime/languages.h"

#include <QRegularExpression>

namespace retort {
namespace {

/// Why an edit is refused tells which lines a file has, and nobody was asked before the file was read.
bool wasHeldAgainstFiles(const Cell& cell, const RunOutput& output)
{
    return cell && isEdit(cell.proposal->language) && output.status == RunStatus::Error &&
           cell.proposal->problem.isEmpty() && !editedPaths(cell.code()).isEmpty();
}

bool showsSomething(const ChatLog& log, const RunResult& result)
{
    const RunOutput& output = result.output;
    const Cell cell = log.cell(result.proposal);
    return (cell.start || wasHeldAgainstFiles(cell, output)) &&
           (!output.items.isEmpty() || !output.out.isEmpty() || !output.err.isEmpty() || output.result || output.error);
}

/// It settles the output of all runs before it.
bool settlesOutput(const Entry& entry)
{
    return entry.as<Reply>() || (entry.as<Resume>() && entry.as<Resume>()->output != Resume::Output::Unasked);
}

bool wasSent(const ChatLog& log, const Cell& cell)
{
    const QList<Entry>& entries = log.entries();
    const auto result = std::find_if(std::ranges::lower_bound(entries, cell.id, {}, &Entry::id), entries.end(),
                                     [&](const Entry& entry) { return entry.as<RunResult>() == cell.result; });
    const auto verdict = std::find_if(result, entries.end(), settlesOutput);
    return verdict != entries.end() && verdict->as<Resume>() && verdict->as<Resume>()->output == Resume::Output::Sent;
}

/// Its message may quote the data.
QString kindOfError(const QString& error)
{
    static const QRegularExpression kind(R"(^[\w.]{0,60}(?:Error|Exception|Interrupt|Exit)\b)",
                                         QRegularExpression::MultilineOption);
    QString last = "An error";
    for (const QRegularExpressionMatch& match : kind.globalMatch(error))
        last = match.captured();
    return last + " (its text is not shared)";
}

} // namespace

bool outputAwaitsReview(const ChatLog& log)
{
    for (auto entry = log.entries().crbegin(); entry != log.entries().crend() && !settlesOutput(*entry); ++entry) {
        if (const auto* result = entry->as<RunResult>(); result && showsSomething(log, *result))
            return true;
    }
    return false;
}

RunResult reviewedResult(const ChatLog& log, const Cell& cell)
{
    RunResult result = *cell.result;
    RunOutput& output = result.output;
    const bool isSent = wasSent(log, cell);
    // The user is not shown this part, and so does not agree to it.
    result.variables =
        variablesWithKnownNames(log, cell, isSent ? output.out + '\n' + output.result.value_or(QString()) : QString());
    if (isSent)
        return result;
    result.dataWarnings.clear();
    const bool showed = showsSomething(log, result);
    output.hints.removeIf([&](const QString& hint) { return output.hintsWithValues.contains(hint); });
    output.hintsWithValues.clear();
    if (!showed)
        return result;
    const QString note = "[The user sees this run's output, and has not shared it with you. Do not guess it.]";
    output = {.status = output.status,
              .out = note,
              .error = output.error.transform(kindOfError),
              .stateLost = output.stateLost,
              .items = {{.isPrinted = true, .text = note}},
              .hints = output.hints};
    return result;
}

} // namespace retort
