#pragma once

#include "core/features/review/error_places.h"
#include "core/session/chat_session.h"
#include "core/session/notebook_file.h"
#include "ui/panes/editor/code_reuse.h"
#include "ui/panes/editor/proposal_pages.h"
#include "ui/panes/editor/sheet_tabs.h"
#include "ui/panes/editor/typing_aid.h"
#include "ui/panes/pane.h"

#include <QTimer>

class QStackedWidget;
class QTabBar;

namespace retort {

class Banner;
class CodeEditor;
class EditorHeading;
class FindBar;

/// A proposal to read or change, the changes made to it, and the user's own tabs.
class EditorPane : public Pane {
    Q_OBJECT

public:
    explicit EditorPane(ChatSession& session);
    ~EditorPane() override;

    /// Only the proposal that waits for review can be edited.
    void showCell(EntryId cell);
    /// Like showCell, unless the user is typing in a tab of their own.
    void offerCell(EntryId cell);
    /// Goes to the line at which the cell failed.
    void showError(EntryId cell);
    /// In a tab of the user's while that still holds the cell's code.
    void showPlace(const ErrorPlace& place);
    /// With `onlyLooks`, an edit is shown as its diff and not as its text.
    void editReview(bool onlyLooks = false);
    void showScratch();
    void openInScratch(const QString& language, const QString& code);
    void find();
    /// Runs what is in view. A waiting proposal that is out of view is shown instead.
    void run();
    /// Of the user's tab that is in front. If none is, the latest is shown instead.
    void runSheet(Sheet::Part part);
    // Neither runs anything.
    void openNotebook(const QString& path);
    void openStoredNotebook(const FileVersion& file);
    /// A text file of the workspace.
    void openFile(const QString& path);

    // In the code that is in view.
    void complete();
    void showHelp();
    void toggleComment();

    SheetTabs& sheets() { return m_sheets; }
    CodeReuse& reuse() { return m_reuse; }

    /// The waiting proposal as the user has it now.
    QString reviewedCode() const { return m_proposal.reviewedCode(); }
    /// The same, or its diff if it is an edit.
    QString reviewedListing() const;
    /// Whether the pane is open, with that proposal in front.
    bool showsReview() const { return !isHidden() && hasReviewInFront() && !hidesDiff(); }
    bool hasReviewInFront() const { return m_proposal.showsWaiting() && !m_sheets.inFront(); }

    void showLastRun(EntryId cell) override;
    void saveDrafts(JsonObject& drafts) const override;

signals:
    /// Another tab or cell is in front.
    void turned();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void adopt(Sheet* sheet);
    void adoptEditor(CodeEditor* editor);
    /// Brings the proposal in place of the changes, and gives it the focus. Null in a notebook without code.
    CodeEditor* enterEditor();
    bool isInSheet() const;
    /// The cell in view is an edit, and its diff is not in front.
    bool hidesDiff() const;
    void addNotebook(const QString& name, const QFuture<Result<Notebook>>& reading);
    void stopWork();
    void takeMostRoom();
    void onTabChanged();
    void refresh();
    void showMarks();

    ChatSession& m_session;
    EditorHeading* m_heading;
    QTabBar* m_tabs;
    QStackedWidget* m_pages;
    FindBar* m_findBar;
    Banner* m_error;
    Banner* m_note;
    Banner* m_queued;
    ProposalPages m_proposal;
    SheetTabs m_sheets;
    CodeReuse m_reuse;
    TypingAid m_aid;
    QTimer m_marksDue;
    ErrorPlace m_followed;
};

} // namespace retort
