#pragma once

class QWidget;

namespace retort {

class ChatSession;

/// Opens "What left this machine", and returns at once.
void showOutgoing(const ChatSession& chat, QWidget* parent);

} // namespace retort
