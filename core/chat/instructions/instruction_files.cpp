#include "core/chat/instructions/instruction_files.h"

#include "core/base/json.h"
#include "core/base/text.h"
#include "core/chat/teams/yaml_tree.h"
#include "core/files/content.h"
#include "core/files/edits/text_file.h"
#include "core/files/protected_folders.h"
#include "core/files/snapshot.h"

#include <QRegularExpression>

namespace retort {
namespace {

const QString skillsFolder = ".agents/skills";
constexpr qsizetype mostSkills = 100;
constexpr qsizetype mostSkillFolders = 2000;
constexpr qsizetype longestSkillName = 64;
// Twice what the specification allows, since published skills pass that.
constexpr qsizetype longestSkillDescription = 2048;

struct InstructionWords {
    Q_DECLARE_TR_FUNCTIONS(retort::InstructionFile)
};

/// Checks the front matter against the specification.
Result<QString> descriptionOfSkill(const QString& text, const QString& folder)
{
    static const QRegularExpression frontMatter(R"(\A---[ \t]*+(\n(?:(?!---[ \t]*+(?:\n|\z)).*+\n)*+)---)");
    static const QRegularExpression soundName(R"(\A[\p{Ll}\p{Lo}\p{Nd}]++(?:-[\p{Ll}\p{Lo}\p{Nd}]++)*+\z)");
    if (!folder.contains(soundName) || folder.size() > longestSkillName) {
        return failure(InstructionWords::tr("A skill's name has up to %1 small letters, digits and single hyphens.")
                           .arg(longestSkillName));
    }
    const QRegularExpressionMatch found = frontMatter.match(text);
    if (!found.hasMatch())
        return failure(InstructionWords::tr("It must begin with a name and a description between two lines of ---."));
    const auto fields = parseYaml(found.captured(1).toUtf8());
    if (!fields)
        return failure(InstructionWords::tr("Line %1: %2").arg(fields.error().line).arg(fields.error().cause));
    if ((*fields)["name"].text.normalized(QString::NormalizationForm_KC) !=
        folder.normalized(QString::NormalizationForm_KC))
        return failure(InstructionWords::tr("Its name must be that of its folder, %1.").arg(folder));
    const QString description = (*fields)["description"].text.simplified();
    if (description.isEmpty() || description.size() > longestSkillDescription)
        return failure(
            InstructionWords::tr("It needs a description of up to %L1 characters.").arg(longestSkillDescription));
    // YAML can spell out characters that the reviewer would not see as such.
    return revealHidden(description);
}

} // namespace

QString InstructionFile::describeState() const
{
    if (!problem.isEmpty())
        return problem;
    switch (state) {
    case State::New:
        return InstructionWords::tr("Not approved yet");
    case State::Changed:
        return InstructionWords::tr("Changed since you last saw it");
    case State::Approved:
        return InstructionWords::tr("Approved");
    case State::TurnedDown:
        break;
    }
    return InstructionWords::tr("Not used");
}

InstructionFile InstructionFile::of(const QString& path, const QByteArray& bytes)
{
    const DecodedText decoded = decodeText(bytes);
    InstructionFile file{.path = path,
                         .text = withUnixLineEnds(decoded.text),
                         .hash = hashOf(path.toUtf8() + '\n' + bytes),
                         .skill = path.section('/', 2, -2)};
    if (bytes.size() > largestInstructionFile) {
        file.problem = InstructionWords::tr("It is larger than %L1 KiB.").arg(largestInstructionFile >> 10);
    } else if (!decoded.isSound) {
        file.problem = InstructionWords::tr("It is not UTF-8 text. Save it as UTF-8.");
    } else if (path != agentsFileName) {
        const Result<QString> description = descriptionOfSkill(file.text, file.skill);
        file.description = description.value_or(QString());
        file.problem = description.error_or(QString());
    }
    return file;
}

QString skillPath(const QString& name)
{
    return skillsFolder + '/' + name + "/SKILL.md";
}

QString skillText(const QString& name, const QString& description, const QString& body)
{
    // A JSON string is one in YAML too.
    return "---\nname: " + name + "\ndescription: " + QString::fromUtf8(Json(description.simplified()).dump()) +
           "\n---\n\n" + body.trimmed() + '\n';
}

QList<InstructionFile> readInstructionFiles(const QString& project)
{
    const Result<FolderHandle> root = FolderHandle::open(resolvedPath(project));
    if (!root)
        return {};
    QList<InstructionFile> files;
    const auto add = [&](const QString& path) {
        const auto read = readIfThere(*root, path, largestInstructionFile);
        if (!read)
            files.append({.path = path, .problem = InstructionWords::tr("It cannot be read: %1.").arg(read.error())});
        else if (*read && !(*read)->bytes.trimmed().isEmpty())
            files << InstructionFile::of(path, (*read)->bytes);
    };
    add(agentsFileName);

    const Result<FolderHandle> skills = root->folder(namesInPath(skillsFolder));
    if (!skills) {
        // This names a link that is in the way.
        add(skillsFolder);
        return files;
    }
    const qsizetype limit = files.size() + mostSkills;
    QByteArrayList names = skills->names(mostSkillFolders).value_or(QByteArrayList());
    std::ranges::sort(names);
    for (const QByteArray& name : std::as_const(names)) {
        if (skills->status(name).value_or(FileStatus()).kind != FileStatus::Kind::File)
            add(skillPath(nameAsText(name)));
        if (files.size() > limit) {
            files.last().problem =
                InstructionWords::tr("Only the first %1 skills are used, so neither this nor any later one.")
                    .arg(mostSkills);
            break;
        }
    }
    return files;
}

} // namespace retort
