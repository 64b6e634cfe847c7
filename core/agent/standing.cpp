#include "core/agent/standing.h"

#include "core/agent/briefing.h"
#include "core/base/text.h"
#include "core/files/edits/edit_blocks.h"
#include "core/runtime/languages.h"
#include "core/runtime/terminal_parser.h"

#include <QRegularExpression>

namespace retort {
namespace {

struct StandingWords {
    Q_DECLARE_TR_FUNCTIONS(retort::Standing)
};

const QString skillsHeading = "- The project's skills";

// Nothing but checked Python runs then.
bool offersEdits(const PromptInputs& inputs)
{
    return inputs.sandbox && inputs.settings.allowList.use != AllowList::Use::Always;
}

/// A small model is misled by what it has no use for.
bool hasFilesToEdit(const ChatLog& log)
{
    static const QRegularExpression written(R"(\.(?:py|r|sql|sh|md|qmd|rmd|tex|html|ya?ml|toml)\z)",
                                            QRegularExpression::CaseInsensitiveOption);
    const auto isAttachedText = [](const Attachment& each) {
        return !each.firstLines.isEmpty() && each.profile.isEmpty();
    };
    const auto isWritten = [](const auto& each) { return each.file.path.contains(written); };
    return std::ranges::any_of(log.entries(), [&](const Entry& entry) {
        if (const auto* message = entry.as<UserMessage>())
            return std::ranges::any_of(message->attachments, isAttachedText) ||
                   std::ranges::any_of(message->attachments, isWritten);
        return entry.as<RunResult>() && std::ranges::any_of(entry.as<RunResult>()->files, isWritten);
    });
}

bool wasTold(const ChatLog& log, const QString& heading)
{
    return std::ranges::any_of(log.entries(), [&](const Entry& entry) {
        return entry.as<Reply>() && std::ranges::any_of(entry.as<Reply>()->told.environment,
                                                        [&](const QString& line) { return line.startsWith(heading); });
    });
}

QString skillNamedBy(const QString& code)
{
    static const QRegularExpression quotes(R"(["'`])");
    return code.left(100).remove(quotes).simplified();
}

} // namespace

QStringList ownLanguagesOffered(const PromptInputs& inputs)
{
    QStringList ids;
    if (offersEdits(inputs))
        ids << ownLanguage(Language::Role::Edit).id;
    if (inputs.standing.isProject)
        ids << ownLanguage(Language::Role::Skill).id;
    return ids;
}

QStringList standingLines(const ChatLog& log, const PromptInputs& inputs, bool codes)
{
    const Standing& standing = inputs.standing;
    QStringList lines;
    if (codes && offersEdits(inputs) && (standing.isProject || hasFilesToEdit(log)))
        lines << "- " + ownLanguage(Language::Role::Edit).guidance;

    const auto add = [&](const QString& heading, const QString& use, const QString& text) {
        if (!text.trimmed().isEmpty())
            lines << heading + ", in place of any before. " + use + '\n' + fenced(text.trimmed());
        else if (wasTold(log, heading))
            lines << heading + " that you were given before no longer hold.";
    };
    QString project;
    QStringList skills;
    for (const InstructionFile& file : standing.files) {
        if (file.skill.isEmpty())
            project = file.text;
        else if (codes && inputs.sandbox)
            skills << file.skill + ": " + file.description;
    }
    add(ownInstructionsHeading, "Follow them:", standing.own);
    add(projectInstructionsHeading, "They are from AGENTS.md, and the user approved them. Follow them:", project);
    add(skillsHeading, ownLanguage(Language::Role::Skill).guidance, skills.join('\n'));
    return lines;
}

RunResult readSkill(const Cell& cell, const QList<InstructionFile>& files)
{
    const QString name = skillNamedBy(cell.code());
    QStringList names;
    for (const InstructionFile& file : files) {
        if (file.skill.isEmpty())
            continue;
        names << file.skill;
        if (file.skill != name)
            continue;
        const QList<OutputItem> items{
            {.isPrinted = true, .text = terminalText(file.text.toUtf8(), largestInstructionFile)}};
        return {.proposal = cell.id, .output = {.out = file.text, .console = consoleOf(items), .items = items}};
    }
    const QString known = names.isEmpty() ? QString() : StandingWords::tr("The skills are: %1.").arg(names.join(", "));
    const QString error = StandingWords::tr("No approved skill is named “%1”.").arg(name) + ' ' + known;
    return {.proposal = cell.id, .output = {.status = RunStatus::Error, .error = error.trimmed()}};
}

QString ownCellTitle(const QString& language, const QString& code)
{
    const Language::Role role = languageOf(language).role;
    if (role == Language::Role::Code)
        return {};
    if (role == Language::Role::Skill)
        return StandingWords::tr("Read the skill %1").arg(revealHidden(skillNamedBy(code)));
    const QStringList paths = editedPaths(code);
    if (paths.size() > 2)
        return StandingWords::tr("Change %n file(s)", nullptr, int(paths.size()));
    return paths.isEmpty() ? StandingWords::tr("Change a file") : StandingWords::tr("Change %1").arg(paths.join(", "));
}

} // namespace retort
