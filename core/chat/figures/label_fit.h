#pragma once

#include "core/chat/figures/label_words.h"
#include "core/chat/figures/printout.h"

namespace retort {

/// The words of a printout's labels, so that a figure is compared only with the labels that share one with it.
struct LabelIndex {
    explicit LabelIndex(const Printout& printout);

    QList<QList<LabelWord>> words;             ///< Of each label.
    QHash<QString, QList<qsizetype>> labelsOf; ///< By stem: a label for each time that it occurs.
    QHash<QChar, QStringList> stemsByInitial;
};

/// How well some words of an answer describe each number of an output.
class LabelFit {
public:
    /// Sets of the answer's words, a bit for each.
    struct Fit {
        quint64 shared = 0; ///< Those that occur in the labels.
        quint64 naming = 0; ///< Those that spell out a whole label, and are not vague.

        bool covers(const Fit& other) const { return (shared & other.shared) == other.shared; }
        /// Whether the words name this one, and say nothing that speaks for the other instead.
        bool beats(const Fit& other) const { return covers(other) && (naming & ~other.shared) != 0; }
    };

    LabelFit(const Printout& printout, const LabelIndex& labels, const QString& text);

    Fit of(const Printout::Cell& cell) const;
    /// The words that are years or months.
    quint64 dates() const { return m_dates; }

private:
    QList<Fit> m_labels;
    QList<Fit> m_rows;
    quint64 m_dates = 0;
};

} // namespace retort
