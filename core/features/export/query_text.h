#pragma once

#include "core/features/export/export_steps.h"

namespace retort {

/// Whether a cell that runs again is SQL, or calls sql().
bool usesSql(const ChatText& chat);
/// What gives a script or a notebook sql() and run_sql(), with the chat's queries but no password.
QStringList sqlPreamble(const ChatText& chat);
/// Where they look for a stored result.
QString exportedResultPath(const QString& name);

} // namespace retort
