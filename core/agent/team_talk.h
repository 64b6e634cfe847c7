#pragma once

#include "core/chat/chat_log.h"
#include "core/chat/teams/team.h"

// How what a team's agents say is read.
namespace retort {

enum class Verdict { Approve, Revise, Unclear };

Verdict verdictIn(const QString& review);
/// The review without the word that gives its verdict.
QString reasonsIn(const QString& review);

/// As AutoGen and PraisonAI have it: the word anywhere, or at the very end in any case.
bool hasTerminationWord(const QString& text, const Team& team);
/// Trimmed. A longer word that holds it stays whole.
QString withoutTerminationWord(QString text, const Team& team);

/// The agents that take turns.
QList<Agent> speakersOf(const Team& team);
/// Null when the team has none of that name.
const Agent* agentNamed(const Team& team, const QString& name);
/// The first speaker when `name` is not one.
QString speakerAfter(const Team& team, const QString& name);
/// The one speaker that an admin's answer names; else empty.
QString speakerNamedIn(const QString& answer, const Team& team);

/// Who was last given the floor since the user spoke; else null.
const Entry* latestHandover(const ChatLog& log);
/// The message that opened the team's current task; else null.
const Entry* currentTask(const ChatLog& log);

} // namespace retort
