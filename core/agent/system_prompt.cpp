#include "core/agent/system_prompt.h"

#include "core/agent/database_lines.h"
#include "core/agent/team_talk.h"
#include "core/base/text.h"
#include "core/runtime/languages.h"
#include "core/runtime/services/tools/code_check.h"

#include <QFile>
#include <QRegularExpression>

namespace retort {
namespace {

/// In one pass, so that a value which itself holds {braces} stays as it is.
QString prompt(const QString& name, const QHash<QString, QString>& values = {})
{
    QFile file(":/prompts/" + name + ".md");
    if (!file.open(QIODevice::ReadOnly))
        qFatal("The prompt %s is not built in", qPrintable(name));
    static const QRegularExpression blank(R"(\{(\w+)\})");
    const QString form = QString::fromUtf8(file.readAll()).trimmed();
    QString text;
    qsizetype done = 0;
    for (const QRegularExpressionMatch& match : blank.globalMatch(form)) {
        text += form.sliced(done, match.capturedStart() - done) + values.value(match.captured(1));
        done = match.capturedEnd();
    }
    return text + form.sliced(done);
}

bool isInUse(const Language& language, const ChatLog& log, const PromptInputs& inputs, const Agent* agent)
{
    const QRegularExpression word(
        QString(R"((?<!\w)(?:%1|%2)(?!\w))").arg(QRegularExpression::escape(language.name), language.id),
        QRegularExpression::CaseInsensitiveOption);
    const auto namesIt = [&](const QString& text) { return text.contains(word); };
    if ((language.runsInMain && !inputs.databases.isEmpty()) || namesIt(inputs.instructions) ||
        (agent && namesIt(agent->instructions)))
        return true;
    const auto isInIt = [&](const Attachment& attachment) {
        return languageForEnding(attachment.file.path.section('.', -1)) == &language;
    };
    return std::ranges::any_of(log.entries(), [&](const Entry& entry) {
        if (const auto* message = entry.as<UserMessage>())
            return namesIt(message->text) || std::ranges::any_of(message->attachments, isInIt);
        return entry.as<Proposal>() && entry.as<Proposal>()->language == language.id;
    });
}

/// Without those that only Retort uses, and with a version only where code is written differently for it.
QString listPackages(QMap<QString, QString> packages)
{
    static const QStringList own{"chardet", "cloudpickle", "ipython", "jedi", "jupyter-client", "pip", "ziamath"};
    static const QStringList versioned{"altair", "duckdb",       "matplotlib", "numpy",  "pandas",
                                       "plotly", "scikit-learn", "scipy",      "seaborn"};
    packages.removeIf([](QMap<QString, QString>::iterator each) { return own.contains(each.key()); });
    for (const auto& [name, version] : packages.asKeyValueRange())
        version = versioned.contains(name) ? version.section('.', 0, 1) : QString();
    return listVersions(packages);
}

QString describeSandbox(const ChatLog& log, const PromptInputs& inputs, const Agent* agent, const KernelInfo& sandbox)
{
    const ChatSettings& settings = inputs.settings;
    const bool hasFolders = !sandbox.copiesFiles && !settings.readOnlyFolders.isEmpty();
    QString guidance;
    for (const Language& language : languages()) {
        if (sandbox.languages.contains(language.id) && !language.guidance.isEmpty() &&
            isInUse(language, log, inputs, agent))
            guidance += "\n- " + language.guidance;
    }
    return prompt("environment",
                  {{"seconds", QString::number(settings.limits.timeoutSeconds)},
                   {"memory", QString::number(settings.limits.memoryMiB)},
                   {"network", prompt(sandbox.network ? "network_on" : "network_gated")},
                   {"languages", listVersions(sandbox.languages)},
                   {"guidance", guidance},
                   {"packages", sandbox.packages.isEmpty() ? "none" : listPackages(sandbox.packages)},
                   {"folders", hasFolders ? " You may also read " + settings.readOnlyFolders.join(", ") + '.' : ""},
                   {"sight", inputs.seesPictures ? "You see the latest ones too." : "You do not see them."}});
}

/// The outline takes about a twentieth of the window, and always has the top folder.
QStringList describeProject(const PromptInputs& inputs)
{
    qsizetype room = std::min(inputs.windowTokens / 7, 5000);
    QStringList lines{prompt("project")};
    for (const QString& folder : inputs.projectOutline) {
        if (room -= folder.size(); room < 0 && lines.size() > 1)
            break;
        lines << "  - " + folder;
    }
    return lines;
}

QString partIn(const Team& team, const Agent& agent)
{
    QStringList members;
    for (const Agent& member : agent.part == Agent::Part::Picks ? speakersOf(team) : team.agents)
        members << "- " + member.name + (member.description.isEmpty() ? QString() : ": " + member.description);
    const QHash<QString, QString> values{{"members", members.join('\n')}, {"word", team.terminationWord}};
    if (agent.part == Agent::Part::Reviews)
        return prompt("team_reviewer", values);
    if (agent.part == Agent::Part::Picks)
        return prompt("team_admin", values);
    if (!team.tasks.isEmpty())
        return prompt("team_task", values);
    const bool needsWord = speakersOf(team).size() > 1 && !team.terminationWord.isEmpty();
    return prompt("team_speaker", values) + (needsWord ? "\n" + prompt("team_end", values) : QString());
}

} // namespace

QStringList environmentLines(const ChatLog& log, const PromptInputs& inputs, const Agent* agent)
{
    QStringList lines{"- Today is " + inputs.today.toString(Qt::ISODate) + '.'};
    if (inputs.sandbox && (!agent || agent->part != Agent::Part::Picks))
        lines += describeSandbox(log, inputs, agent, *inputs.sandbox).split('\n');
    if (inputs.sandbox && !inputs.databases.isEmpty() && (!agent || agent->part != Agent::Part::Picks))
        lines += databaseLines(inputs) + prompt("databases", {{"name", inputs.databases.first().name}}).split('\n');
    if (inputs.sandbox && !inputs.projectOutline.isEmpty() && (!agent || agent->part != Agent::Part::Picks))
        lines += describeProject(inputs);
    if (inputs.sandbox && inputs.settings.sharing == DataSharing::NamesAndTypes)
        lines << prompt("names_only");
    if (!agent || agent->part != Agent::Part::Picks)
        lines += standingLines(log, inputs, !agent || agent->part == Agent::Part::Codes);
    return lines;
}

QString systemPrompt(const PromptInputs& inputs, const Agent* agent, const QStringList& environment)
{
    const ChatSettings& settings = inputs.settings;
    const bool codes = !agent || agent->part == Agent::Part::Codes;
    const QHash<QString, QString> values{{"name", agent ? agent->name + ", an agent" : "the assistant"},
                                         {"how", prompt(modeNames.nameOf(settings.mode))}};
    QStringList parts{prompt(!codes           ? "no_code"
                             : inputs.sandbox ? "system"
                                              : "no_runs",
                             values),
                      "Environment:\n" + environment.join('\n')};
    if (inputs.sandbox && (!agent || agent->part != Agent::Part::Picks))
        parts << inputs.mcpTools;
    if (inputs.sandbox && isChecked(settings.allowList, settings.sandbox))
        parts << describeForModel(settings.allowList);
    if (inputs.sandbox && codes)
        parts << prompt("rules");
    if (agent && settings.team)
        parts << partIn(*settings.team, *agent) << agent->instructions;
    parts << inputs.instructions;
    parts.removeAll(QString());
    return parts.join("\n\n");
}

QString summaryPrompt(int windowTokens)
{
    return prompt("summary", {{"words", QString::number(std::clamp(windowTokens / 60, 40, 800))}});
}

} // namespace retort
