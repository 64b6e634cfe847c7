#pragma once

#include "core/runtime/services/databases/query_use.h"

#include <QStringList>

namespace retort {

/// One line on what became of it, such as "shop: 1,200 rows in 0.3 s".
QString describeQuery(const QueryUse& use);
/// That line, the whole statement and its parameters, with hidden characters spelled out.
QString listQueries(const QList<QueryUse>& uses);
/// A sentence on the databases that these wrote to, which no undo reaches; empty if there are none.
QString lastingWrites(const QList<QueryUse>& uses);

} // namespace retort
