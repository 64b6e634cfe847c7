#include "core/chat/figures/source_search.h"

#include "core/chat/figures/text_memo.h"

#include <QSet>

#include <bit>
#include <cmath>

namespace retort {
namespace {

using Doubt = TracedNumber::Doubt;

constexpr qsizetype longestQuotedLine = 200;
constexpr double roundingSlack = 1e-12;
// A figure such as 0 may match in every line of a long output.
constexpr qsizetype mostMatches = 2000;
constexpr qsizetype mostMatchesWeighed = 4;
constexpr qsizetype handful = 4;
constexpr double greatestChance = 0.03;

double sizeOf(const Printout::Cell* cell)
{
    return std::abs(cell->number.value);
}

bool isWithin(const Figure::Meaning& meaning, double size)
{
    return std::abs(size - meaning.value) <= meaning.tolerance + size * roundingSlack;
}

std::pair<double, double> sizesThatMatch(const Figure::Meaning& meaning)
{
    return {(meaning.value - meaning.tolerance) * (1 - 2 * roundingSlack),
            (meaning.value + meaning.tolerance) * (1 + 2 * roundingSlack)};
}

bool hasMatch(const QList<double>& sizes, const Figure& figure)
{
    return std::ranges::any_of(figure.meanings, [&](const Figure::Meaning& meaning) {
        const auto [least, most] = sizesThatMatch(meaning);
        const auto size = std::ranges::lower_bound(sizes, least);
        return size != sizes.end() && *size <= most;
    });
}

/// A figure that comes from the user's words may yet come from a run.
bool isStillSought(const TracedNumber& number, const NumberSource& source)
{
    return !number.isTraced() || (source.kind == NumberSource::Kind::Run && number.origin != source.kind);
}

/// Outside a table, lines of other kinds stand together, such as a total and a share.
bool couldBeMixedUp(const PrintedNumber& one, const PrintedNumber& other)
{
    constexpr double widestRatio = 20;
    const auto [small, large] = std::minmax({std::abs(one.value), std::abs(other.value)});
    return one.isPercent == other.isPercent && (one.decimals == 0) == (other.decimals == 0) &&
           large <= widestRatio * small;
}

/// How often a figure like this one would hit one of the others: by the few that are nearest, and by all of its size.
double chanceAmong(QList<double> others, const Figure::Meaning& meaning)
{
    constexpr qsizetype few = 4;
    const double span = meaning.value + 10 * meaning.tolerance;
    const auto alike =
        std::ranges::count_if(others, [&](double other) { return other > meaning.value / 2 && other < 2 * span; });
    const double byAll = double(alike) * 2 * meaning.tolerance / (1.5 * span);
    if (others.size() < few)
        return byAll;
    for (double& other : others)
        other = std::abs(other - meaning.value);
    std::ranges::nth_element(others, others.begin() + few - 1);
    return std::max(byAll, (few - 1) * meaning.tolerance / others[few - 1]);
}

} // namespace

void SourceSearch::run(const NumberSource& source, SearchState& state, QList<TracedNumber>& numbers)
{
    static TextMemo<QList<double>> memo;
    std::optional<QList<double>> known = memo.find(source.text);
    const auto mayComeFromHere = [&](const TracedNumber& number) {
        return isStillSought(number, source) && hasMatch(*known, number.figure);
    };
    if (!known || std::ranges::any_of(std::as_const(numbers), mayComeFromHere)) {
        SourceSearch search(source, state);
        search.trace(numbers);
        memo.keep(source.text, known.emplace(search.sizes()));
    }
    state.numbersPassed += known->size();
}

QList<double> SourceSearch::sizes() const
{
    QList<double> all;
    for (const Cell* cell : m_bySize) {
        if (all.isEmpty() || all.constLast() != sizeOf(cell))
            all << sizeOf(cell);
    }
    return all;
}

SourceSearch::SourceSearch(const NumberSource& source, SearchState& state)
    : m_source(source), m_state(state), m_printout(source.text), m_agreement(source, m_printout, state.given)
{
    for (const Cell& cell : m_printout.cells()) {
        if (std::isfinite(cell.number.value))
            m_bySize << &cell;
    }
    std::ranges::stable_sort(m_bySize, {}, sizeOf);
}

QList<SourceSearch::Match> SourceSearch::matchesOf(const Figure& figure) const
{
    QList<Match> matches;
    for (const Figure::Meaning& meaning : figure.meanings) {
        const auto [least, most] = sizesThatMatch(meaning);
        auto cell = std::ranges::lower_bound(m_bySize, least, {}, sizeOf);
        for (; cell != m_bySize.end() && sizeOf(*cell) <= most && matches.size() < mostMatches; ++cell)
            matches.append({*cell, &meaning, isWithin({meaning.value}, sizeOf(*cell))});
    }
    return matches;
}

void SourceSearch::trace(QList<TracedNumber>& numbers)
{
    for (const TracedNumber& number : std::as_const(numbers))
        m_matches << matchesOf(number.figure);
    m_found.fill(nullptr, numbers.size());
    m_rowsFound.fill(-1, numbers.size());
    const auto isOpen = [&](qsizetype index) {
        return !m_matches.at(index).isEmpty() && m_state.work > 0 && isStillSought(numbers.at(index), m_source);
    };
    for (qsizetype index = 0; index < numbers.size(); ++index) {
        if (isOpen(index))
            weigh(numbers, index);
    }
    // A figure that speaks for itself shows which row the others beside it are about.
    std::ranges::transform(m_found, m_rowsFound.begin(), [](const Cell* cell) { return cell ? cell->row : -1; });
    for (qsizetype index = 0; index < numbers.size(); ++index) {
        if (isOpen(index) && numbers.at(index).doubt == Doubt::Chance)
            weigh(numbers, index);
    }
}

void SourceSearch::weigh(QList<TracedNumber>& numbers, qsizetype index)
{
    const LabelIndex& labels = m_labels ? *m_labels : m_labels.emplace(m_printout);
    TracedNumber& number = numbers[index];
    const Wording& wording = number.figure.wording;
    const Fits fits{{m_printout, labels, wording.clause},
                    {m_printout, labels, wording.sentence},
                    {m_printout, labels, wording.setting}};
    QList<qsizetype> inSentence;
    QList<qsizetype> inClause;
    for (qsizetype other = 0; other < numbers.size(); ++other) {
        const Wording& others = numbers.at(other).figure.wording;
        if (other == index || numbers.at(other).block != number.block || others.sentenceStart != wording.sentenceStart)
            continue;
        inSentence << other;
        if (others.clauseStart == wording.clauseStart)
            inClause << other;
    }
    const bool clauseTells = std::ranges::any_of(inClause, [&](qsizetype other) { return m_rowsFound.at(other) >= 0; });
    const auto isInKnownRow = [&](const Cell& cell) {
        return std::ranges::any_of(clauseTells ? inClause : inSentence,
                                   [&](qsizetype other) { return m_rowsFound.at(other) == cell.row; });
    };
    const auto merit = [&](const Match& match) {
        return std::tuple(!match.cell->isRowNumber, std::popcount(fits.clause.of(*match.cell).shared),
                          std::popcount(fits.sentence.of(*match.cell).shared), isInKnownRow(*match.cell),
                          std::popcount(fits.setting.of(*match.cell).shared), match.isExact);
    };
    QList<Match> matches = m_matches.at(index);
    std::ranges::stable_sort(matches, std::greater(), merit);

    for (const Match& match : matches.mid(0, mostMatchesWeighed)) {
        const Cell& cell = *match.cell;
        m_state.work -= m_bySize.size() + labels.words.size();
        const std::array own{fits.clause.of(cell), fits.sentence.of(cell), fits.setting.of(cell)};
        const bool rowIsKnown = isInKnownRow(cell);
        const bool isNamed = rowIsKnown || (own[0].shared | own[1].shared | own[2].shared) != 0;
        QList<const Cell*> candidates;
        for (const Cell* other : std::as_const(m_bySize)) {
            if (other->isRowNumber == cell.isRowNumber && (!rowIsKnown || other->row == cell.row) &&
                fits.clause.of(*other).covers(own[0]) && fits.sentence.of(*other).covers(own[1]) &&
                fits.setting.of(*other).covers(own[2]))
                candidates << other;
        }
        // Unless it says otherwise, an answer speaks of a table's first column, such as the coefficients.
        if (cell.isFirstValue)
            candidates.removeIf([](const Cell* other) { return !other->isFirstValue; });
        // A sentence gives a number twice only to put it another way, such as in percent.
        const bool isTaken = m_bySize.size() > handful && std::ranges::any_of(inSentence, [&](qsizetype other) {
                                 return m_found.at(other) == &cell &&
                                        numbers.at(other).figure.meanings.size() == number.figure.meanings.size();
                             });
        std::optional<Doubt> doubt;
        if (m_source.kind == NumberSource::Kind::Run && m_state.literals.states(cell.number, m_source.entry))
            doubt = Doubt::Literal;
        else if (cell.isRowNumber && number.figure.digits <= 2 && !rowIsKnown)
            doubt = Doubt::Absent;
        else if (!m_agreement.holds(number.figure, *match.meaning, cell) ||
                 describesAnother(match, fits, inClause, inSentence))
            doubt = Doubt::Disagrees;
        else if ((isTaken && own[0].naming == 0) || !isBeyondChance(number.figure, match, candidates, isNamed))
            doubt = Doubt::Chance;

        if (!doubt || (*doubt > number.doubt && !number.isTraced())) {
            number.line = m_printout.rows()[cell.row].line.trimmed().left(longestQuotedLine).toString();
            number.doubt = doubt.value_or(number.doubt);
        }
        if (!doubt) {
            number.origin = m_source.kind;
            number.entry = m_source.entry;
            m_found[index] = &cell;
            return;
        }
    }
}

bool SourceSearch::describesAnother(const Match& match, const Fits& fits, const QList<qsizetype>& inClause,
                                    const QList<qsizetype>& inSentence) const
{
    const qsizetype bySentence = countRivals(match, fits.sentence, inSentence, false);
    // A line that follows two named ones may well be their difference.
    if (bySentence > 1 && !match.cell->isInTable)
        return false;
    return bySentence > 0 || countRivals(match, fits.clause, inClause, true) > 0;
}

qsizetype SourceSearch::countRivals(const Match& match, const LabelFit& fit, const QList<qsizetype>& neighbours,
                                    bool acrossColumns) const
{
    const Cell& cell = *match.cell;
    const LabelFit::Fit own = fit.of(cell);
    // The names that belong to another figure are accounted for, but a date may hold for all of them, and a
    // row's name for its clause and all its columns.
    quint64 taken = 0;
    QSet<const Cell*> quoted;
    const auto wordsShared = [&](const Match& each) { return std::popcount(fit.of(*each.cell).shared); };
    for (const qsizetype other : neighbours) {
        if (const QList<Match>& matches = m_matches.at(other); !matches.isEmpty()) {
            const Cell* best = std::ranges::max(matches, {}, wordsShared).cell;
            taken |= cell.isInTable && (acrossColumns || best->column != cell.column)
                         ? 0
                         : fit.of(*best).shared & ~fit.dates();
            quoted << best;
        }
    }
    QSet<quint64> rivals;
    for (const Cell& other : m_printout.cells()) {
        LabelFit::Fit others = fit.of(other);
        others.naming &= ~taken;
        if (!others.beats(own) || blockOf(other) != blockOf(cell) || (other.mayBeLabel && other.column != cell.column))
            continue;
        const bool isPeer = cell.isInTable ? other.column == cell.column || (acrossColumns && other.row == cell.row)
                                           : couldBeMixedUp(cell.number, other.number);
        if (isPeer && !quoted.contains(&other) && !isWithin(*match.meaning, sizeOf(&other)))
            rivals << others.shared;
    }
    return rivals.size();
}

bool SourceSearch::fillsColumn(const Cell& cell) const
{
    qsizetype rows = 0;
    for (const Cell& other : m_printout.cells()) {
        if (!other.isInTable || other.isRowNumber || other.column != cell.column || blockOf(other) != blockOf(cell))
            continue;
        if (other.number.value != cell.number.value)
            return false;
        ++rows;
    }
    return rows > 2;
}

bool SourceSearch::isBeyondChance(const Figure& figure, const Match& match, const QList<const Cell*>& candidates,
                                  bool isNamed) const
{
    constexpr qsizetype longMessage = 30;
    // Numbers spread over about six powers of ten.
    constexpr double logRange = 14;
    const Figure::Meaning& meaning = *match.meaning;
    const double step = 2 * meaning.tolerance;
    QList<double> others;
    for (const Cell* cell : candidates) {
        const double size = sizeOf(cell);
        // Only a number with no more digits could have been equal too.
        const bool couldMatch = !match.isExact || step == 0 || std::abs(std::remainder(size, step)) < step / 1000;
        if (couldMatch && !isWithin(meaning, size) && (others.isEmpty() || others.last() != size))
            others << size;
    }
    const bool isGiven =
        (m_source.kind == NumberSource::Kind::Message || m_source.kind == NumberSource::Kind::Instructions) &&
        m_bySize.size() < longMessage;
    if (match.isExact && (isGiven || step == 0 || fillsColumn(*match.cell)))
        return true;
    const qsizetype crowd = others.size() + (isNamed ? 0 : m_state.numbersPassed / 2);
    if ((match.isExact || figure.digits > 1) && crowd < handful)
        return true;
    if (figure.digits == 1 && !match.isExact && !isNamed && figure.decimals == 0 && !figure.isPercent)
        return false;
    const double byCrowd = double(crowd) * step / (meaning.value + 10 * step) / logRange;
    return std::max(byCrowd, chanceAmong(others, meaning)) <= greatestChance;
}

} // namespace retort
