#pragma once

#include "core/files/file_version.h"
#include "core/model/conversation.h"
#include "core/runtime/run.h"
#include "core/runtime/services/databases/query_use.h"
#include "core/runtime/services/network/contact.h"
#include "core/runtime/services/tools/tool_use.h"

#include <QDateTime>

#include <variant>

namespace retort {

/// Counts from 1 within a chat; 0 is none.
using EntryId = qint64;

struct Attachment {
    FileVersion file;
    QString firstLines; ///< What the model is shown of a text file.
    JsonObject profile; ///< Of a data file, which the model is shown in place of its first lines.
    QString realName;   ///< Of a file that lies under another's name, because earlier code reads it by that.
};

/// What a name after @ in a message stood for when that was sent.
struct Reference {
    QString name;
    QString meaning; ///< For the model, such as "a folder".
};

/// With no text, it only brings files and asks nothing.
struct UserMessage {
    QString text;
    QList<Attachment> attachments;
    int task = 0; ///< The team's task that this opens, from 1.
    QList<Reference> references;
};

/// What a model had been told besides the log. It is kept so that later requests can repeat it word for word.
struct Told {
    QString promptHash;      ///< Of the model's name and its system prompt, less the environment.
    QStringList environment; ///< A line for each fact that can change during a chat.
};

struct Reply {
    ModelReply content;
    QString model;
    QString agent;       ///< Empty without a team.
    EntryId reviews = 0; ///< The reply whose code this is a verdict on.
    Told told;           ///< Empty when it is as for that agent's reply before.
    EntryId after = 0;   ///< The last entry that the model was sent, if the log grew while it wrote.
};

/// A table of an attached file, and the variable that it is given.
struct LoadedTable {
    /// A large table is a DuckDB relation, or is read when its function is called.
    enum class Form { Frame, Relation, Function };

    QString path;
    QString sheet;
    int number = 0;
    QString name;
    Form form = Form::Frame;
    bool isAlsoDf = false;
};

struct Proposal {
    EntryId reply = 0; ///< 0 for the user's and for Retort's own code.
    QString callId;    ///< Empty for a fence.
    QString language;
    QString code;
    QString problem;   ///< Why it cannot be run as it stands.
    int firstLine = 0; ///< Of a fence in its reply, from 1.
    int lastLine = 0;
    QStringList hosts; ///< Granted by the user for this run alone.
    EntryId needs = 0; ///< A proposal that must succeed first.
    QList<LoadedTable> loads;

    bool byModel() const { return reply != 0; }
    bool byUser() const { return !byModel() && !byRetort(); }
    /// The cell that loads attached tables.
    bool byRetort() const { return !loads.isEmpty(); }
};

struct Decision {
    enum class Verdict { Approved, Edited, Declined };

    EntryId proposal = 0;
    Verdict verdict = Verdict::Approved;
    QString code;   ///< Edited: the version of record.
    QString reason; ///< Declined.
    bool automatic = false;
    QString basis; ///< Of an edit: EditPlan::basis of the diff that the user saw.
};

/// Stored before the code starts, so that a crash never runs it twice.
struct RunStart {
    EntryId proposal = 0;
    QString snapshot;
};

/// Every proposal ends in exactly one, whether or not it ran.
struct RunResult {
    EntryId proposal = 0;
    RunOutput output;
    QList<FileChange> files;
    QString snapshot;
    QString logName; ///< Of the whole output in the chat's folder, when it had to be cut.
    QList<Contact> contacts;
    QList<ToolUse> toolUses;
    QString variables;        ///< A line for each that is new or has changed.
    QString toolRecord;       ///< The blob with the whole answers of the tools, for running the code again.
    QStringList dataWarnings; ///< Such as that a data frame lost rows.
    FileUse fileUse;
    QStringList guardedFiles; ///< Code could not change them, since there was no room for their versions.
    QString diff;             ///< What an edit changed, as a unified diff.
    QList<QueryUse> queries;  ///< To databases, in order.
};

struct Notice {
    /// The model is told of all but the first two and Moved.
    /// After StateLost, earlier runs' variables no longer count, until all are Rebuilt. Reloaded and PartlyLost only
    /// tell. NewData and Moved are of a run on new data: what is run or asked again, and which figures moved.
    enum class Kind {
        Info,
        Warning,
        StateLost,
        Context,
        Rebuilt,
        SentBack,
        Reloaded,
        PartlyLost,
        Credentials,
        NewData,
        Moved
    };

    Kind kind = Kind::Info;
    QString text;
    QString forModel;         ///< SentBack, and NewData before an answer: what the model is asked to do.
    QList<QStringList> table; ///< Moved: a figure's label, old value, new value and change. NewData: names to keep.
};

struct TurnEnd {
    enum class Reason {
        Done,
        StepLimit,
        NoProgress,
        Interrupted,
        CutOff,
        Unavailable,
        TokenCap,
        RoundLimit,
        InputWanted,
        SpeakerWanted,
        OutputWaits
    };

    Reason reason = Reason::Done;
    QString text;
};

/// The user asks the model to go on, or to try again, without a new message.
struct Resume {
    /// The answer to a turn that ended because its output waits for review.
    enum class Output { Unasked, Sent, Withheld };

    Output output = Output::Unasked;
};

/// Gives the floor to one of the team.
struct Handover {
    QString agent;
    QString by; ///< The agent that chose; empty for the user or the order of turns.
    Usage usage;
};

/// For the model, it stands in for all entries up to `through`.
struct Summary {
    EntryId through = 0;
    QString text; ///< Empty when none could be made.
    Usage usage;
};

/// Stored before any file changes, so that a restore which a crash cut short can be finished.
struct Restore {
    /// The proposal, or the earlier Restore, that this takes back. 0 when the files follow the chat to this branch.
    EntryId undoes = 0;
    QList<PathChange> changes;
    QStringList filesLeft; ///< As they were: the user's own changes, or versions that were not kept.
};

struct Restored {
    EntryId restore = 0;
    QStringList problems;
    bool failed = false; ///< No file was changed, and the Restore does not count.
};

using EntryBody = std::variant<UserMessage, Reply, Proposal, Decision, RunStart, RunResult, Notice, TurnEnd, Resume,
                               Handover, Summary, Restore, Restored>;

struct Entry {
    EntryId id = 0;
    EntryId parent = 0;
    QDateTime time;
    EntryBody body;

    template <typename Body>
    const Body* as() const
    {
        return std::get_if<Body>(&body);
    }
};

} // namespace retort
