#pragma once

#include "ui/panes/transcript/row_model.h"

#include <QTimer>

namespace retort {

class FigureTracer;

/// The rows of a chat.
class TranscriptModel : public RowModel {
    Q_OBJECT

public:
    TranscriptModel(const ChatSession& session, PictureCache& pictures, PageCache& pages);

    void setReviewedCode(const QString& code);
    QString textOf(qsizetype row) const override;

private:
    void layOut(RowCanvas& canvas, const Row& row) override;
    void makeRows();
    void onLoaded();
    void onEntry(EntryId id);

    FigureTracer* m_tracer;
    QString m_reviewedCode;
    QTimer m_streamPause;
};

} // namespace retort
