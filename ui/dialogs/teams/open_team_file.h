#pragma once

#include <QString>

#include <functional>

class QWidget;

namespace retort {

class ChatSession;
class Engine;
struct ChatSettings;

/// Reads the file and shows what it asks for. If the user agrees, makes a chat, passes it to `show`, and starts it.
void openTeamFile(Engine& engine, const ChatSettings& usual, const QString& path, QWidget* parent,
                  const std::function<void(ChatSession&)>& show);

} // namespace retort
