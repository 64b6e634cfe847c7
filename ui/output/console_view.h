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
    /// Lines with this text, indents aside, can be followed by a click or Enter.
    void setLinks(const QStringList& lines);
    /// Selects the line that reads or else starts so, spacing aside. False if there is none.
    bool selectLine(const QString& text);

signals:
    void linkFollowed(const QString& line);

protected:
    void changeEvent(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;

private:
    void draw();
    QString linkAt(const QTextCursor& cursor) const;

    QStringList m_wanted;
    QStringList m_drawn;
    QStringList m_links;
    QTimer m_pause;
};

} // namespace retort
