#pragma once

#include "core/agent/chat_session.h"

#include <QWidget>

class QBoxLayout;
class QMimeData;
class QPlainTextEdit;

namespace retort {

class Button;

/// Where a message is written and its files are gathered. Both stay until the chat has taken them.
class Composer : public QWidget {
    Q_OBJECT

public:
    explicit Composer(ChatSession& session);

    void attach(const QStringList& paths);
    void chooseAttachments();
    void setText(const QString& text);
    bool hasText() const;
    void send();
    void saveDrafts(QJsonObject& drafts) const;

signals:
    void sent();
    void failed(const QString& reason);
    void draftChanged();
    void modelClicked();

protected:
    void paintEvent(QPaintEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void showAttachments();
    void refresh();

    ChatSession& m_session;
    QPlainTextEdit* m_text;
    QWidget* m_chips;
    Button* m_model;
    Button* m_send;
    Button* m_stop;
    QStringList m_files;
};

/// The local files in a drop or a paste.
QStringList localFiles(const QMimeData& data);

} // namespace retort
