#pragma once

#include "core/chat/figures/agreement.h"
#include "core/chat/figures/code_literals.h"
#include "core/chat/figures/label_fit.h"
#include "core/chat/figures/traced_numbers.h"

namespace retort {

/// What the searches of one reply's sources share.
struct SearchState {
    CodeLiterals literals;
    QString given;               ///< What the user wrote and attached.
    qsizetype numbersPassed = 0; ///< Different ones, in the sources that are nearer.
    qsizetype work = 10'000'000; ///< How many more printed numbers may be weighed against a figure.
};

/// Looks for a reply's figures in one source. A figure comes from a number there if the two agree, if its words do not
/// rather describe another number, and if few numbers that they describe as well are so close that chance would do.
class SourceSearch {
public:
    static void run(const NumberSource& source, SearchState& state, QList<TracedNumber>& numbers);

private:
    using Cell = Printout::Cell;

    struct Match {
        const Cell* cell = nullptr;
        const Figure::Meaning* meaning = nullptr;
        bool isExact = false;
    };

    struct Fits {
        LabelFit clause;
        LabelFit sentence;
        LabelFit setting;
    };

    SourceSearch(const NumberSource& source, SearchState& state);

    /// Of the source's numbers, rising and each once.
    QList<double> sizes() const;
    void trace(QList<TracedNumber>& numbers);
    QList<Match> matchesOf(const Figure& figure) const;
    void weigh(QList<TracedNumber>& numbers, qsizetype index);
    bool describesAnother(const Match& match, const Fits& fits, const QList<qsizetype>& inClause,
                          const QList<qsizetype>& inSentence) const;
    /// The differently named numbers that the words describe better. `neighbours` are the figures that share them.
    qsizetype countRivals(const Match& match, const LabelFit& fit, const QList<qsizetype>& neighbours,
                          bool acrossColumns) const;
    bool isBeyondChance(const Figure& figure, const Match& match, const QList<const Cell*>& candidates,
                        bool isNamed) const;
    bool fillsColumn(const Cell& cell) const;
    qsizetype blockOf(const Cell& cell) const { return m_printout.rows()[cell.row].block; }

    const NumberSource& m_source;
    SearchState& m_state;
    const Printout m_printout;
    const Agreement m_agreement;
    QList<const Cell*> m_bySize;
    std::optional<LabelIndex> m_labels;
    // For each figure: what it resembles, what it was traced to, and the row of that if it needed no help; else -1.
    QList<QList<Match>> m_matches;
    QList<const Cell*> m_found;
    QList<qsizetype> m_rowsFound;
};

} // namespace retort
