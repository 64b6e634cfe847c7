#pragma once

#include <QList>
#include <QString>

namespace retort {

struct DiffLine {
    enum class Kind { Same, Added, Removed, Gap };

    Kind kind = Kind::Same;
    QString text;
    int skipped = 0; ///< The unchanged lines that a gap stands for.
};

/// The changed lines with a few around them; none for equal texts. It can take seconds for long ones.
QList<DiffLine> diffLines(const QString& before, const QString& after);

} // namespace retort
