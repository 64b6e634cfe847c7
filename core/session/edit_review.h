#pragma once

#include "core/base/async.h"
#include "core/files/edits/edit_plan.h"
#include "core/runtime/run.h"

namespace retort {

class CodeRunner;

/// Holds an edit that waits for the user against the files, so that what they approve is a diff and not only its text.
class EditReview : public QObject {
    Q_OBJECT

public:
    explicit EditReview(CodeRunner& runner) : m_runner(runner) {}

    /// Reads the files anew. `planOf` has the outcome once the future has.
    QFuture<EditPlan> compare(const QString& text);
    /// For text that the user is changing: the same, unless that is the text of the latest comparison.
    void follow(const QString& text);

    /// Null unless the latest comparison was of this text, and is over.
    const EditPlan* planOf(const QString& text) const { return m_plan && m_text == text ? &*m_plan : nullptr; }
    /// For the Decision that approves this text. Fails if there is no diff of it to be seen.
    Result<QString> basisOf(const QString& text) const;

signals:
    void compared();

private:
    CodeRunner& m_runner;
    std::optional<QString> m_text;
    std::optional<EditPlan> m_plan;
    qint64 m_comparisons = 0;
};

/// How an edit ends that was not applied. Only one that was approved may quote a file, as code could have.
RunOutput refusedEdit(const EditRefusal& refusal, bool wasApproved);

/// The plan to carry out, in a workspace that has just been recorded. `basis` is that of the approval, if it has one.
EditPlan planApprovedEdit(const Workspace& workspace, const QString& text, const QString& basis);

} // namespace retort
