#pragma once

#include "core/base/result.h"

#include <QList>

// The instructions that a project keeps for models: AGENTS.md, and Agent Skills (https://agentskills.io).
namespace retort {

inline constexpr QLatin1StringView agentsFileName("AGENTS.md");
inline constexpr qint64 largestInstructionFile = 256 << 10;

// How the lines of a model's environment begin that hold instructions.
inline constexpr QLatin1StringView ownInstructionsHeading("- The user's standing instructions");
inline constexpr QLatin1StringView projectInstructionsHeading("- The project's instructions");

struct InstructionFile {
    enum class State { New, Changed, Approved, TurnedDown };

    QString path;
    QString text;
    QString hash;        ///< Of its path and its bytes.
    QString skill;       ///< Its name; empty for AGENTS.md.
    QString description; ///< Of a skill.
    QString problem;     ///< Why it cannot be used, as a sentence.
    State state = State::New;

    bool awaitsApproval() const { return problem.isEmpty() && (state == State::New || state == State::Changed); }
    bool isInUse() const { return problem.isEmpty() && state == State::Approved; }
    /// Its problem, or a few words on its state.
    QString describeState() const;

    /// As a file with these bytes would be read.
    static InstructionFile of(const QString& path, const QByteArray& bytes);

    bool operator==(const InstructionFile&) const = default;
};

QString skillPath(const QString& name);
/// The text of a SKILL.md.
QString skillText(const QString& name, const QString& description, const QString& body);

/// AGENTS.md first, and then the skills by name, all as New. Blocks, and follows no link.
QList<InstructionFile> readInstructionFiles(const QString& project);

} // namespace retort
