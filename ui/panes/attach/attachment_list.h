#pragma once

#include "core/base/json.h"
#include "core/base/result.h"

#include <QHash>
#include <QScrollArea>

#include <functional>

class QBoxLayout;
class QFile;

namespace retort {

class AttachmentChip;
class ChatSession;

/// The files and folders of the next message, as chips. Hidden while there are none.
class AttachmentList : public QScrollArea {
    Q_OBJECT

public:
    explicit AttachmentList(ChatSession& session);

    const QStringList& paths() const { return m_paths; }
    bool isSavingPaste() const { return m_pastesUnsaved > 0; }

    void add(const QStringList& paths);
    // Each as a file, which is deleted when it leaves the list.
    void addPicture(const QImage& picture);
    void addText(const QString& text);
    void remove(const QStringList& paths);
    /// Only the chips go: the files stay attached, to a message that is sent later.
    void handOver(const QStringList& paths);

    // The paths and the user's corrections.
    void save(JsonObject& drafts) const;
    void restore(const JsonObject& drafts);

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override { return sizeHint(); }

signals:
    void changed();
    /// The user took the last one out.
    void emptied();
    void failed(const QString& reason);

private:
    void addPasted(const QString& ending, const std::function<Result<>(QFile&)>& write);
    void onProfileChanged(const QString& path);
    void relayOut();
    QString pasteFolder() const;

    ChatSession& m_session;
    QBoxLayout* m_column;
    QStringList m_paths;
    QHash<QString, AttachmentChip*> m_chips;
    int m_pastesUnsaved = 0;
};

} // namespace retort
