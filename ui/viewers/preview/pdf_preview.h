#pragma once

#include "core/files/file_version.h"
#include "core/runtime/data/data_reader.h"
#include "ui/viewers/preview/preview.h"

namespace retort {

class ChatSession;
class ZoomView;

/// A PDF, or a Word or PowerPoint file, a page at a time. A sandbox reads it; only pixels and plain text arrive here.
class PdfPreview : public Preview {
    Q_OBJECT

public:
    /// `viewer` is the folder of the document viewer's packages, which a PDF does not need.
    PdfPreview(ChatSession& session, const FileVersion& file, const QString& viewer = {});
    ~PdfPreview() override;

    QWidget* makeControls() override;

signals:
    void pagesCounted(int pages);

private:
    PdfPreview(ChatSession& session, const FileVersion& file, const QString& viewer, ZoomView* view);

    /// One request at a time: pages that were leafed past meanwhile are never drawn.
    void drawWhatIsWanted();
    void showPage(const Result<DataAnswer>& answer, int page, bool detail);

    ChatSession& m_session;
    FileVersion m_file;
    QString m_viewer;
    ZoomView* m_view;
    QFuture<Result<DataAnswer>> m_request;
    int m_wantedPage = 0;
    int m_shownPage = -1;
    bool m_wantsDetail = false;
    bool m_asking = false;
};

} // namespace retort
