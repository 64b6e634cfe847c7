#pragma once

#include "core/session/chat_session.h"
#include "ui/dialogs/settings/settings_dialog.h"
#include "ui/kit/theme.h"
#include "ui/viewers/preview/file_actions.h"
#include "ui/window/chat_commands.h"
#include "ui/window/side_panel.h"

#include <QTimer>

class QBoxLayout;
class QStackedWidget;

namespace retort {

class Banner;
class Composer;
class EditorPane;
class EmptyChat;
class OutputPane;
class Pane;
class PastActions;
class TranscriptView;

/// One chat on screen: the transcript and the composer, and the side panel. The chat outlives its page.
class ChatPage : public QSplitter {
    Q_OBJECT

public:
    explicit ChatPage(ChatSession& session);
    ~ChatPage() override;

    ChatSession& session() const { return m_session; }
    Composer& composer() const { return *m_composer; }
    EmptyChat& emptyChat() const { return *m_empty; }
    // These three are made anew when the chat moves to another branch.
    TranscriptView& transcript() const { return *m_transcript; }
    EditorPane& editor() const { return *m_editor; }
    OutputPane& output() const { return *m_output; }

    ChatCommands& commands() { return m_commands; }
    PastActions& past() const { return *m_past; }
    SidePanel& rightSide() const { return *m_rightSide; }

    /// Under the header.
    void addBanner(QWidget* banner);
    void showProblem(const QString& text, theme::Tone tone = theme::Tone::Bad);
    /// Shows the error, if it is one.
    void report(const Result<>& result);
    void saveDrafts();

signals:
    void reopenRequested();
    void sidebarClicked();
    void sampleChosen(const QString& name);
    void settingsRequested(retort::SettingsDialog::Page page);
    void teamMenuRequested(QWidget* anchor);
    void succeeded(const QString& message);

private:
    QWidget* makeCentre();
    /// The parts that hold ids of entries, and so last as long as one branch.
    void makePanes();
    void replacePanes();
    void showLastRun();
    void onActivityChanged();
    /// The card shows the code that waits, unless the editor does.
    void shareReview();
    void onEntry(EntryId id);

    ChatSession& m_session;
    FileActions m_files;
    ChatCommands m_commands{*this, m_files};
    TranscriptView* m_transcript = nullptr;
    Composer* m_composer;
    EmptyChat* m_empty = nullptr;
    EditorPane* m_editor = nullptr;
    OutputPane* m_output = nullptr;
    QBoxLayout* m_centre = nullptr;
    SidePanel* m_rightSide;
    QStackedWidget* m_chatArea;
    Banner* m_problem;
    Banner* m_unsaved;
    Banner* m_reopened;
    PastActions* m_past;
    QTimer m_draftPause;
    EntryId m_lastReviewed = 0;
};

} // namespace retort
