#pragma once

#include "core/features/report/report_choice.h"

namespace retort {

enum class ReportFormat { Word, Pdf, Html };

/// Also the files' endings.
inline const EnumNames<ReportFormat> reportFormatNames{{"docx", "pdf", "html"}};

struct ReportJob {
    ChatInfo chat;
    ChatLog log;
    ChatFolders folders;
    ReportChoice choice;
    ReportFormat format = ReportFormat::Word;
    QString path;
};

struct WrittenReport {
    QStringList gaps; ///< Sentences on what it lacks, and on what to check before it is sent.
    QString drafts;   ///< A sentence on what was left out as a draft; else empty.
};

/// Why this format cannot be written here.
Result<> checkReportFormat(ReportFormat format);

/// In the background. Word and PDF files are made in a sandbox with no network. The target is replaced whole or not at
/// all.
QFuture<Result<WrittenReport>> writeReport(const ReportJob& job, DataReader& reader, QObject* owner);

} // namespace retort
