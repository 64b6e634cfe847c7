#pragma once

#include "core/features/replay/findings.h"

namespace retort {

/// Compares texts of two runs, apart from what says only where they ran.
class TextComparison {
    Q_DECLARE_TR_FUNCTIONS(retort::RunComparison)

public:
    TextComparison(const RunTrace& before, const RunTrace& after) : m_before(before), m_after(after) {}

    /// A sentence; empty for equal texts.
    QString firstDifference(const QString& before, const QString& after) const;

    /// A piece of hostile text on one line, in quotation marks.
    static QString excerpt(const QString& text, qsizetype from = 0);

private:
    const RunTrace& m_before;
    const RunTrace& m_after;
};

} // namespace retort
