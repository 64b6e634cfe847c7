#pragma once

#include "core/base/async.h"
#include "ui/panes/transcript/chat_search.h"

#include <QTimer>
#include <QWidget>

class QLabel;
class QLineEdit;

namespace retort {

class ChatSession;
class RowModel;

/// Takes the words to find in a chat, searches on another thread, and steps through the matches.
class ChatFindBar : public QWidget {
    Q_OBJECT

public:
    ChatFindBar(const ChatSession& session, const RowModel& model, QWidget* parent);

    /// Shows the bar, with these words if there are any. The first match is the last one up to that row.
    void open(const QString& words, qsizetype row);
    void dismiss();

signals:
    void matchChosen(const retort::ChatMatch& match, const QString& words);
    /// There are no words or no matches now.
    void cleared();
    void closed();

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    void search();
    void take(const QList<ChatMatch>& matches, const QString& words);
    void step(int direction);
    void showCount();

    const ChatSession& m_session;
    const RowModel& m_model;
    QLineEdit* m_field;
    QLabel* m_count;
    QTimer m_pause;
    Latest m_searching;
    QString m_words; ///< That the matches are for.
    QList<ChatMatch> m_matches;
    qsizetype m_current = 0;
    qsizetype m_startRow = 0;
};

} // namespace retort
