#pragma once

#include "tests/support/chat_bench.h"
#include "ui/window/main_window.h"

#include <QAbstractButton>
#include <QApplication>

namespace retort::testing {

/// The real window on a ChatBench, worked as a person would: by what is visible.
class Desk : public ChatBench {
public:
    /// A newcomer's side panel is closed. Most suites look into it, and so open it first.
    enum class Side { Open, Closed };

    explicit Desk(QList<ScriptedReply> replies = {}, Side side = Side::Open);

    std::unique_ptr<MainWindow> window;

    void openWindow();
    /// Quits, and starts again as a plain `retort` does.
    void restart();

    /// The last visible widget of the type, with that accessible name if one is given; else null.
    template <typename Widget>
    static Widget* find(const QString& name = {})
    {
        return last<Widget>([&](Widget* widget) { return name.isEmpty() || widget->accessibleName() == name; });
    }
    static QAbstractButton* button(const QString& start);
    /// What all visible labels say, the transcript's included.
    static QString visibleText();

    /// The visible controls of the window, or of the dialog over it, that a screen reader could not name.
    static QStringList namelessControls();

    // Each first waits for what it needs.
    [[nodiscard]] static bool click(const QString& buttonText);
    [[nodiscard]] static bool sees(const QString& text);
    [[nodiscard]] static bool send(const QString& message);
    [[nodiscard]] bool saveAs(const QString& path) const;
    /// Pages down the transcript from its top until the button is there.
    [[nodiscard]] static bool scrollTo(const QString& buttonText);
    [[nodiscard]] bool chooseChat(const QString& title);

    /// The enabled entry of the menu bar that starts so.
    [[nodiscard]] bool chooseInMenu(const QString& start) const;
    /// Answers the dialog that asks for a file or a folder.
    [[nodiscard]] static bool choosePath(const QString& path);

    void drop(const QString& path) const;
    void press(QKeyCombination keys) const;
    /// Writes NAME.png into the folder RETORT_SCREENSHOTS, if that is set.
    static void photograph(const QString& name);

private:
    Side m_side;

    template <typename Widget>
    static Widget* last(const std::function<bool(Widget*)>& test)
    {
        QWidget* top = QApplication::activeModalWidget();
        Widget* found = nullptr;
        for (QWidget* window : top ? QWidgetList{top} : QApplication::topLevelWidgets()) {
            for (Widget* widget : window->findChildren<Widget*>()) {
                if (widget->isVisible() && test(widget))
                    found = widget;
            }
        }
        return found;
    }
};

} // namespace retort::testing
