#include "core/features/disk_use/preview_copies.h"

#include "core/files/removal.h"
#include "core/session/open_chats.h"

#include <QDirIterator>

namespace retort {

void PreviewCopies::note(const ChatSession& chat)
{
    const ChatFolders& folders = chat.folders();
    if (!chat.info().workDir.isEmpty() &&
        !QDirIterator(folders.blobs(), QDir::Files, QDirIterator::Subdirectories).hasNext())
        m_folders << folders.versions;
}

void PreviewCopies::removeUnused(const ChatSession* shown)
{
    QSet<QString> unused = m_folders;
    for (const ChatSession* chat : m_chats.all()) {
        if (chat == shown || chat->isBusy() || !chat->log().entries().isEmpty())
            unused.remove(chat->folders().versions);
    }
    if (unused.isEmpty())
        return;
    m_folders -= unused;
    const auto stored = m_chats.store().list();
    if (!stored || !m_chats.store().damage().isEmpty())
        return;
    for (const ChatInfo& chat : *stored)
        unused.remove(ChatFolders(m_chats.dataFolder(), chat).versions);
    for (const QString& folder : std::as_const(unused)) {
        // Moved aside first, since the project may be opened again at once.
        if (const QString aside = folder + '-' + QString::number(QDateTime::currentMSecsSinceEpoch());
            QDir().rename(folder, aside))
            removeInBackground({aside});
    }
}

} // namespace retort
