#pragma once

#include "core/chat/chat_log.h"
#include "core/session/cell_queue.h"

#include <QDialog>

class QLineEdit;
class QTreeWidget;

namespace retort {

class Button;
class CodeEditor;

/// All the code that has run in a chat, the model's too: newest first, each once, and found by its words.
class HistoryDialog : public QDialog {
    Q_OBJECT

public:
    HistoryDialog(const ChatLog& log, QWidget* parent);

signals:
    void editChosen(const retort::CodeCell& cell);
    void runChosen(const retort::CodeCell& cell);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    struct Run {
        CodeCell cell;
        QDateTime time;
        bool failed = false;
    };

    void refill();
    void showChosen();
    void choose(void (HistoryDialog::*signal)(const CodeCell&));

    QList<Run> m_runs;
    QLineEdit* m_words;
    QTreeWidget* m_list;
    CodeEditor* m_code;
    Button* m_edit;
    Button* m_run;
};

} // namespace retort
