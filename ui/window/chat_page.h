#pragma once

#include "core/session/chat_session.h"
#include "ui/dialogs/settings/settings_dialog.h"
#include "ui/kit/theme.h"
#include "ui/panes/transcript/chat_action.h"
#include "ui/viewers/preview/file_actions.h"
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

    PastActions& past() const { return *m_past; }
    SidePanel& rightSide() const { return *m_rightSide; }

    /// Ctrl+Enter: sends the message being typed, else runs the code in view.
    void runOrSend();
    /// Ctrl+Shift+Enter: runs the proposals that wait, else or in a sheet of the editor all its cells.
    void runAll();
    /// Esc: ends finding, else stops what is under way, else closes the side panel.
    void escape();
    /// Ctrl+F: in the editor if the user is there, else in the chat.
    void find();
    void decline();
    void editLastMessage();
    /// Asks the last message again, and keeps the answer so far as another version.
    void regenerate();
    void rewindLastMessage();
    /// 0 if there is none, as while the model is at work.
    EntryId lastAnswer() const;
    void copyLastAnswer();
    void rememberLastAnswer();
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
    void rewordMessage(EntryId message);
    void perform(const ChatAction& wanted);
    void onActivityChanged();
    /// The card shows the code that waits, unless the editor does.
    void shareReview();
    /// The code that waits, or the diff if it is an edit.
    QString reviewedListing() const;
    void onEntry(EntryId id);

    ChatSession& m_session;
    FileActions m_files;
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
