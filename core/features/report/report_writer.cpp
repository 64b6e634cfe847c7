#include "core/features/report/report_writer.h"

#include "core/base/text.h"
#include "core/chat/latex.h"
#include "core/features/export/formats.h"
#include "core/features/report/report_body.h"
#include "core/files/protected_folders.h"
#include "core/runtime/data/data_reader.h"
#include "core/runtime/data/pdf_writer_files.h"
#include "core/session/run_pictures.h"

#include <QLocale>
#include <QTemporaryDir>
#include <QtConcurrentRun>

namespace retort {
namespace {

using Written = Result<WrittenReport>;

struct WriterWords {
    Q_DECLARE_TR_FUNCTIONS(Report)
};

Written saveReport(const ReportBody& body, const QByteArray& content, int formulasAsSource, const QString& path)
{
    WrittenReport written{body.gaps};
    if (formulasAsSource > 0)
        written.gaps << WriterWords::tr("%n formula(s) could not be typeset, and appear as LaTeX.", nullptr,
                                        formulasAsSource);
    if (!body.drafts.isEmpty())
        written.drafts = WriterWords::tr("Left out as drafts: %1").arg(body.drafts.mid(0, 10).join(" · "));
    return saveExported(content, path).transform([&] { return written; });
}

Written savePage(const ReportBody& body, const WebFormulas& formulas, const QString& path)
{
    int asSource = 0;
    const QByteArray page = htmlDocument(body.title, ":/export/report.css", formulas.setIn(body.html, &asSource));
    return saveReport(body, page, asSource, path);
}

Written saveDocument(ReportBody body, const DataAnswer& answer, const QString& path)
{
    if (const QStringList pictures = answer.json["pictures"].toStringList(); !pictures.isEmpty()) {
        body.gaps
            << WriterWords::tr("These pictures could not be drawn, and are left out: %1").arg(listNames(pictures));
        if (!pdfWriterFiles::areInstalled())
            body.gaps << WriterWords::tr("An SVG picture needs the PDF writer, also for Word.");
    }
    if (answer.json["lacks_font"].toBool()) {
        body.gaps << WriterWords::tr(
            "No font here has some of its letters, so they appear as boxes. Install a font that "
            "has them for all users, such as Noto Sans CJK, or save it as a Word document.");
    }
    return saveReport(body, answer.bytes, answer.json["formulas"].toInt(), path);
}

Result<> writeForSandbox(const ReportBody& body, const QString& path)
{
    const QString html = replaceFormulas(body.html, [](const Formula& formula) {
        return textElement("span", formula.tex, formula.isDisplay ? "tex display" : "tex");
    });
    return saveExported(html.toUtf8(), path);
}

QFuture<Written> writeDocument(const ReportJob& job, const ReportBody& body, DataReader& reader, QObject* owner)
{
    QDir().mkpath(job.folders.own);
    const auto scratch = std::make_shared<QTemporaryDir>(job.folders.own + "/report-XXXXXX");
    if (!scratch->isValid())
        return readyFuture<Written>(failure(scratch->errorString()));
    const DataFile source{resolvedPath(scratch->path()) + "/report.html", QFileInfo(job.path).fileName()};
    const bool usesLetter =
        QList{QLocale::UnitedStates, QLocale::Canada, QLocale::Mexico, QLocale::Philippines}.contains(
            QLocale::system().territory());
    const QString packages = pdfWriterFiles::packages();
    const JsonObject arguments{{"format", reportFormatNames.nameOf(job.format)},
                               {"title", body.title},
                               {"paper", usesLetter ? "us-letter" : "a4"},
                               {"packages", packages}};
    const auto ask = [=, &reader](const Result<>& ready) {
        return ready ? reader.ask(job.chat.settings.sandboxChoice(), "report", source, arguments, packages)
                     : readyFuture<Result<DataAnswer>>(failure(ready.error()));
    };
    return chain(chain(QtConcurrent::run(writeForSandbox, body, source.path), owner, ask), owner,
                 [scratch, body, path = job.path](const Result<DataAnswer>& answer) {
                     return answer ? QtConcurrent::run(saveDocument, body, *answer, path)
                                   : readyFuture<Written>(failure(answer.error()));
                 });
}

Result<ReportBody> bodyFor(const ReportJob& job, const ChatLog& log)
{
    return ReportBody::of(withoutSecrets({job.chat, log, BlobStore(job.folders.blobs())}), job.choice);
}

} // namespace

Result<> checkReportFormat(ReportFormat format)
{
    if (format == ReportFormat::Pdf && !pdfWriterFiles::areInstalled())
        return failure(WriterWords::tr("A PDF needs the PDF writer, which “retort setup” installs."));
    return {};
}

QFuture<Result<WrittenReport>> writeReport(const ReportJob& job, DataReader& reader, QObject* owner)
{
    if (const Result<> possible = checkReportFormat(job.format); !possible)
        return readyFuture<Written>(failure(possible.error()));
    const auto body = chain(withAllPictures(job.log, job.folders, owner), owner,
                            [job](const ChatLog& log) { return QtConcurrent::run(bodyFor, job, log); });
    return chain(body, owner, [job, &reader, owner](const Result<ReportBody>& made) {
        if (!made)
            return readyFuture<Written>(failure(made.error()));
        if (job.format != ReportFormat::Html)
            return writeDocument(job, *made, reader, owner);
        return chain(WebFormulas::of(job.log, reader, job.chat.settings.sandboxChoice(), owner), owner,
                     [page = *made, path = job.path](const WebFormulas& formulas) {
                         return QtConcurrent::run(savePage, page, formulas, path);
                     });
    });
}

} // namespace retort
