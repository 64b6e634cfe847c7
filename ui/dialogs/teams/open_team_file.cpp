#include "ui/dialogs/teams/open_team_file.h"

#include "core/base/async.h"
#include "core/base/text.h"
#include "core/engine/engine.h"
#include "core/sandbox/backend.h"
#include "core/session/team_start.h"
#include "ui/kit/banner.h"
#include "ui/kit/dialogs.h"
#include "ui/kit/parts.h"

#include <QBoxLayout>
#include <QDialog>
#include <QPlainTextEdit>
#include <QtConcurrentRun>

namespace retort {
namespace {

/// The one question before a team file starts.
class TeamFileQuestion : public QDialog {
    Q_DECLARE_TR_FUNCTIONS(TeamFileQuestion)

public:
    TeamFileQuestion(Engine& engine, ChatSettings usual, TeamFile file, QWidget* parent,
                     std::function<void(ChatSession&)> show)
        : QDialog(parent), m_engine(engine), m_usual(std::move(usual)), m_file(std::move(file)),
          m_show(std::move(show)), m_status(new Banner), m_allow(new Button(tr("Allow"))),
          m_review(new Button(m_file.team.runsCode ? tr("Review each run") : tr("Start"), Look::Primary))
    {
        setWindowTitle(tr("Open a team file"));
        layOut();
        connect(m_allow, &Button::clicked, this, [this] { start(Approval::AutomaticWhileConfined); });
        connect(m_review, &Button::clicked, this, [this] { start(Approval::AskFirst); });
        if (m_file.wantsDocker)
            askDocker();
        else
            settleSandbox({});
    }

private:
    /// The file's own words go in boxes that scroll, so that they cannot push the requests out of sight.
    static QWidget* textBox(const QString& name, const QString& text)
    {
        auto* box = new QPlainTextEdit(revealHidden(clipMiddle(text, maxTeamText)));
        box->setReadOnly(true);
        box->setTabChangesFocus(true);
        box->setAccessibleName(name);
        const int lines = std::clamp(lineCount(text) + int(text.size() / 80), 2, 5);
        box->setFixedHeight(box->fontMetrics().lineSpacing() * lines + theme::space::large);
        return holding(column({mutedLabel(name), box}, theme::space::small));
    }

    void layOut()
    {
        auto* title = new ElidedLabel;
        title->setText(revealHidden(QFileInfo(m_file.path).fileName()));
        title->setFont(theme::titleFont());
        QList<QWidget*> parts{title};
        QStringList requests = describeRequests(m_file).split('\n');
        for (QString& request : requests)
            request = request.size() > 300 ? request.first(150) + "…" + request.last(150) : request;
        QLabel* summary = plainLabel(requests.join('\n'));
        summary->setWordWrap(true);
        parts << summary;

        QStringList tasks;
        for (const TeamTask& task : std::as_const(m_file.team.tasks))
            tasks << QString("%1. %2: %3").arg(QString::number(tasks.size() + 1), task.agent, task.description);
        if (!tasks.isEmpty() || !m_file.topic.isEmpty())
            parts << (tasks.isEmpty() ? textBox(tr("Topic"), m_file.topic) : textBox(tr("Tasks"), tasks.join('\n')));
        if (!m_file.warnings.isEmpty())
            parts << textBox(tr("Warnings"), m_file.warnings.join('\n'));

        auto* cancel = new Button(tr("Cancel"));
        connect(cancel, &Button::clicked, this, &QDialog::reject);
        m_allow->setTip(tr("Code runs without asking, but only in a sandbox."));
        setLayout(column(parts + QList<QWidget*>{m_status, nullptr, holding(row({nullptr, cancel, m_allow, m_review}))},
                         theme::space::large));
        layout()->setContentsMargins(theme::space::page, theme::space::page, theme::space::page, theme::space::large);
        m_allow->setVisible(mayRunUnreviewed(m_file.team));
        m_review->setDefault(true);
        m_review->setFocus();
        resize(680, layout()->totalHeightForWidth(680));
    }

    void askDocker()
    {
        m_allow->setEnabled(false);
        m_review->setEnabled(false);
        m_status->present(tr("Checking that Docker answers…"), theme::Tone::Neutral);
        whenDone(checkDockerFor(m_file, this), this, [this](const Result<>& docker) {
            m_allow->setEnabled(true);
            m_review->setEnabled(true);
            m_status->clear();
            settleSandbox(docker);
        });
    }

    /// `docker` has no fault if the file does not want it.
    void settleSandbox(const Result<>& docker)
    {
        m_sandbox = sandboxForTeam(m_file, docker.has_value(), m_usual.sandbox);
        if (m_file.wantsDocker && docker)
            return;
        if (!backendOf(SandboxKind::Local).exists()) {
            if (!m_file.team.runsCode)
                return;
            const SandboxBackend& backend = backendOf(m_sandbox);
            const QString place = backend.exists()
                                      ? tr("The code will run in the sandbox that you chose for new chats: %1.")
                                            .arg(backend.words().title)
                                      : tr("No code runs until you choose a sandbox in the chat.");
            m_status->present((docker.error_or(QString()) + '\n' + place).trimmed());
        } else if (!docker) {
            m_status->present(docker.error() + '\n' + tr("The code can run in the local sandbox instead."));
            m_allow->setLabel(tr("Allow in the local sandbox"));
            m_review->setLabel(tr("Review each run in the local sandbox"));
        }
        resize(width(), layout()->totalHeightForWidth(width()));
    }

    void start(Approval approval)
    {
        const ChatSettings settings = settingsForTeam(m_usual, m_file.team, m_sandbox, approval);
        ChatSession* chat = m_engine.chats().create(settings, m_file.workDir);
        if (const Result<> opened = chat->openWorkspace(); !opened) {
            m_engine.chats().release(QString(chat->info().id));
            m_status->present(opened.error(), theme::Tone::Bad);
            return;
        }
        accept();
        m_show(*chat);
        startTeam(*chat, m_file);
    }

    Engine& m_engine;
    ChatSettings m_usual;
    TeamFile m_file;
    SandboxKind m_sandbox = SandboxKind::Local;
    std::function<void(ChatSession&)> m_show;
    Banner* m_status;
    Button* m_allow;
    Button* m_review;
};

} // namespace

void openTeamFile(Engine& engine, const ChatSettings& usual, const QString& path, QWidget* parent,
                  const std::function<void(ChatSession&)>& show)
{
    whenDone(QtConcurrent::run([path] { return readTeamFile(path); }), parent,
             [&engine, usual, parent, show](const Result<TeamFile>& file) {
                 if (!file) {
                     showMessage(parent, file.error());
                     return;
                 }
                 auto* question = new TeamFileQuestion(engine, usual, *file, parent, show);
                 question->setAttribute(Qt::WA_DeleteOnClose);
                 question->open();
             });
}

} // namespace retort
