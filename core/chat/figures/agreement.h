#pragma once

#include "core/chat/figures/figures.h"
#include "core/chat/figures/number_sources.h"
#include "core/chat/figures/printout.h"

namespace retort {

/// Judges whether a printed number has the sign, the scale, the percent sign and the role in a regression that a figure
/// claims.
class Agreement {
public:
    /// `given` is what the user wrote and attached, which may say what the data counts in.
    Agreement(const NumberSource& source, const Printout& printout, const QString& given);

    bool holds(const Figure& figure, const Figure::Meaning& meaning, const Printout::Cell& cell) const;

private:
    bool roleAgrees(const Figure& figure, const Printout::Cell& cell) const;
    bool signAgrees(const Figure& figure, const Printout::Cell& cell) const;
    bool percentAgrees(const Figure& figure, const Figure::Meaning& meaning, const Printout::Cell& cell) const;
    bool anyInColumn(const Printout::Cell& cell, bool (*test)(double)) const;
    bool countsIn(double unit) const;
    QString labelsOf(const Printout::Cell& cell) const;

    const NumberSource& m_source;
    const Printout& m_printout;
    const QString& m_given;
    mutable QHash<double, bool> m_units;
};

} // namespace retort
