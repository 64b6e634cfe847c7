#pragma once

#include "ui/panes/transcript/card_row.h"
#include "ui/panes/transcript/row_model.h"

#include <QTimer>

namespace retort {

class FigureTracer;

/// The rows of a chat.
class TranscriptModel : public RowModel {
    Q_OBJECT

public:
    TranscriptModel(const ChatSession& session, PictureCache& pictures, PageCache& pages);

    /// A line that a row leaves out, shown below it.
    struct Excerpt {
        QString rowKey;
        QString text;
        std::optional<ChatAction> showAll;
    };

    void setReview(const CodeInReview& review);
    void setExcerpt(const Excerpt& excerpt);
    QString textOf(qsizetype row) const override;

private:
    void layOut(RowCanvas& canvas, const Row& row) override;
    void addExcerpt(RowCanvas& canvas) const;
    void makeRows();
    void onLoaded();
    void onEntry(EntryId id);

    FigureTracer* m_tracer;
    CodeInReview m_review;
    Excerpt m_excerpt;
    QTimer m_streamPause;
};

} // namespace retort
