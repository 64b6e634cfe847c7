#pragma once

#include <QString>

namespace retort {

/// A numeral with the rest of its line, as far as that matters.
struct Surroundings {
    QString before;
    QString numeral;
    QString after;
};

/// Whether a numeral without a unit names something, such as a year, a step or a file, and measures nothing.
bool isName(const Surroundings& around, bool isSigned);
/// Whether it comes from a custom and not from data, as in "95% CI", "p < 0.001" or "12-month".
bool isConvention(const Surroundings& around);

} // namespace retort
