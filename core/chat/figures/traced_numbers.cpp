#include "core/chat/figures/traced_numbers.h"

#include "core/base/text.h"
#include "core/chat/figures/numerals.h"
#include "core/chat/markdown.h"

#include <QSet>

#include <cmath>
#include <map>

namespace retort {
namespace {

constexpr qsizetype longestMarkdown = 100'000;
constexpr qsizetype longestQuotedLine = 200;
constexpr qsizetype mostListed = 8;
constexpr double slack = 1e-12;
// A figure such as 0 may match in every line of a long output.
constexpr qsizetype mostMatches = 20'000;
constexpr std::size_t mostTolerances = 64;
constexpr qsizetype recentSources = 12;

bool sharesAWord(QStringView line, const QString& context)
{
    static const QSet<QStringView> fillers{u"the", u"and", u"for", u"are", u"was", u"with", u"der", u"die", u"und"};
    for (qsizetype start = 0; start < line.size(); ++start) {
        qsizetype end = start;
        while (end < line.size() && line[end].isLetter())
            ++end;
        const QStringView word = line.sliced(start, end - start);
        // By its stem, so that "orders" finds "order".
        if (word.size() >= 2 && (word.size() >= 3 || !isWordLetter(word.first())) && !fillers.contains(word) &&
            context.contains(word.left(5), Qt::CaseInsensitive))
            return true;
        start = end;
    }
    return false;
}

/// Among how many numbers a match alone still means something. Among more, its line must share a word.
qsizetype crowdAllowed(const Figure& figure, bool isExact)
{
    if (figure.digits > 2)
        return std::numeric_limits<qsizetype>::max();
    if (!figure.isCount)
        return figure.digits == 2 ? 60 : 20;
    if (figure.digits == 2)
        return isExact ? 60 : 12;
    return isExact ? 12 : 0;
}

class Tracer {
public:
    explicit Tracer(QList<TracedNumber>& numbers) : m_numbers(numbers), m_ranks(numbers.size())
    {
        const qsizetype share = mostMatches / numbers.size();
        for (qsizetype index = 0; index < numbers.size(); ++index) {
            for (const Figure::Meaning& meaning : std::as_const(numbers[index].figure.meanings)) {
                if (std::isfinite(meaning.value + meaning.tolerance) &&
                    (m_wanted.size() < mostTolerances || m_wanted.contains(meaning.tolerance)))
                    m_wanted[meaning.tolerance].emplace(meaning.value, Wanted{index, meaning.isFraction, share});
            }
        }
    }

    /// Sources come nearest first.
    void search(const NumberSource& source)
    {
        m_matches.clear();
        qsizetype crowd = 0;
        for (const QStringView line : QStringView(source.text).tokenize(u'\n')) {
            const QStringView trimmed = line.trimmed();
            forEachNumber(trimmed, [&](const PrintedNumber& number) {
                ++crowd;
                collect(number, trimmed.left(longestQuotedLine));
            });
        }
        for (const Match& match : std::as_const(m_matches))
            weigh(match, source, crowd);
        ++m_distance;
    }

    bool isDone() const
    {
        return std::ranges::all_of(m_ranks, [](const Rank& rank) { return rank.merit == bestMerit; });
    }

private:
    static constexpr int runMerit = 4;
    static constexpr int bestMerit = runMerit + 2;

    struct Wanted {
        qsizetype index = 0;
        bool isFraction = false;
        qsizetype matchesLeft = 0;
    };

    struct Match {
        qsizetype index = 0;
        QStringView line;
        double error = 0; ///< As a share of the tolerance.
        bool isRowLabel = false;
    };

    /// Greater is better.
    struct Rank {
        int merit = -1;
        qsizetype nearness = 0;
        double closeness = 0;

        auto operator<=>(const Rank&) const = default;
    };

    void collect(const PrintedNumber& number, QStringView line)
    {
        const double size = std::abs(number.value);
        if (!std::isfinite(size))
            return;
        for (auto& [tolerance, wanted] : m_wanted) {
            const double margin = tolerance + size * slack;
            auto each = wanted.lower_bound(size - margin);
            while (each != wanted.end() && each->first <= size + margin) {
                auto& [index, isFraction, matchesLeft] = each->second;
                const double distance = std::abs(size - each->first);
                if (m_numbers.at(index).figure.sign * number.value >= 0 && !(isFraction && number.isPercent))
                    m_matches.append(
                        {index, line, distance <= size * slack ? 0 : distance / margin, number.isRowLabel});
                each = --matchesLeft > 0 ? std::next(each) : wanted.erase(each);
            }
        }
    }

    void weigh(const Match& match, const NumberSource& source, qsizetype crowd)
    {
        TracedNumber& number = m_numbers[match.index];
        Rank& best = m_ranks[match.index];
        if (best.merit == bestMerit)
            return;
        const bool isExact = match.error == 0;
        const bool isShort = number.figure.digits <= 2;
        const bool sharesWord = sharesAWord(match.line, number.figure.context);
        // The number of a row is not a count, whatever else the row says.
        if (match.isRowLabel && isShort)
            return;
        if (!sharesWord && (match.isRowLabel || crowd > crowdAllowed(number.figure, isExact) ||
                            (isShort && m_distance >= recentSources)))
            return;
        const int merit =
            (source.kind == NumberSource::Kind::Run ? runMerit : 0) + (isExact ? 1 : 0) + (sharesWord ? 1 : 0);
        if (const Rank rank{merit, -m_distance, -match.error}; rank > best) {
            best = rank;
            number.origin = source.kind;
            number.entry = source.entry;
            number.line = match.line.toString();
        }
    }

    QList<TracedNumber>& m_numbers;
    QList<Rank> m_ranks;
    /// By tolerance, of which a reply has only a few, and then by value.
    std::map<double, std::multimap<double, Wanted>> m_wanted;
    QList<Match> m_matches;
    qsizetype m_distance = 0;
};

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
    Tracer tracer(numbers);
    for (const NumberSource& source : numberSources(log, reply)) {
        if (tracer.isDone())
            break;
        tracer.search(source);
    }
    return numbers;
}

QString untracedList(const QList<TracedNumber>& numbers)
{
    QStringList texts;
    for (const TracedNumber& number : numbers) {
        if (!number.isTraced() && !texts.contains(number.figure.text))
            texts << number.figure.text;
    }
    // A comma would be taken for a part of a figure.
    return texts.mid(0, mostListed).join(" · ") + (texts.size() > mostListed ? " · …" : "");
}

} // namespace retort
