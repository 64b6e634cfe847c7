#include "core/files/edits/unified_diff.h"

#include <QRegularExpression>

namespace retort {
namespace {

constexpr qsizetype linesAround = 3;
constexpr qsizetype longestLineAround = 400;

struct MarkedLine {
    QChar mark;
    QString text;
    qsizetype oldLinesBefore = 0;
    qsizetype newLinesBefore = 0;
};

/// All lines of both files, and one more that counts them. At each place, those that go come first.
QList<MarkedLine> markedLines(const QList<TextFile::Line>& before, const QList<TextFile::Line>& after)
{
    QList<MarkedLine> marked;
    qsizetype old = 0;
    qsizetype now = 0;
    while (true) {
        const auto kept =
            std::find_if(after.begin() + now, after.end(), [](const auto& line) { return line.origin >= 0; });
        for (; old < (kept == after.end() ? before.size() : kept->origin); ++old)
            marked.append({'-', before[old].text, old, now});
        for (; now < kept - after.begin(); ++now)
            marked.append({'+', after[now].text, old, now});
        marked.append({' ', kept == after.end() ? QString() : kept->text, old++, now++});
        if (kept == after.end())
            return marked;
    }
}

QString hunkOf(const QList<MarkedLine>& lines, qsizetype first, qsizetype end)
{
    const auto range = [&](qsizetype MarkedLine::* before) {
        const qsizetype count = lines[end].*before - lines[first].*before;
        return QString("%1,%2").arg(lines[first].*before + (count > 0 ? 1 : 0)).arg(count);
    };
    QString hunk = "@@ -" + range(&MarkedLine::oldLinesBefore) + " +" + range(&MarkedLine::newLinesBefore) + " @@\n";
    for (const MarkedLine& line : lines.sliced(first, end - first)) {
        QString text = line.text;
        if (line.mark == ' ' && text.size() > longestLineAround)
            text = text.first(longestLineAround - (text[longestLineAround].isLowSurrogate() ? 1 : 0)) + "…";
        hunk += line.mark + text + '\n';
    }
    return hunk;
}

} // namespace

QString unifiedDiff(const QString& path, const TextFile* before, const TextFile& after)
{
    const QList<MarkedLine> lines = markedLines(before ? before->lines : QList<TextFile::Line>(), after.lines);
    const qsizetype count = lines.size() - 1;
    QString diff = "--- " + (before ? "a/" + path : QString("/dev/null")) + "\n+++ b/" + path + '\n';
    for (qsizetype at = 0; at < count; ++at) {
        if (lines[at].mark == ' ')
            continue;
        const qsizetype first = std::max<qsizetype>(at - linesAround, 0);
        for (qsizetype next = at; next < count && next <= at + 2 * linesAround + 1; ++next)
            at = lines[next].mark == ' ' ? at : next;
        diff += hunkOf(lines, first, std::min(at + 1 + linesAround, count));
    }
    return diff;
}

QList<FileDiff> readUnifiedDiff(const QString& diff)
{
    using enum DiffLine::Kind;
    static const QRegularExpression heading(R"(\A@@ -(\d+),(\d+) \+(\d+),(\d+) @@\z)");
    QList<FileDiff> files;
    int old = 0;
    int now = 0;
    // Only these tell a line of a file from a heading.
    int oldEnd = 0;
    int newEnd = 0;
    for (const QString& line : diff.split('\n', Qt::SkipEmptyParts)) {
        if (old < oldEnd || now < newEnd) {
            const DiffLine::Kind kind = line[0] == '+' ? Added : line[0] == '-' ? Removed : Same;
            files.last().lines.append({kind, kind == Removed ? old : now, line.sliced(1)});
            old += kind == Added ? 0 : 1;
            now += kind == Removed ? 0 : 1;
        } else if (line.startsWith("--- ")) {
            files.append({.isNew = line == "--- /dev/null"});
        } else if (!files.isEmpty() && line.startsWith("+++ b/")) {
            files.last().path = line.section('/', 1);
        } else if (const QRegularExpressionMatch hunk = heading.match(line); hunk.hasMatch() && !files.isEmpty()) {
            if (!files.last().lines.isEmpty())
                files.last().lines.append({.kind = Gap});
            old = hunk.captured(1).toInt();
            oldEnd = old + hunk.captured(2).toInt();
            now = hunk.captured(3).toInt();
            newEnd = now + hunk.captured(4).toInt();
        }
    }
    return files;
}

} // namespace retort
