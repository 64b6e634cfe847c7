#pragma once

#include "core/features/export/export_steps.h"

namespace retort {

/// A string literal that no text can break out of. It may gain a line end at the start and the end.
QString pythonBlock(const QString& text);

/// Whether any Python cell that runs again matches the pattern, in which ^ is the start of a line.
bool anyCellHas(const ChatText& chat, const QString& pattern);
bool codeHas(const QString& code, const QString& pattern);

/// The source of a stored resource, such as ":/export/display.py".
QString pythonResource(const QString& path);

/// Whether any Python cell of the chat ran outside the workspace's top folder.
bool changesFolder(const ChatText& chat);
/// The call that must come before a Python cell for it to run where it did; mostly empty.
QString folderCall(const ExportStep& step, bool changesFolder);
/// The call that runs a cell which is not Python.
QString shellCall(const ExportStep& step);

/// What the cells had in Retort and both a notebook and a script lack. Only the parts that this chat needs.
QStringList commonPreamble(const ChatText& chat);

} // namespace retort
