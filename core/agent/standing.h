#pragma once

#include "core/chat/chat_log.h"
#include "core/chat/instructions/instruction_files.h"

// What a model is told in every chat of a user or a project, and the two languages that Retort carries out itself.
namespace retort {

struct PromptInputs;

struct Standing {
    QString own;                  ///< From the user's settings.
    QList<InstructionFile> files; ///< Of the project, and only those in use.
    bool isProject = false;
};

/// For `execute_code`, beside the sandbox's. They stay the same throughout a chat.
QStringList ownLanguagesOffered(const PromptInputs& inputs);

/// For the environment, so that a change becomes a note. `codes` is whether the reader may propose code.
QStringList standingLines(const ChatLog& log, const PromptInputs& inputs, bool codes);

/// Answers a cell that asks for a skill, with the text that the user approved.
RunResult readSkill(const Cell& cell, const QList<InstructionFile>& files);

/// Such as "Change report.py". Empty for code.
QString ownCellTitle(const QString& language, const QString& code);

} // namespace retort
