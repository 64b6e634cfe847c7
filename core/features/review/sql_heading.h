#pragma once

#include <QString>

namespace retort {

/// What `-- on:` and `-- into:` name among the comments that a SQL cell begins with, as the guest's sql/heading.py
/// reads them.
struct SqlHeading {
    QString connection;
    QString variable;
    QString rest; ///< The cell without those lines.

    static SqlHeading of(const QString& cell);
};

} // namespace retort
