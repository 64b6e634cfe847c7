#pragma once

#include "core/chat/figures/figures.h"
#include "core/chat/figures/number_sources.h"
#include "core/chat/figures/printout.h"

namespace retort {

/// Judges whether a printed number has the sign, the scale and the percent sign that a figure claims.
class Agreement {
public:
    /// `given` is what the user wrote and attached, which may say what the data counts in.
    Agreement(const NumberSource& source, const Printout& printout, const QString& given);

    /// `isNamed` says that the answer's words describe the cell.
    bool holds(const Figure& figure, const Figure::Meaning& meaning, const Printout::Cell& cell, bool isNamed) const;

private:
    bool signAgrees(const Figure& figure, const Printout::Cell& cell) const;
    bool percentAgrees(const Figure& figure, const Figure::Meaning& meaning, const Printout::Cell& cell,
                       bool isNamed) const;
    bool countsIn(double unit) const;
    QString labelsOf(const Printout::Cell& cell) const;

    const NumberSource& m_source;
    const Printout& m_printout;
    const QString& m_given;
    mutable QHash<double, bool> m_units;
};

} // namespace retort
