#include "core/session/chat_folders.h"

#include <QCryptographicHash>
#include <QFile>

namespace retort {

ChatFolders::ChatFolders(const QString& dataFolder, const ChatInfo& chat)
    : data(dataFolder), own(dataFolder + "/chats/" + chat.id), workspace(chat.workDir), versions(own + "/versions"),
      keptPackages(dataFolder + "/packages"), results(own + "/results"),
      reruns(dataFolder + "/workspaces/" + chat.id + "-reruns"), scratch(own)
{
    if (workspace.isEmpty()) {
        workspace = dataFolder + "/workspaces/" + chat.id;
    } else {
        constexpr int nameLength = 24;
        QByteArray name = QCryptographicHash::hash(workspace.toUtf8(), QCryptographicHash::Sha256).toHex();
        if (QFile record(versionsRecord()); record.open(QIODevice::ReadOnly))
            name = QByteArray::fromHex(record.read(nameLength)).toHex() + name;
        versions = dataFolder + "/versions/" + QString::fromLatin1(name.first(nameLength));
    }
    index = versions;
}

ChatFolders ChatFolders::forRerun(const QString& name) const
{
    ChatFolders folders = *this;
    folders.scratch = reruns + '/' + name;
    folders.index = folders.scratch + "/index";
    folders.workspace = folders.scratch + "/files";
    return folders;
}

} // namespace retort
