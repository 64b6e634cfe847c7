#pragma once

#include "core/chat/markdown.h"
#include "core/session/chat_session.h"

namespace retort {

/// Finds the pictures that replies name, as the files were when each reply was written.
class ReplyPictures : public QObject {
    Q_OBJECT

public:
    explicit ReplyPictures(const ChatSession& session);

    /// Those that the block embeds, links to or mentions. One that is only named is left out if a card of the same
    /// turn shows it. `found` follows when a file that no run has touched has been looked up.
    QList<FileVersion> of(EntryId reply, const MarkdownBlock& block);

signals:
    void found();

private:
    struct Finding {
        FileVersion file; ///< Without a hash if there is none.
        bool isOnCard = false;
    };

    Finding lookUp(EntryId reply, const QString& path);

    const ChatSession& m_session;
    QHash<std::pair<EntryId, QString>, Finding> m_known;
};

} // namespace retort
