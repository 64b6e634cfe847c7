#pragma once

#include <QStackedWidget>

class QLabel;

namespace retort {

/// One way of showing one version of a file, or the reason why it cannot be shown.
class Preview : public QStackedWidget {
    Q_OBJECT

public:
    /// Takes over the view.
    explicit Preview(QWidget* view = nullptr);

    /// Its buttons, for whoever shows it to put in a bar and own. Call once.
    virtual QWidget* makeControls() { return nullptr; }

    /// In place of the view.
    void showNote(const QString& text);

signals:
    /// What the reader should know of it, such as what it leaves out.
    void remarked(const QString& text);

protected:
    void showView();

private:
    QLabel* m_note;
};

} // namespace retort
