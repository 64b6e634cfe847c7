#pragma once

#include "core/runtime/services/tools/tool_use.h"

#include <functional>

class QWidget;

namespace retort {

struct WriteQuestion;

/// Long text to read, as it is.
void showText(QWidget* parent, const QString& title, const QString& text);
void showToolCalls(QWidget* parent, const QList<ToolUse>& uses);
/// All of a statement that waits for an answer. Closing the dialog gives none.
void reviewWrite(QWidget* parent, const WriteQuestion& question, const std::function<void()>& onAllowed);

void editMessage(QWidget* parent, const QString& text, const std::function<void(const QString&)>& onSend);

} // namespace retort
