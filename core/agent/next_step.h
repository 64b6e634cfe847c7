#pragma once

#include "core/chat/chat_log.h"
#include "core/chat/instructions/instruction_files.h"
#include "core/chat/teams/team.h"
#include "core/sandbox/sandbox_options.h"

namespace retort {

struct Policy {
    enum class Consent { Ask, Automatic, Never };

    Consent consent = Consent::Ask;
    int maxSteps = 25;
    /// What the sandbox can run; unknown until it has started.
    std::optional<QStringList> languages;
    SandboxKind sandbox = SandboxKind::Local;
    qint64 tokenCap = 0;
    std::optional<Team> team;
    bool userIsThere = true;    ///< Whether a team can ask for input or for its next speaker.
    bool isConfined = false;    ///< Retort's own cell then needs no approval.
    bool hasFolder = false;     ///< The user opened one as the workspace.
    bool reviewsOutput = false; ///< Output goes to a model only once the user agrees, and so never without one.
    QList<InstructionFile> instructions; ///< Those of the project that are approved.
};

namespace step {

struct Rest {};
struct AskModel {
    enum class Purpose { Reply, Review, Pick, Summary };

    Purpose purpose = Purpose::Reply;
    QString agent;
    EntryId about = 0; ///< The reply to review, or the last entry to sum up.
    EntryId after = 0; ///< The last entry of the log when the model was asked.

    /// Whether the answer becomes a message of the chat.
    bool isShown() const { return purpose == Purpose::Reply || purpose == Purpose::Review; }
};
struct WaitForUser {
    EntryId proposal = 0;
};
struct Run {
    EntryId proposal = 0;
};
/// Something follows from the log alone: a skipped run, an automatic approval, the end of the turn.
struct Append {
    EntryBody entry;
};

} // namespace step

using Step = std::variant<step::Rest, step::AskModel, step::WaitForUser, step::Run, step::Append>;

/// What to do when nothing is under way. Pure: the same log and policy always give the same step.
Step nextStep(const ChatLog& log, const Policy& policy);

} // namespace retort
