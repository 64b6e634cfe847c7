#include "core/features/review/error_places.h"

#include "core/features/review/masked_code.h"

#include <QRegularExpression>

namespace retort {
namespace {

constexpr qsizetype maxPlaces = 100;
constexpr qsizetype maxErrorLength = 100'000;
constexpr qsizetype longestLine = 2000;

QStringList linesOf(const QString& error)
{
    QStringList lines = error.right(maxErrorLength).split('\n');
    for (QString& line : lines)
        line.truncate(longestLine);
    return lines;
}

QList<ErrorPlace> inTraceback(const QStringList& lines)
{
    // The members of an exception group are drawn behind bars.
    static const QRegularExpression frame(R"(^([ |]*)File "<cell (\d{1,9})>", line (\d{1,9}))");
    QList<ErrorPlace> places;
    int newest = 0;
    QString message;
    for (qsizetype index = lines.size() - 1; index >= 0 && places.size() < maxPlaces; --index) {
        const QString& line = lines[index];
        const QRegularExpressionMatch found = frame.match(line);
        if (!found.hasMatch()) {
            // Read from below, the last line without an indent before a frame names the exception.
            if (!line.isEmpty() && !line.startsWith(' '))
                message = line.trimmed();
            continue;
        }
        const QString next = lines.value(index + 1);
        const QString quoteIndent = found.captured(1) + "  ";
        newest = std::max(newest, found.captured(2).toInt());
        places.append({.line = found.captured(3).toInt(),
                       .message = message,
                       .mention = line.trimmed(),
                       .quote = next.startsWith(quoteIndent) ? next.sliced(quoteIndent.size()).trimmed() : QString(),
                       .cellsBack = -found.captured(2).toInt()});
    }
    for (ErrorPlace& place : places)
        place.cellsBack += newest;
    return places;
}

QList<ErrorPlace> matching(const QRegularExpression& pattern, const QStringList& lines)
{
    QList<ErrorPlace> places;
    for (const QString& line : lines) {
        const QRegularExpressionMatch found = pattern.match(line);
        if (!found.hasMatch() || places.size() >= maxPlaces)
            continue;
        places.append({.line = found.captured("line").toInt(),
                       .column = found.captured("column").toInt(),
                       .message = (found.hasCaptured("message") ? found.captured("message") : lines.first()).trimmed(),
                       .mention = line.trimmed()});
    }
    return places;
}

// The shell is interactive, so it names a line only for a syntax error. Otherwise the words give the line away:
// "bash: frob: command not found", "cat: notes.txt: No such file or directory".
QList<ErrorPlace> byCommandName(const QStringList& complaints, const QString& code)
{
    static const QRegularExpression complaint(R"(^(?:bash: )?([\w./-]+): (?:.*?['‘]([^'’]+)['’]|([^\s:]+): )?)");
    const QStringList lines = maskCode("bash", code).text.split('\n');
    QList<ErrorPlace> places;
    for (const QString& text : complaints.last(std::min<qsizetype>(complaints.size(), 10))) {
        const QRegularExpressionMatch found = complaint.match(text);
        if (!found.hasMatch())
            continue;
        const QRegularExpression word(R"((?<![\w./-]))" + QRegularExpression::escape(found.captured(1)) +
                                      R"((?![\w./-]))");
        QStringList suspects = lines.filter(word);
        if (suspects.size() > 1)
            suspects = suspects.filter(found.captured(2) + found.captured(3));
        if (suspects.size() == 1) {
            places.prepend({.line = int(lines.indexOf(suspects.first())) + 1,
                            .message = text.trimmed(),
                            .mention = text.trimmed()});
        }
    }
    return places;
}

QList<ErrorPlace> inShellError(const QStringList& lines)
{
    static const QRegularExpression place(R"((?:^|[ /])cell: line (?<line>\d{1,9}): (?<message>[^`].*))");
    return matching(place, lines);
}

QList<ErrorPlace> inDotnetError(const QStringList& lines)
{
    static const QRegularExpression place(R"(\bcell\.(?:cs|fsx|ps1)(?:\(|:line )(?<line>\d{1,9}))"
                                          R"((?:,(?<column>\d{1,9})[\d,-]*\): (?<message>error\b.*)|\s*$))");
    return matching(place, lines);
}

QList<ErrorPlace> byFileLineAndColumn(const QStringList& lines)
{
    static const QRegularExpression place(
        R"(^cell\.(?:R|sql):(?<line>\d{1,9}):(?:(?<column>\d{1,9}):)? (?<message>.*))");
    return matching(place, lines);
}

/// How a language says where its code failed.
struct ErrorStyle {
    QList<ErrorPlace> (*read)(const QStringList& lines) = nullptr;
    bool mayUseStandardError = false;
    /// From standard error and the code, where no line is named.
    QList<ErrorPlace> (*guess)(const QStringList& lines, const QString& code) = nullptr;
};

ErrorStyle errorStyleOf(const QString& language)
{
    static const QHash<QString, ErrorStyle> table{
        {"python", {inTraceback}},
        {"bash", {inShellError, true, byCommandName}},
        {"csharp", {inDotnetError, true}},
        {"fsharp", {inDotnetError, true}},
        {"powershell", {inDotnetError, true}},
        {"r", {byFileLineAndColumn}},
        {"sql", {byFileLineAndColumn}},
    };
    return table.value(language);
}

bool quotes(const ErrorPlace& place, const Cell& cell)
{
    return cell.code().section('\n', place.line - 1, place.line - 1).trimmed() == place.quote;
}

// The count of cells can be off, as when one was stopped before it began, so the quoted line has the last word.
EntryId earlierCell(const ChatLog& log, const Cell& failed, const ErrorPlace& place)
{
    QList<Cell> earlier;
    for (const Entry& entry : log.entries()) {
        const auto* start = entry.as<RunStart>();
        if (start && start->proposal == failed.id)
            break;
        if (const Cell cell = start ? log.cell(start->proposal) : Cell();
            cell && cell.proposal->language == failed.proposal->language)
            earlier.prepend(cell);
    }
    if (const Cell counted = earlier.value(place.cellsBack - 1); counted && quotes(place, counted))
        return counted.id;
    const auto found = std::ranges::find_if(earlier, [&](const Cell& cell) { return quotes(place, cell); });
    return found == earlier.end() || place.quote.isEmpty() ? 0 : found->id;
}

} // namespace

QList<ErrorPlace> errorPlaces(const QString& language, const QString& error)
{
    const ErrorStyle style = errorStyleOf(language);
    return style.read ? style.read(linesOf(error)) : QList<ErrorPlace>();
}

QList<ErrorPlace> errorPlaces(const ChatLog& log, EntryId id)
{
    // "Line 3: why", in any language.
    static const QRegularExpression refusal(R"(^\D{1,12}(?<line>\d{1,9})\D{0,4}?[:：](?<message>.*))");
    const Cell cell = log.cell(id);
    if (!cell || !cell.result || cell.result->output.status == RunStatus::Ok)
        return {};
    const RunOutput& output = cell.result->output;
    const QString& language = cell.proposal->language;
    const QString error = output.error.value_or(QString());
    QList<ErrorPlace> places =
        output.status == RunStatus::Blocked ? matching(refusal, linesOf(error)) : errorPlaces(language, error);
    const ErrorStyle style = errorStyleOf(language);
    if (places.isEmpty() && style.mayUseStandardError)
        places = errorPlaces(language, output.err);
    if (places.isEmpty() && style.guess)
        places = style.guess(linesOf(output.err), cell.code());

    const int lastLine = int(cell.code().count('\n')) + 1;
    for (ErrorPlace& place : places) {
        place.cell = place.cellsBack == 0 ? id : earlierCell(log, cell, place);
        // What is missing at the end is reported just past it.
        if (place.cell == id && place.line > lastLine && place.line <= lastLine + 4) {
            place.line = lastLine;
            place.column = 0;
        }
    }
    places.removeIf([&](const ErrorPlace& place) {
        return place.cell == 0 || place.line < 1 || (place.cell == id && place.line > lastLine);
    });
    return places;
}

std::optional<ErrorPlace> ownErrorPlace(const ChatLog& log, EntryId cell)
{
    const QList<ErrorPlace> places = errorPlaces(log, cell);
    const auto own = std::ranges::find(places, cell, &ErrorPlace::cell);
    return own == places.end() ? std::nullopt : std::optional(*own);
}

} // namespace retort
