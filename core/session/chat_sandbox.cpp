#include "core/session/chat_sandbox.h"

#include "core/base/platform/paths.h"
#include "core/chat/sent_log/sent_statements.h"
#include "core/files/protected_folders.h"
#include "core/runtime/languages.h"
#include "core/runtime/mirror_service.h"
#include "core/runtime/services/assist/code_assist.h"
#include "core/runtime/services/databases/database_service.h"
#include "core/runtime/services/input/input_prompts.h"
#include "core/runtime/services/network/network_gate.h"
#include "core/runtime/services/packages/package_service.h"
#include "core/runtime/services/tools/code_check.h"
#include "core/runtime/services/tools/tool_hub.h"
#include "core/runtime/services/tools/tool_service.h"
#include "core/runtime/services/variables/live_variables.h"
#include "core/runtime/services/variables/saving_service.h"

#include <QDir>
#include <QTimer>

namespace retort {
namespace {

constexpr int leastMemoryForWarmUpMiB = 2048;
constexpr int leastRoomForWarmUpMiB = 1024;
constexpr int mostWarmUpsAtOnce = 4;

// Only what a running sandbox cannot take on. Each run brings its own time limit, so that costs no variables.
ChatSettings fixedAtStart(const ChatSettings& settings)
{
    ChatSettings fixed{.sandbox = settings.sandbox,
                       .python = settings.python,
                       .limits = settings.limits,
                       .image = settings.image,
                       .copyFiles = settings.copyFiles,
                       .readOnlyFolders = settings.readOnlyFolders,
                       .allowedFiles = settings.allowedFiles};
    fixed.limits.timeoutSeconds = 0;
    return fixed;
}

} // namespace

Result<SandboxOptions> sandboxOptions(const ChatSettings& settings, const QString& workDir)
{
    SandboxOptions options{.kind = settings.sandbox,
                           .python = settings.python,
                           .workDir = resolvedPath(workDir),
                           .limits = settings.limits,
                           .image = settings.image,
                           .copyFiles = settings.copyFiles};
    if (!options.python.isEmpty() && QFileInfo(options.python).isDir())
        options.python = platform::pythonIn(options.python);
    for (const QString& folder : settings.readOnlyFolders) {
        if (!QFileInfo(folder).isDir())
            return failure(ChatSandbox::tr("%1 is not a folder, so it cannot be shared with the sandbox.").arg(folder));
        // A folder that code can replace with a link could be made to lead anywhere by the next start.
        if (isOrContains(options.workDir, folder) || resolvedPath(folder) != folder)
            return failure(
                ChatSandbox::tr("%1 is in the workspace or behind a link. Grant the folder itself.").arg(folder));
        if (const Result<> allowed = checkMayBeShared(folder); !allowed)
            return failure(allowed.error());
        options.readOnlyFolders << folder;
    }
    return options;
}

ChatSandbox::ChatSandbox(ChatFolders folders, const ChatServices& services)
    : m_folders(std::move(folders)), m_services(services), m_credentials(m_folders.workspace),
      m_databases(m_folders.data, m_folders.workspace,
                  [&services](const DatabaseConnection& each) { return services.keys->forDatabase(each); })
{
    connect(&m_databases, &GrantedDatabases::sending, this, [this](QueryUse use) {
        use.statement = m_credentials.mask().applied(use.statement);
        use.parameters = m_credentials.mask().applied(use.parameters);
        noteStatement(m_folders.own, use);
    });
}

ChatSandbox::~ChatSandbox() = default;

bool ChatSandbox::isReady(const ChatInfo& chat) const
{
    return m_kernel && m_kernel->state() == Kernel::State::Idle && m_startedWith == fixedAtStart(chat.settings) &&
           m_kernel->options().readOnlyFiles == m_readOnlyFiles &&
           (!backendOf(chat.settings.sandbox).cloud || m_kernel->info().remoteId == chat.cloudSandbox);
}

bool ChatSandbox::isSavingVariables() const
{
    return m_kernel && m_saving->isSaving();
}

QFuture<bool> ChatSandbox::variablesSaved() const
{
    return m_kernel ? m_saving->settled() : readyFuture(true);
}

bool ChatSandbox::showsCredentials() const
{
    // A mount goes with the file that it covers, which an editor replaces when it saves.
    const QMap<QString, FileStatus> wanted = m_credentials.toHide(m_startedWith);
    return m_kernel && std::ranges::any_of(wanted.keys(), [&](const QString& path) {
               return !m_hidden.contains(path) || (!m_kernel->info().copiesFiles && m_hidden[path] != wanted[path]);
           });
}

QFuture<Result<SandboxOptions>> ChatSandbox::options(const ChatInfo& chat) const
{
    Result<SandboxOptions> options = sandboxOptions(chat.settings, m_folders.workspace);
    if (options) {
        options->chatPackages = m_folders.packages(options->kind);
        options->readOnlyFiles = m_readOnlyFiles;
        options->keptPackages = m_folders.keptPackages;
    }
    if (!options || !backendOf(options->kind).cloud)
        return readyFuture(options);
    options->cloudId = chat.cloudSandbox;
    return chain(m_services.keys->forCloud(), m_services.keys, [options](const QString& key) mutable {
        options->cloudKey = key;
        return options;
    });
}

void ChatSandbox::start(const ChatInfo& chat)
{
    shutDown();
    begin(chat);
}

void ChatSandbox::startRerun(const ChatInfo& chat, const QStringList& hosts, const QString& copy)
{
    shutDown();
    m_rerunHosts = hosts;
    m_copy = copy;
    ChatInfo fresh = chat;
    fresh.cloudSandbox.clear();
    begin(fresh);
}

void ChatSandbox::answerFrom(const QByteArray& tools, const QList<QueryUse>& queries)
{
    if (!m_kernel)
        return;
    m_tools->answerFrom(tools);
    m_queries->answerFrom(queries);
}

void ChatSandbox::endRerun()
{
    m_rerunHosts.reset();
    if (m_kernel) {
        m_tools->answerFrom(std::nullopt);
        m_queries->answerFrom(std::nullopt);
    }
    if (m_copier)
        m_copier->setWorkDir(resolvedPath(m_folders.workspace));
    applyAccess();
}

void ChatSandbox::applyAccess()
{
    if (!m_kernel)
        return;
    const SandboxAccess access =
        m_rerunHosts ? SandboxAccess{*m_rerunHosts, {}, {.answersHosts = false, .answersTools = false}} : m_access;
    if (m_gate) {
        m_gate->setGrants(access.hosts);
        m_gate->setAsking(access.audience.answersHosts);
    }
    m_prompts->setAsking(access.audience.answersInput);
    m_queries->setAsking(access.audience.answersWrites);
    m_tools->setAsking(access.audience.answersTools);
    m_tools->setGrants(access.tools);
    m_tools->setAllowingAll(access.audience.allTools);
}

void ChatSandbox::begin(const ChatInfo& chat)
{
    m_startedWith = fixedAtStart(chat.settings);
    QObject* owner = m_start.renew();
    const auto searched =
        chain(m_credentials.search(chat), owner, [this, chat](const Result<>&) { return options(chat); });
    whenDone(searched, owner, [this](const Result<SandboxOptions>& options) {
        if (options)
            launch(*options);
        else
            emit failed(options.error());
    });
}

void ChatSandbox::addServices(Kernel& kernel)
{
    const auto add = [&kernel](auto* service) {
        service->setParent(&kernel);
        return service;
    };
    add(new PackageService(kernel));
    m_variables = add(new LiveVariables(kernel));
    connect(m_variables, &LiveVariables::changed, this, &ChatSandbox::variablesChanged);
    const auto secrets = [this, &kernel] {
        return m_credentials.readableSecrets(m_startedWith, !kernel.info().copiesFiles);
    };
    m_saving = add(new SavingService(kernel, VariableStore(m_folders.variables(kernel.options().kind)), secrets));
    m_lack = Lack::All;
    connect(&kernel, &Kernel::workerEnded, this, [this](const QString& language) {
        if (languageOf(language).hasMainVariables() && m_lack == Lack::None)
            m_lack = Lack::Python;
    });
    m_prompts = add(new InputPrompts(kernel));
    connect(m_prompts, &InputPrompts::changed, this, &ChatSandbox::promptChanged);
    m_assist = add(new CodeAssist(kernel));
    m_check = add(new CodeCheck(kernel));
    m_services.tools->keepOutOf(m_folders.workspace);
    m_tools = add(new ToolService(kernel, *m_services.tools));
    connect(m_tools, &ToolService::questionsChanged, this, &ChatSandbox::questionsChanged);
    m_queries = add(new DatabaseService(kernel, m_databases, StoredResults(m_folders.results)));
    connect(m_queries, &DatabaseService::questionChanged, this, &ChatSandbox::questionsChanged);
    if (m_rerunHosts)
        m_queries->answerFrom(QList<QueryUse>());
    else
        m_databases.warmUp();
    if (backendOf(kernel.options().kind).isConfined) {
        m_gate = add(new NetworkGate(kernel, m_services.uplink));
        connect(m_gate, &NetworkGate::questionsChanged, this, &ChatSandbox::questionsChanged);
    }
}

void ChatSandbox::launch(SandboxOptions options)
{
    m_hidden = m_credentials.toHide(m_startedWith);
    options.hiddenFiles = m_hidden.keys();
    const MirrorLimits copyLimits = mirrorLimits(options);
    // A mounted folder cannot be exchanged, so the sandbox gets one of its own, which is kept like the one in use.
    if (!m_copy.isEmpty()) {
        options.hiddenFiles.removeIf([&](const QString& file) { return isOrContains(options.workDir, file); });
        options.workDirSeenAs = options.workDir;
        options.workDir = resolvedPath(m_copy + "-in-sandbox");
        QDir().mkpath(options.workDir);
    }
    m_kernel = std::make_unique<Kernel>(options);
    Kernel* kernel = m_kernel.get();
    if (!m_copy.isEmpty()) {
        m_copier = new MirrorService(resolvedPath(m_copy), copyLimits, kernel);
        kernel->addService(m_copier);
    }
    addServices(*kernel);
    applyAccess();
    // Whoever hears of these may replace the kernel, so they wait until its own call is over, and go with it.
    const auto later = [this, kernel](auto signal) {
        return [this, kernel, signal](const auto&... arguments) {
            QTimer::singleShot(0, this, [=, this, source = QPointer(kernel)] {
                if (!source)
                    return;
                setProgress({});
                (this->*signal)(arguments...);
            });
        };
    };
    connect(kernel, &Kernel::started, this, [tell = later(&ChatSandbox::started)] { tell(); });
    connect(kernel, &Kernel::failedToStart, this,
            [tell = later(&ChatSandbox::failed)](const QString& why) { tell(why); });
    connect(kernel, &Kernel::stateLost, this,
            [tell = later(&ChatSandbox::stateLost)](const QString& why) { tell(why); });
    connect(kernel, &Kernel::finished, this, &ChatSandbox::finished);
    connect(kernel, &Kernel::stateChanged, this, &ChatSandbox::changed);
    connect(kernel, &Kernel::consoleChanged, this, &ChatSandbox::consoleChanged);
    connect(kernel, &Kernel::deadlineNear, this, &ChatSandbox::deadlineNear);
    connect(kernel, &Kernel::progressed, this, &ChatSandbox::setProgress);
    kernel->start();
}

void ChatSandbox::shutDown()
{
    m_start.cancel();
    m_kernel.reset();
    m_warmUpTurn = QSemaphoreReleaser();
    m_rerunHosts.reset();
    m_copy.clear();
    setProgress({});
    emit changed();
}

void ChatSandbox::expectCode(bool expected)
{
    if (!m_kernel)
        return;
    if (expected)
        m_databases.warmUp();
    const SandboxOptions& options = m_kernel->options();
    const bool isPaidFor = backendOf(options.kind).cloud != nullptr;
    // Past the limit the largest process is killed, which may hold another language's variables.
    const qint64 roomMiB = options.limits.memoryMiB - (m_kernel->memoryBytes() >> 20);
    const bool hasRoom = options.limits.memoryMiB >= leastMemoryForWarmUpMiB && roomMiB >= leastRoomForWarmUpMiB;
    // In a crowd of chats, such as a server's, the imports would take the processors from the cells.
    static QSemaphore turns(mostWarmUpsAtOnce);
    if (!expected || isPaidFor || !hasRoom)
        m_warmUpTurn = QSemaphoreReleaser();
    else if (!warmsUp() && turns.tryAcquire())
        m_warmUpTurn = QSemaphoreReleaser(turns);
    m_kernel->setWarm(warmsUp());
}

void ChatSandbox::setProgress(const QString& text)
{
    if (std::exchange(m_progress, text) != text)
        emit progressed();
}

void ChatSandbox::setAccess(const SandboxAccess& access)
{
    m_access = access;
    applyAccess();
}

bool ChatSandbox::waitsForUser() const
{
    return m_kernel &&
           (!questions().isEmpty() || !m_tools->questions().isEmpty() || m_prompts->prompt() || m_queries->question());
}

void ChatSandbox::grantForNextRun(const QStringList& grants)
{
    if (m_gate && !m_rerunHosts)
        m_gate->grantForNextRun(grants);
}

QStringList ChatSandbox::questions() const
{
    return m_gate ? m_gate->questions() : QStringList();
}

void ChatSandbox::answer(const QString& address, bool allow)
{
    if (m_gate)
        m_gate->answer(address, allow);
}

QList<Contact> ChatSandbox::takeContacts()
{
    return m_gate ? m_gate->takeContacts() : QList<Contact>();
}

} // namespace retort
