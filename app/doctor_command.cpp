#include "app/command_line.h"
#include "app/commands.h"
#include "app/shared_options.h"
#include "app/terminal.h"
#include "core/base/folders.h"
#include "core/base/json.h"
#include "core/engine/engine.h"
#include "core/model/local/local_status.h"
#include "core/model/local/model_download.h"
#include "core/runtime/databases/driver_files.h"
#include "core/runtime/languages.h"
#include "core/runtime/pages/rendered_page.h"
#include "core/sandbox/backend.h"
#include "core/session/sandbox_check.h"

#include <QRegularExpression>

namespace retort {
namespace {

QStringList analysisPackages()
{
    QFile list(":/doctor/requirements.txt");
    QStringList names;
    if (list.open(QIODevice::ReadOnly)) {
        static const QRegularExpression name(R"(^[\w-]+)", QRegularExpression::MultilineOption);
        for (const auto& match : name.globalMatch(QString::fromUtf8(list.readAll())))
            names << match.captured();
    }
    return names;
}

class Doctor : public QObject {
    Q_DECLARE_TR_FUNCTIONS(retort::Doctor)

public:
    explicit Doctor(const CommandLine& line) : m_line(line) {}

    int exec()
    {
        ChatSettings settings;
        if (auto engine = Engine::open(folders::data())) {
            report("history", true, folders::data());
            m_engine = std::move(*engine);
            settings = m_engine->settings()->newChats;
        } else {
            report("history", false, engine.error());
            m_status = WrongUsage;
        }
        if (!backendOf(settings.sandbox).exists())
            settings.sandbox = usualSandbox();
        m_settings = m_line.applyTo(settings).value_or(settings);
        m_unchecked = {m_settings.sandbox};
        for (const SandboxBackend& other : backends()) {
            if (other.isConfined && other.exists() && !m_line.has("sandbox") && other.kind != m_settings.sandbox)
                m_unchecked << other.kind;
        }
        const QString key = qEnvironmentVariable(usualCloud().keyVariable);
        whenDone(m_engine ? m_engine->keys().forCloud() : readyFuture(key), this, [this](const QString& found) {
            m_cloudKey = found;
            checkNextSandbox();
        });
        return QCoreApplication::exec();
    }

private:
    void report(const QString& name, bool ok, const QString& text, JsonObject details = {}) const
    {
        details["type"] = "check";
        details["name"] = name;
        details["ok"] = ok;
        details["text"] = text;
        if (m_line.has("json"))
            printJson(details);
        else
            printOut((ok ? "✓ " : "✗ ") + name.leftJustified(14) + text + '\n');
    }

    // The chosen sandbox is described in full and decides the exit status. The others get a line each.
    void checkNextSandbox()
    {
        if (m_unchecked.isEmpty())
            return checkRenderer();
        ChatSettings settings = m_settings;
        settings.sandbox = m_unchecked.takeFirst();
        const bool chosen = settings.sandbox == m_settings.sandbox;
        if (!chosen)
            settings.image = backendOf(settings.sandbox).buildsImage ? m_line.value("image") : QString();
        const QString name = backendOf(settings.sandbox).name;
        auto* check = new SandboxCheck(settings, m_cloudKey, this);
        const auto conclude = [=, this](const Result<KernelInfo>& sandbox) {
            check->disconnect(this);
            check->deleteLater();
            if (!sandbox)
                report(name, false, sandbox.error());
            else
                report(name, sandbox->confined,
                       sandbox->confined ? tr("A test cell ran, confined.") : tr("A test cell ran, unconfined."));
            if (chosen && sandbox)
                describe(*sandbox);
            else if (chosen)
                m_status = Unavailable;
            checkNextSandbox();
        };
        connect(check, &SandboxCheck::finished, this, conclude);
        connect(check, &SandboxCheck::progressed, this, [=](const QString& text) {
            if (text.isEmpty())
                return;
            if (!chosen && backendOf(settings.sandbox).buildsImage)
                conclude(failure(tr(
                    "The engine answers, but the image is not there yet. “retort doctor --sandbox docker” gets it.")));
            else if (chosen)
                printErr(text + '\n');
        });
    }

