#include "core/features/review/edit_listing.h"

#include "core/runtime/languages.h"
#include "core/session/chat_session.h"
#include "core/session/edit_review.h"

namespace retort {

EditListing EditListing::of(const ChatSession& session, const Cell& cell, const QString& text)
{
    if (!cell || !isEdit(cell.proposal->language))
        return {};
    if (cell.result)
        return {cell.result->diff,
                cell.result->diff.isEmpty() ? EditReview::tr("This edit was not applied.") : QString()};
    const EditPlan* plan = session.edits().planOf(text);
    if (!plan)
        return {.instead = EditReview::tr("Comparing with the files…")};
    if (!plan->refusal)
        return {plan->diff};
    return {.instead = (plan->refusal->reason + ' ' + plan->refusal->whereabouts).trimmed()};
}

} // namespace retort
