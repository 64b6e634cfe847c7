#include "ui/panes/editor/proposal_pages.h"

#include "core/features/review/attempts.h"
#include "core/features/review/edit_listing.h"
#include "core/runtime/languages.h"
#include "core/session/chat_session.h"
#include "ui/kit/parts.h"
#include "ui/viewers/code/changes_view.h"
#include "ui/viewers/code/code_editor.h"
#include "ui/viewers/code/diff_view.h"

#include <QBoxLayout>
#include <QStackedWidget>

namespace retort {

ProposalPages::ProposalPages(const ChatSession& session, QStackedWidget& pages)
    : m_session(session), m_editor(new CodeEditor), m_changes(new ChangesView), m_diff(new DiffView),
      m_draftOf(session.info().drafts["edit_of"].toInteger()), m_draft(session.info().drafts["edit"].toString())
{
    m_editor->setAccessibleName(tr("Proposed code"));
    m_editor->setPlaceholderText(tr("Code that the model proposes opens here."));
    m_changes->setPlaceholderText(tr("Your edits appear here, and what the model changed since its previous attempt."));
    m_diff->hide();
    pages.addWidget(m_editor);
    pages.addWidget(holding(column({m_changes, m_diff})));
    connect(m_editor, &CodeEditor::edited, this, &ProposalPages::onTextChanged);
}

void ProposalPages::show(EntryId id)
{
    const Cell cell = m_session.log().cell(id);
    if (!cell || id == m_shown)
        return;
    m_shown = 0;
    m_editor->setLanguage(cell.proposal->language);
    m_editor->setCode(codeOf(cell));
    m_shown = id;
    m_changes->setVisible(!showsEdit());
    m_diff->setVisible(showsEdit());
}

Cell ProposalPages::shown() const
{
    return m_session.log().cell(m_shown);
}

bool ProposalPages::showsEdit() const
{
    const Cell cell = shown();
    return cell && isEdit(cell.proposal->language);
}

bool ProposalPages::showsWaiting() const
{
    return m_shown != 0 && m_shown == m_session.reviewing();
}

QString ProposalPages::codeOf(const Cell& cell) const
{
    return cell.id == m_draftOf && !cell.start ? m_draft : cell.code();
}

QString ProposalPages::reviewedCode() const
{
    const Cell cell = m_session.log().cell(m_session.reviewing());
    return cell ? codeOf(cell) : QString();
}

void ProposalPages::saveDraft(JsonObject& drafts) const
{
    if (const Cell cell = m_session.log().cell(m_draftOf); cell ? !cell.start : m_draftOf && m_session.isLoading()) {
        drafts["edit_of"] = m_draftOf;
        drafts["edit"] = m_draft;
    }
}

void ProposalPages::onTextChanged()
{
    if (!showsWaiting() || m_editor->code() == reviewedCode())
        return;
    m_draftOf = m_shown;
    m_draft = m_editor->code();
    emit edited();
}

bool ProposalPages::showDiff()
{
    const EditListing listing = EditListing::of(m_session, shown(), codeOf(shown()));
    m_diff->present(listing.diff, listing.instead);
    return listing.instead.isEmpty();
}

void ProposalPages::showChanges()
{
    QList<ChangesView::Comparison> comparisons;
    if (const Cell cell = shown(); cell && !showsEdit()) {
        if (codeOf(cell) != cell.proposal->code)
            comparisons.append({tr("Your edit, against the proposal"), cell.proposal->code, codeOf(cell)});
        if (const Cell previous = previousAttempt(m_session.log(), cell.id))
            comparisons.append(
                {tr("The proposal, against the previous attempt"), previous.code(), cell.proposal->code});
    }
    m_changes->compare(comparisons);
}

CellMarks ProposalPages::showMarks(const ErrorPlace& followed)
{
    CellMarks marks = marksFor(m_session, m_editor->language(), m_editor->code(), shown(), followed);
    m_editor->setMarks(marks.lines);
    return marks;
}

} // namespace retort
