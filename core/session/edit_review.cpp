#include "core/session/edit_review.h"

#include "core/session/code_runner.h"

namespace retort {

QFuture<EditPlan> EditReview::compare(const QString& text)
{
    m_text = text;
    m_plan.reset();
    const auto work = [text](Workspace& workspace, const BlobStore&) {
        return Result<EditPlan>(planEdit(workspace, text));
    };
    return chain(m_runner.onFiles(work), this, [this, number = ++m_comparisons](const Result<EditPlan>& read) {
        EditPlan plan = read ? *read : EditPlan{.refusal = EditRefusal{read.error()}};
        plan.files.clear();
        if (number == m_comparisons) {
            m_plan = plan;
            emit compared();
        }
        return plan;
    });
}

void EditReview::follow(const QString& text)
{
    if (m_text != text)
        compare(text);
}

Result<QString> EditReview::basisOf(const QString& text) const
{
    const EditPlan* plan = planOf(text);
    if (!plan)
        return failure(tr("The changes are not shown yet. Look at them, and then apply them."));
    return plan->refusal ? Result<QString>(failure(plan->refusal->reason)) : plan->basis;
}

RunOutput refusedEdit(const EditRefusal& refusal, bool wasApproved)
{
    QStringList hints{refusal.whereabouts, wasApproved ? refusal.excerpt : QString()};
    hints.removeAll(QString());
    return {.status = RunStatus::Error,
            .error = EditReview::tr("No file was changed. %1").arg(refusal.reason),
            .hints = hints,
            .hintsWithValues = hints};
}

EditPlan planApprovedEdit(const Workspace& workspace, const QString& text, const QString& basis)
{
    EditPlan plan = planEdit(workspace, text);
    if (!basis.isEmpty() && plan.basis != basis) {
        return {
            .refusal = EditRefusal{
                EditReview::tr("%1 changed after the edit was shown for review. Read it again, and propose the edit "
                               "anew.")
                    .arg(editedPaths(text).join(EditReview::tr(" or ")))}};
    }
    for (const EditedFile& file : std::as_const(plan.files)) {
        if (workspace.filesNotKept().contains(file.path)) {
            return {
                .refusal = EditRefusal{
                    EditReview::tr("No version of %1 could be kept, so the edit could not be undone.").arg(file.path)}};
        }
    }
    return plan;
}

} // namespace retort