    void describe(const KernelInfo& info) const
    {
        report("limits", true, info.limitMethod);
        for (const QString& gap : info.gaps)
            report("gap", false, gap);
        report("languages", true, listVersions(info.languages));
        for (const Language& language : languages()) {
            if (!info.languages.contains(language.id))
                report(language.id, false, remedyForMissing(language.id, m_settings.sandbox));
        }
        QStringList missing = analysisPackages();
        missing.removeIf([&](const QString& name) { return info.packages.keys().contains(name, Qt::CaseInsensitive); });
        report("packages", missing.isEmpty(),
               missing.isEmpty()
                   ? listVersions(info.packages)
                   : tr("Missing: %1. Install them in this Python, or run “retort setup”.").arg(missing.join(", ")));
    }

    void checkRenderer()
    {
        auto* renderer = new PageRenderer(folders::data());
        renderer->setParent(this);
        auto* page = new RenderedPage(*renderer, {"<script>document.write('Retort')</script>", {}}, {},
                                      RenderedPage::Purpose::Picture, this);
        const Promise<Result<>> outcome;
        connect(page, &RenderedPage::pictured, this, [outcome] { outcome.give({}); });
        connect(page, &RenderedPage::ended, this, [outcome](const QString& reason) { outcome.give(failure(reason)); });
        whenDone(outcome.future(), this, [=, this](const Result<>& drawn) {
            delete page;
            delete renderer;
            report("renderer", drawn.has_value(), drawn.error_or(tr("A test page was drawn, confined.")));
            report("drivers", driverFiles::areInstalled(),
                   driverFiles::areInstalled()
                       ? tr("The drivers for database servers are installed.")
                       : tr("Not there yet. “retort setup --drivers” gets them for database servers."));
            checkModel();
        });
    }

    void checkModel()
    {
        const auto found = m_settings.model ? readyFuture(m_settings.model) : m_models.discover();
        whenDone(found, this, [this](const std::optional<ModelOptions>& model) {
            describe(model);
            const bool local = model && model->provider == Provider::Local;
            checkBuiltInModel(local ? localModelFile(model->model) : QString(), false);
        });
    }

    void checkBuiltInModel(const QString& file, bool measured)
    {
        whenDone(LocalStatus::find(file, this), this, [=, this](const LocalStatus& status) {
            // With a slow server, a request would begin by fetching a better one.
            if (measured || file.isEmpty() || !status.build.isFast() || !status.speed().isEmpty())
                return conclude(status);
            printErr(tr("Measuring the model's speed…") + '\n');
            whenDone(measureLocalModel(m_models, file, this), this, [=, this](const Result<>& answered) {
                if (!answered)
                    report("speed", false, answered.error());
                checkBuiltInModel(file, true);
            });
        });
    }

    void conclude(const LocalStatus& status) const
    {
        const LlamaBuild& build = status.build;
        const bool found = !build.program.isEmpty();
        report("llama-server", found,
               found ? build.program : tr("Not there yet. “retort setup” gets it for the built-in model."));
        if (found) {
            report("device", build.answers && !status.isSlow(), status.device(),
                   {{"card", status.usesCard() ? Json(build.card) : Json()},
                    {"instructions", JsonArray(build.instructions)}});
        }
        if (!status.speed().isEmpty())
            report("speed", true, status.speed(), {{"reading", status.reading}, {"writing", status.writing}});
        QCoreApplication::exit(m_status);
    }

    void describe(const std::optional<ModelOptions>& model) const
    {
        if (!model) {
            report("model", false, tr("None yet. Set a key such as OPENAI_API_KEY, or run with --provider local."));
        } else if (model->provider == Provider::Local) {
            const QString file = localModelFile(model->model);
            report("model", !file.isEmpty(), file.isEmpty() ? tr("Not downloaded. Run with --provider local.") : file);
        } else {
            const ModelOptions options = withDefaults(*model);
            report("model", true,
                   tr("%1 at %2 (no request was sent)").arg(options.model, keyOrigin(options)).trimmed());
        }
    }

    const CommandLine& m_line;
    std::unique_ptr<Engine> m_engine;
    ChatSettings m_settings;
    QList<SandboxKind> m_unchecked;
    QString m_cloudKey;
    ModelHub m_models;
    ExitStatus m_status = Success;
};

} // namespace

Command doctorCommand()
{
    return {.name = "doctor",
            .forms = {{{}, CommandLine::tr("Report what works here, and how to mend the rest")}},
            .details = CommandLine::tr("It runs a test cell in each kind of sandbox, or only in --sandbox."),
            .options = SharedOptions::output() + SharedOptions::sandbox() +
                       SharedOptions::named({"provider", "base-url", "model"}),
            .run = [](const CommandLine& line) { return Doctor(line).exec(); }};
}

} // namespace retort
