#include "core/base/line_diff.h"

#include <QHash>

#include <dtl/dtl.hpp>

namespace retort {
namespace {

using Kind = DiffLine::Kind;

constexpr qsizetype context = 3;
// The search takes up to the product of both lengths. Past this, one text simply replaces the other.
constexpr qsizetype maxSearch = 1'000'000'000;

void append(QList<DiffLine>& lines, Kind kind, const QStringList& texts)
{
    for (const QString& text : texts)
        lines.append({kind, text});
}

void appendDifference(QList<DiffLine>& lines, const QStringList& before, const QStringList& after)
{
    QHash<QString, int> numbers;
    QStringList texts;
    const auto numbered = [&](const QStringList& side) {
        std::vector<int> sequence;
        for (const QString& text : side) {
            if (!numbers.contains(text)) {
                numbers.insert(text, int(texts.size()));
                texts << text;
            }
            sequence.push_back(numbers.value(text));
        }
        return sequence;
    };
    dtl::Diff<int> difference(numbered(before), numbered(after));
    difference.compose();
    QStringList added;
    for (const auto& [number, change] : difference.getSes().getSequence()) {
        if (change.type == dtl::SES_COMMON)
            append(lines, Kind::Added, std::exchange(added, {}));
        if (change.type == dtl::SES_ADD)
            added << texts[number];
        else
            lines.append({change.type == dtl::SES_DELETE ? Kind::Removed : Kind::Same, texts[number]});
    }
    append(lines, Kind::Added, added);
}

QList<DiffLine> withGaps(const QList<DiffLine>& lines)
{
    QList<DiffLine> shown;
    for (qsizetype start = 0, end = 0; start < lines.size(); start = end) {
        const bool same = lines[start].kind == Kind::Same;
        while (end < lines.size() && (lines[end].kind == Kind::Same) == same)
            ++end;
        const qsizetype head = start == 0 ? 0 : context;
        const qsizetype tail = end == lines.size() ? 0 : context;
        if (const qsizetype skipped = end - start - head - tail; same && skipped > 1) {
            shown << lines.mid(start, head) << DiffLine{.kind = Kind::Gap, .skipped = int(skipped)}
                  << lines.mid(end - tail, tail);
        } else {
            shown << lines.mid(start, end - start);
        }
    }
    return shown;
}

} // namespace

QList<DiffLine> diffLines(const QString& before, const QString& after)
{
    if (before == after)
        return {};
    QStringList old = before.split('\n');
    QStringList now = after.split('\n');
    QList<DiffLine> lines;
    QStringList commonEnd;
    while (!old.isEmpty() && !now.isEmpty() && old.first() == now.first()) {
        lines.append({Kind::Same, old.takeFirst()});
        now.removeFirst();
    }
    while (!old.isEmpty() && !now.isEmpty() && old.last() == now.last()) {
        commonEnd.prepend(old.takeLast());
        now.removeLast();
    }
    if (old.isEmpty() || now.isEmpty() || old.size() * now.size() > maxSearch) {
        append(lines, Kind::Removed, old);
        append(lines, Kind::Added, now);
    } else {
        appendDifference(lines, old, now);
    }
    append(lines, Kind::Same, commonEnd);
    return withGaps(lines);
}

} // namespace retort
