#pragma once

#include "core/chat/entry.h"
#include "core/chat/figures/numerals.h"

#include <map>
#include <set>

namespace retort {

/// The numbers that are written in code. Printing one of them computes nothing.
class CodeLiterals {
public:
    /// The latest cell first.
    void add(const QString& code, EntryId cell);

    /// Whether the number is one that this cell or an earlier one states, perhaps rounded. A small integer such as that
    /// of `head(5)` counts only where it is printed or assigned as it stands.
    bool states(const PrintedNumber& number, EntryId cell) const;
    /// Whether the code compares something with this value.
    bool comparesWith(double value) const { return m_bounds.contains(value); }

private:
    std::map<double, EntryId> m_stated; ///< With the first cell to do so.
    std::set<double> m_bounds;
};

} // namespace retort
