#include "app/report_options.h"

#include "core/base/async.h"

#include <QFileInfo>

namespace retort {

QList<Option> reportOptions()
{
    return {{"title", "TEXT", CommandLine::tr("The report's title (default: the chat's)")},
            {"appendix", {}, CommandLine::tr("End the report with its sources and its code")}};
}

Result<> checkNotTaken(const CommandLine& line, const QString& path)
{
    if (QFileInfo(path).isFile() && !line.has("overwrite"))
        return failure(CommandLine::tr("%1 exists already. Choose another name, or give --overwrite.").arg(path));
    return {};
}

QFuture<Result<QStringList>> writeReportAsAsked(const CommandLine& line, ReportJob job, DataReader& reader,
                                                QObject* owner)
{
    job.choice = ReportChoice::read(job.folders);
    if (line.has("title"))
        job.choice.title = line.value("title");
    if (line.has("appendix"))
        job.choice.withCode = job.choice.withSources = true;
    return chain(writeReport(job, reader, owner), owner, [](const Result<WrittenReport>& result) {
        return result.transform([](const WrittenReport& written) {
            return written.drafts.isEmpty() ? written.gaps : written.gaps + QStringList{written.drafts};
        });
    });
}

JsonObject exportEvent(const QString& chatId, const QString& format, const QString& path)
{
    return {{"type", "export"}, {"id", chatId}, {"format", format}, {"path", QFileInfo(path).absoluteFilePath()}};
}

} // namespace retort
