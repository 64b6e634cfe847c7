#pragma once

#include "core/features/review/error_places.h"
#include "core/session/chat_session.h"
#include "ui/panes/pane.h"
#include "ui/panes/transcript/chat_action.h"

class QDialog;
class QStackedWidget;
class QTabBar;

namespace retort {

class Button;
class ConsoleTab;
class DataTab;
class FileActions;
class FilesView;
class OutputTab;
class VariablesTab;

/// Tabs for the output of one run, the chat's files and its variables. It turns to each run that starts or ends, unless
/// the user is browsing: with the pane enlarged, or in a tab that is for that.
class OutputPane : public Pane {
    Q_OBJECT

public:
    OutputPane(ChatSession& session, FileActions& files);

    void showLastRun(EntryId cell) override { showRun(cell); }
    void showRun(EntryId cell);
    /// The line of that run which a figure comes from.
    void showLine(EntryId cell, const QString& line);
    /// `owner` is the proposal or the message that the file came with. For a link, it is the entry that holds the
    /// link, and the file has only the link's path.
    void showFile(EntryId owner, const FileVersion& file);
    /// The variable, if one is named and is still there; else these cells.
    void showTable(const InlineTable& table, const QString& variable);
    /// Whether the Output tab is in front.
    bool showsOutput() const;
    void showFiles();
    void showVariables();
    void showData();
    /// Moves the pane into a large window until that is closed.
    void enlarge();

signals:
    void requested(const retort::ChatAction& wanted);
    /// The user follows a line of a traceback.
    void placeChosen(const retort::ErrorPlace& place);

private:
    void addTab(OutputTab* tab);
    void bringToFront(OutputTab* tab);
    void onActivityChanged();
    void shrink();

    ChatSession& m_session;
    QTabBar* m_tabBar;
    QStackedWidget* m_pages;
    QList<OutputTab*> m_tabs;
    ConsoleTab* m_console = nullptr;
    FilesView* m_files = nullptr;
    VariablesTab* m_variables = nullptr;
    DataTab* m_data = nullptr;
    QWidget* m_contents = nullptr;
    QDialog* m_window = nullptr; ///< While enlarged.
    Button* m_enlarge;
    Button* m_shrink;
    QWidget* m_hide;
    Button* m_stop;
    EntryId m_lastStarted = 0;
};

} // namespace retort
