#pragma once

#include "core/features/report/report_choice.h"

namespace retort {

/// A report in the HTML from which every format is made: what markdownBlocks writes, figures, and paragraphs with a
/// class. The guest's reports/reading.py reads it.
struct ReportBody {
    QString title;
    QString html;
    QStringList gaps;   ///< Sentences on what it lacks, and on what to check before it is sent.
    QStringList drafts; ///< The labels of those that were left out without the user's word.

    /// Blocks. Fails if nothing is ticked.
    static Result<ReportBody> of(const ExportSource& chat, const ReportChoice& choice);
};

} // namespace retort
