#include "core/features/replay/text_comparison.h"

#include "core/base/text.h"

#include <QRegularExpression>

namespace retort {
namespace {

constexpr qsizetype excerptLength = 100;

/// Without what says only where the code ran: its folders, here or in a remote sandbox, addresses in memory, and
/// the numbers of cells.
QString placeless(QString text, const QStringList& folders)
{
    static const QRegularExpression remote(R"((?:/var)?/tmp/work\b|(?:/[\w.-]+){1,12}/retort/workspace\b)");
    static const QRegularExpression address(R"( at 0x[0-9a-fA-F]{6,16}(?=[>;,]))");
    static const QRegularExpression cell(R"((<cell |\bcell-)\d+)");
    static const QRegularExpression scratch(R"(\.retort-[0-9a-f]{12})");
    QStringList longestFirst = folders;
    std::ranges::sort(longestFirst, std::greater(), [](const QString& folder) { return folder.size(); });
    for (const QString& folder : std::as_const(longestFirst))
        text.replace(folder, "…");
    return text.replace(remote, "…").replace(address, " at 0x…").replace(cell, "\\1…").replace(scratch, "…");
}

} // namespace

QString TextComparison::excerpt(const QString& text, qsizetype from)
{
    const QString part = revealHidden(text.mid(from, excerptLength)).replace('\n', ' ');
    return (from > 0 ? "“…" : "“") + part + (text.size() > from + excerptLength ? "…”" : "”");
}

QString TextComparison::firstDifference(const QString& before, const QString& after) const
{
    const QStringList was = placeless(before, m_before.folders).split('\n');
    const QStringList is = placeless(after, m_after.folders).split('\n');
    const auto [old, now] = std::ranges::mismatch(was, is);
    if (old == was.end() && now == is.end())
        return {};
    const QString number = QString::number(old - was.begin() + 1);
    const bool hadEnded = old == was.end() || (old->isEmpty() && old + 1 == was.end());
    const bool hasEnded = now == is.end() || (now->isEmpty() && now + 1 == is.end());
    if (hadEnded)
        return tr("Line %1 is new: %2.").arg(number, excerpt(now == is.end() ? QString() : *now));
    if (hasEnded)
        return tr("Line %1 is missing: %2.").arg(number, excerpt(*old));
    const qsizetype alike = std::ranges::mismatch(*old, *now).in1 - old->begin();
    const qsizetype from = alike < excerptLength - 20 ? 0 : alike - 30;
    return tr("Line %1 was %2 and is now %3.").arg(number, excerpt(*old, from), excerpt(*now, from));
}

} // namespace retort
