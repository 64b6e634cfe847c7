#pragma once

#include <QStringList>

namespace retort {

/// Deletes folders of Retort's own with all that code has left in them, following no link.
void removeInBackground(const QStringList& folders);

} // namespace retort
