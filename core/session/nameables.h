#pragma once

#include "core/chat/entry.h"

namespace retort {

class ChatSession;

/// Something besides a file that a message can name with @.
struct Nameable {
    QString name;
    QString kind;    ///< For the user, in a word or two.
    QString meaning; ///< As in a Reference. It holds no value of the data.
};

/// The live variables, and the tables of the chat's databases as far as they are known without waiting.
QList<Nameable> nameables(ChatSession& session);

/// The names in the text that stand for one of those, or for a file or folder of the workspace.
QList<Reference> resolveReferences(ChatSession& session, const QString& text);

} // namespace retort
