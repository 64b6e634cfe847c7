#include "app/commands.h"
#include "app/terminal.h"
#include "core/agent/engine.h"
#include "core/agent/sandbox_check.h"
#include "core/base/folders.h"
#include "core/model/model_download.h"

#include <QRegularExpression>
#include <QTimer>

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
            settings = (*engine)->settings().newChats;
        } else {
            report("history", false, engine.error());
            m_status = WrongUsage;
        }
        m_settings = m_line.applyTo(settings).value_or(settings);
        QTimer::singleShot(0, this, [this] {
            checkSandbox(m_settings, this).then([this](const Result<KernelInfo>& sandbox) {
                if (sandbox) {
                    describe(*sandbox);
                } else {
                    report("sandbox", false, sandbox.error());
                    m_status = Unavailable;
                }
                checkModel();
            });
        });
        return QCoreApplication::exec();
    }

private:
    void report(const QString& name, bool ok, const QString& text) const
    {
        if (m_line.has("json"))
            printJson({{"type", "check"}, {"name", name}, {"ok", ok}, {"text", text}});
        else
            printOut((ok ? "✓ " : "✗ ") + name.leftJustified(14) + text + '\n');
    }

    void describe(const KernelInfo& info) const
    {
        report("sandbox", info.confined,
               info.confined ? tr("%1: confined, and a test cell ran").arg(sandboxNames.nameOf(m_settings.sandbox))
                             : tr("host: a test cell ran, unconfined"));
        report("limits", true, info.limitMethod);
        for (const QString& gap : info.gaps)
            report("gap", false, gap);
        report("languages", true, listVersions(info.languages));
        QStringList missing = analysisPackages();
        missing.removeIf([&](const QString& name) { return info.packages.keys().contains(name, Qt::CaseInsensitive); });
        report(
            "packages", missing.isEmpty(),
            missing.isEmpty()
                ? listVersions(info.packages)
                : tr("Missing: %1. Install them in this Python, or run packaging/dev setup.").arg(missing.join(", ")));
    }

    void checkModel()
    {
        const QString server = folders::runtimeProgram("llama-server");
        report("llama-server", !server.isEmpty(),
               server.isEmpty() ? tr("Not found, so only model servers can be used. Run packaging/dev setup.")
                                : server);
        auto found = m_settings.model ? QtFuture::makeReadyValueFuture(m_settings.model) : m_models.discover();
        found.then(this, [this](const std::optional<ModelOptions>& model) {
            describe(model);
            QCoreApplication::exit(m_status);
        });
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
    ChatSettings m_settings;
    ModelHub m_models;
    ExitStatus m_status = Success;
};

} // namespace

int doctorCommand(const CommandLine& line)
{
    return Doctor(line).exec();
}

} // namespace retort
