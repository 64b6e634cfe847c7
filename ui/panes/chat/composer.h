#pragma once

#include "core/session/chat_session.h"
#include "ui/panes/chat/message_recall.h"

#include <QWidget>

class QKeyEvent;
class QMimeData;
class QPlainTextEdit;

namespace retort {

class AttachmentList;
class Button;
class DatabaseButton;
class NamePicker;

/// Where a message is written and its files are gathered. Both stay until the chat has taken them.
class Composer : public QWidget {
    Q_OBJECT

public:
    explicit Composer(ChatSession& session);

    void attach(const QStringList& paths);
    /// Takes the files or the picture of a paste or a drop, if `holdsAttachment`.
    void attachFrom(const QMimeData& data);
    void chooseAttachments();
    void chooseFolder();
    void setText(const QString& text);
    DatabaseButton& databases() const { return *m_databases; }
    bool hasText() const;
    /// While the chat is working, the message is queued.
    void send();
    void saveDrafts(JsonObject& drafts) const;

signals:
    void sent();
    void failed(const QString& reason);
    void draftChanged();
    void modelClicked(QWidget* anchor);

protected:
    void paintEvent(QPaintEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    bool canSend() const;
    void enqueue();
    void takeBack(int number);
    /// Attaches a table that the user named, so that the model gets its profile.
    void onFileNamed(const QString& path);
    bool takeKey(const QKeyEvent& press);
    void refresh();

    ChatSession& m_session;
    QPlainTextEdit* m_text;
    AttachmentList* m_files;
    DatabaseButton* m_databases;
    Button* m_model;
    Button* m_send;
    Button* m_stop;
    NamePicker* m_names;
    MessageRecall m_recall;
    bool m_isSending = false;
    bool m_isWorkedOn = false; ///< A draft that was only restored starts no model.
};

} // namespace retort
