#pragma once

#include <QPlainTextEdit>
#include <QTimer>

namespace retort {

/// Shows console text. It redraws only what changed, and less often the longer that takes.
class ConsoleView : public QPlainTextEdit {
    Q_OBJECT

public:
    ConsoleView();

    void setLines(const QStringList& lines);

protected:
    void changeEvent(QEvent* event) override;

private:
    void draw();

    QStringList m_wanted;
    QStringList m_drawn;
    QTimer m_pause;
};

} // namespace retort
