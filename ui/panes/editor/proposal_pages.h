#pragma once

#include "core/base/json.h"
#include "ui/panes/editor/cell_marks.h"

#include <QObject>

class QStackedWidget;

namespace retort {

class ChangesView;
class CodeEditor;
class DiffView;

/// The editor's two fixed pages: the code of one of the chat's cells, and its changes. It keeps the user's edit of the
/// proposal that waits, which alone can be edited.
class ProposalPages : public QObject {
    Q_OBJECT

public:
    /// Adds both to `pages`.
    ProposalPages(const ChatSession& session, QStackedWidget& pages);

    void show(EntryId cell);
    Cell shown() const;
    bool showsEdit() const;
    bool showsWaiting() const;
    CodeEditor& editor() const { return *m_editor; }
    DiffView& diff() const { return *m_diff; }

    /// The waiting proposal as the user has it now.
    QString reviewedCode() const;
    void saveDraft(JsonObject& drafts) const;

    /// False for an edit that has no diff to apply.
    bool showDiff();
    void showChanges();
    CellMarks showMarks(const ErrorPlace& followed);

signals:
    void edited();

private:
    QString codeOf(const Cell& cell) const;
    void onTextChanged();

    const ChatSession& m_session;
    CodeEditor* m_editor;
    ChangesView* m_changes;
    DiffView* m_diff;
    EntryId m_shown = 0;
    EntryId m_draftOf;
    QString m_draft;
};

} // namespace retort
