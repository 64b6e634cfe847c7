#pragma once

#include "core/runtime/run.h"

class QTextCursor;

namespace retort {

/// Items that are text, as lines of console text.
QStringList outputLines(const QList<OutputItem>& items);
QStringList consoleLines(const QString& console);
QStringList errorLines(const RunOutput& output);
/// Text that is no console text, as lines that are. Each begins with `style`.
QStringList plainLines(const std::optional<QString>& text, const QString& style = {});
/// Console text without its escapes.
QString unstyled(const QString& console);

void insertConsoleLine(QTextCursor& cursor, const QString& line);

} // namespace retort
