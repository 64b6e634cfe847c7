#pragma once

#include "app/command_line.h"
#include "core/features/report/report_writer.h"

// What `chats export` and `replay` share when they write a file.
namespace retort {

/// The name of the format, since "html" is the whole chat.
inline constexpr auto reportPageName = "html-report";

QList<Option> reportOptions();

/// Fails if the file exists and --overwrite is not given.
Result<> checkNotTaken(const CommandLine& line, const QString& path);

/// With the ticks that the chat has kept, and those options laid over them. Gives sentences for the user.
QFuture<Result<QStringList>> writeReportAsAsked(const CommandLine& line, ReportJob job, DataReader& reader,
                                                QObject* owner);

JsonObject exportEvent(const QString& chatId, const QString& format, const QString& path);

} // namespace retort
