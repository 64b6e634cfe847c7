#pragma once

class QWidget;

namespace retort {

class ChatSession;

/// Asks what goes into the chat's report and where, and writes it in the background.
void exportReport(const ChatSession& chat, QWidget* parent);

} // namespace retort
