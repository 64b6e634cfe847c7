#include "core/agent/chat_folders.h"

#include <QCryptographicHash>

namespace retort {

ChatFolders::ChatFolders(const QString& dataFolder, const ChatInfo& chat)
    : own(dataFolder + "/chats/" + chat.id), workspace(chat.workDir), versions(own + "/versions"),
      keptPackages(dataFolder + "/packages")
{
    if (workspace.isEmpty()) {
        workspace = dataFolder + "/workspaces/" + chat.id;
        return;
    }
    const QByteArray name = QCryptographicHash::hash(workspace.toUtf8(), QCryptographicHash::Sha256).toHex();
    versions = dataFolder + "/versions/" + QString::fromLatin1(name.first(24));
}

} // namespace retort
