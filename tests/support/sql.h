#pragma once

#include <QStringList>

namespace retort::testing {

/// Runs statements on an SQLite file, as another program would.
[[nodiscard]] bool executeSql(const QString& path, const QStringList& statements);

} // namespace retort::testing
