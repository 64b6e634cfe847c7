#pragma once

#include "core/agent/chat_session.h"
#include "core/review/error_places.h"

#include <QWidget>

class QTabBar;

namespace retort {

class Banner;
class Button;
class ConsoleView;
class FileActions;
class FilesView;

/// The output and the files of one run, live while it runs.
class OutputPane : public QWidget {
    Q_OBJECT

public:
    OutputPane(ChatSession& session, FileActions& files);

    void showRun(EntryId cell);
    /// `owner` is the proposal or the message that the file came with.
    void showFile(EntryId owner, const FileVersion& file);

signals:
    /// The user follows a line of a traceback.
    void placeChosen(const retort::ErrorPlace& place);

private:
    enum Tab { OutputTab, FilesTab };

    void onActivityChanged();
    void showConsole();
    void showFilesOf(EntryId owner);

    ChatSession& m_session;
    QTabBar* m_tabs;
    ConsoleView* m_console;
    FilesView* m_files;
    Button* m_stop;
    Button* m_restart;
    Banner* m_longOutput;
    QList<ErrorPlace> m_places;
    EntryId m_shown = 0;
    EntryId m_lastStarted = 0;
    bool m_live = false;
};

} // namespace retort
