#pragma once

class QWidget;

namespace retort {

class ChatInstructions;

/// Shows each of a project's files of instructions whole, to be approved or turned down.
void reviewInstructions(ChatInstructions& instructions, QWidget* parent);

} // namespace retort
