#pragma once

#include "core/chat/figures/wording.h"

namespace retort {

/// A number that a reply states.
struct Figure {
    /// What a printed number must be, up to its sign, for the figure to come from it.
    struct Meaning {
        double value = 0;
        double tolerance = 0;
        bool isFraction = false; ///< Of a percentage, which a printed percentage cannot be.
        double unit = 1;         ///< That the output must count in, such as millions.
    };

    QString text;        ///< With its sign, currency symbol and scale.
    qsizetype start = 0; ///< In the HTML, which may have tags before `end`.
    qsizetype end = 0;
    Wording wording;
    QList<Meaning> meanings;
    int sign = 0; ///< 0 when none is written.
    int digits = 0;
    int decimals = 0;
    bool isPercent = false;
};

/// The figures in the HTML of markdownBlocks, a list for each block. Those past the limits are left out.
/// See docs/reference/limits.md.
QList<QList<Figure>> figuresIn(const QStringList& htmlBlocks);

} // namespace retort
