#pragma once

#include "core/base/async.h"
#include "core/files/file_version.h"
#include "core/runtime/data/data_reader.h"
#include "ui/viewers/preview/preview.h"

namespace retort {

class ChatSession;
class WorksheetView;

/// An Excel workbook with its formats, a sheet at a time. A sandbox reads it; only cells and pixels arrive here.
class WorkbookPreview : public Preview {
    Q_OBJECT

public:
    /// `viewer` is the folder of the document viewer's packages.
    WorkbookPreview(ChatSession& session, FileVersion file, QString viewer);
    ~WorkbookPreview() override;

    QWidget* makeControls() override;

signals:
    void sheetsNamed(const QStringList& names);

private:
    void showSheet(int number);

    ChatSession& m_session;
    FileVersion m_file;
    QString m_viewer;
    WorksheetView* m_view;
    QFuture<Result<DataAnswer>> m_request;
    Latest m_loading;
};

} // namespace retort
