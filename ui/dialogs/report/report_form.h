#pragma once

#include "core/features/report/report_writer.h"
#include "core/runtime/services/packages/python_setup.h"

#include <QWidget>

class QButtonGroup;
class QLineEdit;

namespace retort {

class Banner;

/// A report's title and format. It offers to download the PDF writer when that is chosen and missing.
class ReportForm : public QWidget {
    Q_OBJECT

public:
    ReportForm();

    void setTitle(const QString& title, const QString& whenEmpty);
    QString title() const;
    ReportFormat format() const;
    /// From the title, or from `whenUntitled`.
    QString fileName(const QString& whenUntitled) const;
    /// Whether the format can be written.
    bool isReady() const { return checkReportFormat(format()).has_value(); }

signals:
    void changed();

private:
    void startOrCancelDownload();
    /// `news` is the download's progress, or why it failed.
    void refresh(const QString& news = {});

    QLineEdit* m_title;
    QButtonGroup* m_formats;
    Banner* m_download;
    PythonSetup m_setup;
};

/// For the user: where the report is, and what to check in it.
QString describeSaved(const QString& path, const QStringList& gaps);

} // namespace retort
