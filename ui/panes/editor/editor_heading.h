#pragma once

#include <QWidget>

class QBoxLayout;
class QComboBox;
class QTabBar;

namespace retort {

class Button;

/// The editor's tabs and buttons, in one row or in two. The editor says what the buttons do.
class EditorHeading : public QWidget {
    Q_OBJECT

public:
    enum Tab { ProposalTab, ChangesTab };

    explicit EditorHeading(QWidget* closeButton);

    QTabBar* const tabs;
    Button* const addTab;
    QComboBox* const language;
    Button* const reuse;
    Button* const run;

    /// Whether the buttons get a row of their own when the tabs need the room.
    void setMayStack(bool mayStack);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    QBoxLayout* m_rows;
    bool m_mayStack = false;
};

} // namespace retort
