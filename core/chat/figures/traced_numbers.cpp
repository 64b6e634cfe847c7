#include "core/chat/figures/traced_numbers.h"

#include "core/base/text.h"
#include "core/chat/figures/source_search.h"
#include "core/chat/markdown.h"

#include <QCoreApplication>

namespace retort {
namespace {

constexpr qsizetype longestMarkdown = 100'000;
constexpr qsizetype mostListed = 8;

QString listOf(const QList<TracedNumber>& numbers, bool uncomputed)
{
    QStringList texts;
    for (const TracedNumber& number : numbers) {
        if (!number.isTraced() && number.isUncomputed() == uncomputed && !texts.contains(number.figure.text))
            texts << number.figure.text;
    }
    // A comma would be taken for a part of a figure.
    return texts.mid(0, mostListed).join(" · ") + (texts.size() > mostListed ? " · …" : "");
}

} // namespace

QList<TracedNumber> traceNumbers(const ChatLog& log, EntryId reply)
{
    const Entry* entry = log.entry(reply);
    if (!entry || !entry->as<Reply>())
        return {};
    const QString text = withUnixLineEnds(entry->as<Reply>()->content.text.left(longestMarkdown));
    QStringList htmlBlocks;
    for (const MarkdownBlock& block : markdownBlocks(text, [](const Fence&) { return QString("<pre></pre>"); }))
        htmlBlocks << block.html;
    return traceNumbers(log, reply, htmlBlocks);
}

QList<TracedNumber> traceNumbers(const ChatLog& log, EntryId reply, const QStringList& htmlBlocks)
{
    QList<TracedNumber> numbers;
    const QList<QList<Figure>> figures = figuresIn(htmlBlocks);
    for (qsizetype block = 0; block < figures.size(); ++block) {
        for (const Figure& figure : figures[block])
            numbers.append({figure, block});
    }
    if (numbers.isEmpty())
        return {};
    const QList<NumberSource> sources = numberSources(log, reply);
    SearchState state;
    for (const NumberSource& source : sources) {
        state.literals.add(source.code, source.entry);
        if (source.kind != NumberSource::Kind::Run)
            state.given += source.text;
    }
    const auto comesFromRun = [](const TracedNumber& number) { return number.origin == NumberSource::Kind::Run; };
    for (const NumberSource& source : sources) {
        if (state.work <= 0 || std::ranges::all_of(numbers, comesFromRun))
            break;
        SourceSearch::run(source, state, numbers);
    }
    // "Above 500" repeats the code's own threshold, and is no finding.
    numbers.removeIf([&](const TracedNumber& number) {
        const auto isBound = [&](const Figure::Meaning& meaning) { return state.literals.comparesWith(meaning.value); };
        return !number.isTraced() && number.figure.wording.isBound &&
               std::ranges::any_of(number.figure.meanings, isBound);
    });
    return numbers;
}

QString uncomputedList(const QList<TracedNumber>& numbers)
{
    return listOf(numbers, true);
}

QString doubtsAbout(const QList<TracedNumber>& numbers)
{
    QStringList lines;
    if (const QString list = listOf(numbers, true); !list.isEmpty())
        lines << QCoreApplication::translate("Figures", "Not computed here: %1").arg(list);
    if (const QString list = listOf(numbers, false); !list.isEmpty())
        lines << QCoreApplication::translate("Figures", "Check against the output: %1").arg(list);
    return lines.join('\n');
}

} // namespace retort
