#include "ui/panes/editor/cell_marks.h"

#include "core/base/text.h"
#include "core/features/review/risk_notes.h"
#include "core/files/edits/edit_blocks.h"
#include "core/runtime/languages.h"
#include "core/session/chat_session.h"

namespace retort {
namespace {

constexpr qsizetype longestMessage = 240;

// Afterwards every file that a run wrote exists, so its record tells which ones it replaced.
FileCheck filesBefore(const RunResult& result)
{
    return [&result](const QString& path) {
        return std::ranges::any_of(result.files, [&](const FileChange& change) {
            return change.file.path == path && change.kind != FileChange::Kind::Added;
        });
    };
}

// A missing package, file or variable is cured without a change to the code.
bool hasSinceSucceeded(const ChatLog& log, const Cell& cell)
{
    for (auto entry = log.entries().crbegin(); entry != log.entries().crend() && entry->id > cell.id; ++entry) {
        const auto* result = entry->as<RunResult>();
        if (!result || result->proposal == cell.id || result->output.status != RunStatus::Ok)
            continue;
        if (const Cell later = log.cell(result->proposal); later && later.code().trimmed() == cell.code().trimmed())
            return cell.result && cell.result->output.status != RunStatus::Ok;
    }
    return false;
}

} // namespace

CellMarks marksFor(const ChatSession& session, const QString& language, const QString& code, const Cell& cell,
                   const ErrorPlace& followed, CodeOrigin origin)
{
    const bool ran = cell.start && cell.result;
    const QList<RiskNote> notes =
        riskNotes(language, code, ran ? filesBefore(*cell.result) : filesIn(session.folders().workspace));
    const QString risks = isEdit(language) ? editRisks(code).join('\n') : riskSummary(notes);
    CellMarks marks{.risks = (readingHazards(code) + '\n' + risks).trimmed()};
    for (const RiskNote& note : notes)
        marks.lines.append({.line = note.line, .text = riskName(note.kind)});

    if (!cell || hasSinceSucceeded(session.log(), cell))
        return marks;
    for (const ErrorPlace& place : QList{followed} + errorPlaces(session.log(), cell.id)) {
        if (place.cell != cell.id)
            continue;
        const int line = place.line + origin.line;
        marks.lines.append(
            {LineMark::Kind::Error, line, place.column ? place.column + origin.column : 0, place.message});
        if (marks.error.isEmpty()) {
            const QString message =
                place.message.size() > longestMessage ? place.message.left(longestMessage) + "…" : place.message;
            marks.error = QCoreApplication::translate("CellMarks", "Line %1: %2").arg(line).arg(revealHidden(message));
        }
    }
    return marks;
}

} // namespace retort
