#include "app/commands.h"
#include "app/model_offer.h"
#include "app/shared_options.h"
#include "app/terminal_command.h"
#include "core/model/local/local_setup.h"
#include "core/runtime/data/document_viewer_files.h"
#include "core/runtime/data/pdf_writer_files.h"
#include "core/runtime/databases/connector_sandbox.h"
#include "core/runtime/databases/driver_files.h"
#include "core/runtime/pages/renderer_files.h"

namespace retort {
namespace {

class SetupCommand : public TerminalCommand {
    Q_DECLARE_TR_FUNCTIONS(retort::SetupCommand)

public:
    using TerminalCommand::TerminalCommand;

    int exec()
    {
        connect(&m_terminal, &Terminal::interrupted, this, [this] {
            m_reporter->notice(tr("Stopped."));
            end("interrupted", Interrupted);
        });
        for (const PythonSetup* setup : {&m_python, &m_drivers, &m_viewer, &m_pdfWriter, &m_renderer})
            connect(setup, &PythonSetup::progressed, this, [](const QString& text) { printErr(text + '\n'); });
        whenDone(m_python.start(), this, [this](const Result<>& installed) {
            if (!installed)
                return fail(installed.error(), Unavailable);
            m_reporter->notice(tr("Python and the analysis packages are in %1").arg(PythonSetup::folder()));
            provideDrivers();
        });
        return QCoreApplication::exec();
    }

private:
    void provideDrivers()
    {
        const bool nothingElse = m_line.has("drivers");
        if (m_line.has("no-drivers") && !nothingElse)
            return provideViewer();
        if (const QString obstacle = ConnectorSandbox::obstacle(); !obstacle.isEmpty())
            return nothingElse ? fail(obstacle, Unavailable) : provideViewer();
        const auto installing = driverFiles::areInstalled() ? readyFuture(Result<>()) : m_drivers.start();
        whenDone(installing, this, [=, this](const Result<>& installed) {
            if (nothingElse && !installed)
                return fail(installed.error(), Unavailable);
            m_reporter->notice(installed.error_or(tr("The database drivers are installed.")));
            nothingElse ? end("done", Success) : provideViewer();
        });
    }

    void provideViewer()
    {
        if (m_line.has("no-document-viewer") || !documentViewerFiles::packages().isEmpty())
            return providePdfWriter();
        whenDone(m_viewer.start(), this, [this](const Result<>& installed) {
            m_reporter->notice(installed ? tr("The document viewer is installed.") : installed.error());
            providePdfWriter();
        });
    }

    void providePdfWriter()
    {
        if (m_line.has("no-pdf-writer") || pdfWriterFiles::areInstalled())
            return provideRenderer();
        whenDone(m_pdfWriter.start(), this, [this](const Result<>& installed) {
            m_reporter->notice(installed ? tr("The PDF writer is installed.") : installed.error());
            provideRenderer();
        });
    }

    void provideRenderer()
    {
        if (m_line.has("no-renderer") || !rendererFiles::canRun() || rendererFiles::areInstalled())
            return provideModel(m_line.value("model"));
        whenDone(m_renderer.start(), this, [this](const Result<>& installed) {
            // All else works without it, and it is not built for every system.
            m_reporter->notice(installed ? tr("The chart renderer is installed.") : installed.error());
            provideModel(m_line.value("model"));
        });
    }

    void provideModel(const QString& model)
    {
        const bool complete = LocalSetup::isComplete(model);
        const bool canAsk = m_line.has("yes") || Terminal::isInteractive();
        if (!canAsk || (complete && !LocalSetup::mayImprove()))
            return conclude(model, complete);
        whenDone(offerModel(model, m_terminal, *m_reporter, m_line.has("yes")), this,
                 [=, this](const Result<bool>& downloaded) {
                     downloaded ? conclude(model, *downloaded || complete) : fail(downloaded.error(), Unavailable);
                 });
    }

    void conclude(const QString& model, bool isThere)
    {
        m_reporter->notice(isThere ? tr("The local model is %1").arg(localModelFile(model))
                                   : tr("The local model was not downloaded. “retort setup --yes” gets it."));
        end("done", Success);
    }

    PythonSetup m_python;
    PythonSetup m_drivers{driverFiles::recipe()};
    PythonSetup m_viewer{documentViewerFiles::recipe()};
    PythonSetup m_pdfWriter{pdfWriterFiles::recipe()};
    PythonSetup m_renderer{rendererFiles::recipe()};
};

} // namespace

Command setupCommand()
{
    const QList<Option> own{
        {"yes", {}, CommandLine::tr("Download the local model without asking")},
        {"no-renderer", {}, CommandLine::tr("Leave out the renderer of interactive charts")},
        {"no-pdf-writer", {}, CommandLine::tr("Leave out the writer of PDF reports")},
        {"no-document-viewer", {}, CommandLine::tr("Leave out the viewer of Word, PowerPoint and Excel files")},
        {"no-drivers", {}, CommandLine::tr("Leave out the drivers for database servers")},
        {"drivers", {}, CommandLine::tr("Install only Python and those drivers")},
        {"model", "NAME", CommandLine::tr("The local model to get: a GGUF file or a hub name"), Completes::Files},
    };
    return {.name = "setup",
            .forms = {{{}, CommandLine::tr("Install Python, the PDF writer, the chart renderer and the local model")}},
            .options = own + SharedOptions::output(),
            .run = [](const CommandLine& line) { return SetupCommand(line).exec(); }};
}

} // namespace retort
