#include "app/command_line.h"

#include "app/commands.h"
#include "app/help_text.h"
#include "app/shared_options.h"
#include "core/files/protected_folders.h"
#include "core/runtime/services/network/grants.h"
#include "core/sandbox/backend.h"

#include <QDir>
#include <QFileInfo>
#include <QStandardPaths>

namespace retort {
namespace {

// Stored chats are continued from other folders, so a relative path would change its meaning.
QString programPath(const QString& name)
{
    const QString onPath = QFileInfo(name).fileName() != name ? QString() : QStandardPaths::findExecutable(name);
    return onPath.isEmpty() ? QFileInfo(name).absoluteFilePath() : onPath;
}

} // namespace

Result<> CommandLine::parse(const QStringList& arguments)
{
    // An option may stand before the command's name, so the parser must know those of every command.
    const QList<Command> all = commands();
    QSet<QString> known;
    for (const Command& command : all) {
        for (const Option& option : command.options) {
            if (known.contains(option.name))
                continue;
            known << option.name;
            m_parser.addOption(
                {option.name == "help" ? QStringList{"help", "h"} : QStringList{option.name}, {}, option.valueName});
        }
    }
    if (!m_parser.parse(arguments))
        return failure(m_parser.errorText());

    m_operands = m_parser.positionalArguments();
    const QString first = m_operands.value(0);
    const bool beginsCommand =
        !first.isEmpty() && std::ranges::any_of(all, [&](const Command& command) { return command.isUnder(first); });
    m_command = all.first();
    for (const Command& command : all) {
        const QStringList words = command.name.split(' ', Qt::SkipEmptyParts);
        if (!words.isEmpty() && m_operands.mid(0, words.size()) == words) {
            m_command = command;
            m_operands.remove(0, words.size());
            break;
        }
    }
    const bool isWindow = m_command.name.isEmpty();
    if (has("help") || has("version")) {
        m_operands = {isWindow && beginsCommand ? first : m_command.name};
        m_command = helpCommand();
        return {};
    }
    if (isWindow && beginsCommand)
        return failure(usageText(first).trimmed());
    for (const QString& operand : std::as_const(m_operands)) {
        if (isWindow && !QFileInfo::exists(operand))
            return failure(tr("“%1” is neither a command nor a file.").arg(operand));
    }
    return checkOptionsBelong(all).and_then([this] { return checkSharedOptions(); });
}

Result<> CommandLine::checkOptionsBelong(const QList<Command>& all) const
{
    const QList<Option> accepted = m_command.options + SharedOptions::all();
    for (const QString& name : m_parser.optionNames()) {
        if (std::ranges::contains(accepted, name, &Option::name))
            continue;
        QStringList owners;
        for (const Command& command : all) {
            if (std::ranges::contains(command.options, name, &Option::name))
                owners << "retort " + command.name;
        }
        return failure(tr("--%1 does not go with this command. It is for: %2.").arg(name, owners.join(", ")));
    }
    return {};
}

Result<> CommandLine::checkSharedOptions()
{
    if (has("validate") && has("no-validate"))
        return failure(tr("--validate does not go with --no-validate."));
    for (const QString& host : m_parser.values("allow-host")) {
        const Result<QString> grant = normalizeGrant(host);
        if (!grant)
            return failure(grant.error());
        m_grants << *grant;
    }
    for (const QString& folder : m_parser.values("read-only")) {
        if (!QFileInfo(folder).isDir())
            return failure(tr("--read-only takes a folder, and %1 is none.").arg(folder));
        if (Result<> allowed = checkMayBeShared(resolvedPath(folder)); !allowed)
            return allowed;
    }
    return applyTo({}).transform([](const ChatSettings&) {});
}

Result<ChatSettings> CommandLine::applyTo(ChatSettings settings) const
{
    QStringList mistakes;
    const auto readNumber = [&](const QString& option, int& number, Range range) {
        if (!has(option))
            return;
        if (const Result<int> given = wholeNumber("--" + option, value(option), range))
            number = *given;
        else
            mistakes << given.error();
    };
    const auto readChoice = [&](const QString& option, auto& choice, const auto& choices) {
        if (!has(option))
            return;
        if (const auto chosen = choices.valueOf(value(option)))
            choice = *chosen;
        else
            mistakes << notAChoice(option, choices.names, value(option));
    };

    readNumber("timeout", settings.limits.timeoutSeconds, timeoutRange);
    readNumber("memory", settings.limits.memoryMiB, memoryRange);
    readNumber("max-steps", settings.maxSteps, stepRange);
    readNumber("context-tokens", settings.contextTokens, contextRange);
    readNumber("token-cap", settings.tokenCap, tokenCapRange);
    readNumber("last-messages", settings.lastMessages, bufferRange);
    if (has("validate") || has("no-validate"))
        settings.allowList.use = has("validate") ? AllowList::Use::Always : AllowList::Use::Never;
    if (has("names-only"))
        settings.sharing = DataSharing::NamesAndTypes;
    const SandboxKind former = settings.sandbox;
    readChoice("sandbox", settings.sandbox, backendNames());
    if (has("image") || settings.sandbox != former)
        settings.image = value("image");
    settings.copyFiles = settings.copyFiles || has("copy-files");
    for (const QString& folder : m_parser.values("read-only"))
        settings.readOnlyFolders << resolvedPath(folder);
    settings.readOnlyFolders.removeDuplicates();
    for (const QString& file : m_parser.values("allow-file")) {
        const QString inWorkspace = QDir(value("work-dir")).filePath(file);
        const QString path = resolvedPath(QFileInfo(inWorkspace).isFile() ? inWorkspace : file);
        if (!QFileInfo(path).isFile())
            mistakes << tr("--allow-file takes a file, and %1 is none.").arg(file);
        else if (!settings.allowedFiles.contains(path))
            settings.allowedFiles << path;
    }
    readChoice("mode", settings.mode, modeNames);
    if (has("python"))
        settings.python = programPath(value("python"));

    const bool namesWeights = value("model").endsWith(".gguf", Qt::CaseInsensitive) && !has("base-url");
    if (has("provider") || has("base-url") || namesWeights) {
        settings.model = ModelOptions{namesWeights ? Provider::Local : Provider::OpenAi, value("base-url")};
        readChoice("provider", settings.model->provider, providerNames);
    }
    Effort effort = Effort::Default;
    readChoice("effort", effort, effortNames);
    if (settings.model && settings.model->provider == Provider::Local && effort != Effort::Default)
        mistakes << tr("--effort is for model servers. The built-in model has no levels of effort.");
    if (settings.model)
        settings.model = withModelOptions(*settings.model);
    if (!mistakes.isEmpty())
        return failure(mistakes.join('\n'));
    return settings;
}

ModelOptions CommandLine::withModelOptions(ModelOptions options) const
{
    if (has("model")) {
        const QFileInfo weights(value("model"));
        const bool isFile = options.provider == Provider::Local && weights.isFile();
        options.model = isFile ? weights.absoluteFilePath() : value("model");
    }
    options.effort = effortNames.valueOf(value("effort")).value_or(options.effort);
    if (has("anthropic-workspace"))
        options.anthropicWorkspace = value("anthropic-workspace");
    return options;
}

Result<int> CommandLine::wholeNumber(const QString& name, const QString& text, Range range)
{
    bool isNumber = false;
    const int number = text.toInt(&isNumber);
    if (isNumber && number >= range.least && number <= range.most)
        return number;
    return failure(tr("%1 takes a whole number from %2 to %3, not “%4”.")
                       .arg(name, QString::number(range.least), QString::number(range.most), text));
}

QString CommandLine::notAChoice(const QString& option, const QStringList& choices, const QString& given)
{
    return tr("--%1 takes one of %2, not “%3”.").arg(option, choices.join(", "), given);
}

} // namespace retort
