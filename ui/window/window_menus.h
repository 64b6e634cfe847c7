#pragma once

#include <QKeySequence>
#include <QObject>

#include <functional>

class QAction;
class QMainWindow;
class QMenu;

namespace retort {

class ChatPage;
class ChatPages;
class ChatSession;
class EditTarget;
class Engine;
class SettingsFlow;
class WindowLayout;

/// The menu bar. A command is one call of addCommand, which also puts it in the palette and the list of shortcuts.
class WindowMenus : public QObject {
    Q_OBJECT

public:
    WindowMenus(QMainWindow& window, Engine& engine, ChatPages& pages, SettingsFlow& settings, WindowLayout& layout);

    /// Fills the bar anew, in the current language.
    void create();

private:
    using Condition = std::function<bool()>;

    ChatPage& page() const;
    ChatSession& chat() const;
    QAction* addCommand(QMenu* menu, const QString& name, const QList<QKeySequence>& keys,
                        const std::function<void()>& act, const Condition& possible = {});
    void fillFileMenu(QMenu* menu);
    void fillEditMenu(QMenu* menu);
    void fillChatMenu(QMenu* menu);
    void fillCodeMenu(QMenu* menu);
    void fillEditorMenu(QMenu* menu);
    void fillViewMenu(QMenu* menu);
    void refresh();
    void showPalette();

    QMainWindow& m_window;
    Engine& m_engine;
    ChatPages& m_pages;
    SettingsFlow& m_settings;
    WindowLayout& m_layout;
    EditTarget* m_editTarget;
    QList<std::pair<QAction*, Condition>> m_conditions;
    QAction* m_pin = nullptr;
    bool m_isStored = false; ///< The chat that is shown. Several commands ask, and the store is asked once.
};

} // namespace retort
