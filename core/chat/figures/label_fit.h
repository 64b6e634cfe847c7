#pragma once

#include "core/chat/figures/label_words.h"
#include "core/chat/figures/printout.h"

namespace retort {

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

    /// `words` has those of each of the printout's labels.
    LabelFit(const Printout& printout, const QList<QList<LabelWord>>& words, const QString& text);

    Fit of(const Printout::Cell& cell) const;
    /// The words that are years or months.
    quint64 dates() const { return m_dates; }

private:
    QList<Fit> m_labels;
    QList<Fit> m_rows;
    quint64 m_dates = 0;
};

} // namespace retort
