#pragma once

#include <QStringList>

namespace retort {

/// For a model: a line for each of a project's first folders, the top one first, with some of the names in it. It has
/// no content, no credential file, nothing hidden and no path outside the folder. Blocks.
QStringList projectOutline(const QString& folder);

} // namespace retort
