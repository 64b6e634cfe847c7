#pragma once

#include "core/runtime/databases/database_connection.h"
#include "core/session/permissions.h"

#include <variant>

// What the user can ask for in the transcript. To add one, give it a struct here and a place in ChatAction: the
// compiler then asks for its case in ChatCommands::perform.
namespace retort {
namespace action {

// Code.
struct Approve {
    EntryId proposal = 0;
    QString code; ///< As the card shows it.
};
/// With the proposals behind it.
struct ApproveAll {
    EntryId proposal = 0;
    QString code;
};
struct EditProposal {
    bool onlyLooks = false; ///< An edit is then shown as its diff, and not as its text.
};
struct Decline {};
struct Stop {};
struct KeepRunning {};
struct AnswerHost {
    QString address;
    Answer answer = Answer::No;
};
struct AnswerTool {
    qint64 question = 0;
    Answer answer = Answer::No;
};
struct AllowAndRunAgain {
    EntryId cell = 0;
};
struct AllowChangesAndRunAgain {
    EntryId cell = 0;
};
struct InstallAndRunAgain {
    EntryId cell = 0;
};
struct RunAgain {
    EntryId cell = 0;
};
struct EditAgain {
    EntryId cell = 0;
};
struct RunBlock {
    EntryId reply = 0;
    QString language;
    QString code;
};

// Databases.
struct AnswerWrite {
    qint64 question = 0;
    bool allow = false;
};
struct ReviewWrite {
    qint64 question = 0;
};
struct ChooseDatabase {};
struct UseDatabaseAndRunAgain {
    EntryId cell = 0;
    DatabaseConnection connection;
};
struct ShowQueries {
    EntryId cell = 0;
};
struct KeepAsVariable {
    EntryId cell = 0;
};

// The turn.
struct Continue {
    Resume::Output output = Resume::Output::Unasked;
};
struct HandOver {
    QString agent;
};
struct ChangeTokenCap {};
struct AllowFiles {};

struct Remember {
    EntryId entry = 0;
};

// Going back.
struct EditMessage {
    EntryId message = 0;
};
struct Regenerate {};
struct SwitchVersion {
    EntryId alternative = 0;
};
struct Undo {
    EntryId entry = 0; ///< A proposal, or an earlier undo.
};
struct Rewind {
    EntryId message = 0;
};
struct RebuildVariables {
    bool runsAll = true;
};

// Looking, and taking away.
/// Folds or unfolds the row that the button is in.
struct Toggle {
    EntryId cell = 0; ///< Of a card, which is then shown in the other panes too.
};
struct ShowCode {
    EntryId cell = 0;
};
struct ShowError {
    EntryId cell = 0;
};
struct ShowOutput {
    EntryId cell = 0;
};
struct ShowOutputLine {
    EntryId cell = 0;
    QString line;
};
struct OpenTable {
    std::function<InlineTable()> cells;
    QString variable; ///< That holds the whole, if it can be asked for.
};
struct ShowToolCalls {
    EntryId cell = 0;
};
struct ShowArguments {
    QString text;
};
struct ShowFile {
    EntryId owner = 0;
    FileVersion file;
};
struct SaveFile {
    FileVersion file;
};
struct CopyPicture {
    FileVersion file;
};
struct CopyText {
    QString text;
};
struct CopyMarkdown {
    QString text;
    QList<FileVersion> pictures; ///< That are shown in it.
};
struct CopyTable {
    std::function<InlineTable()> cells;
};
struct OpenInScratch {
    QString language;
    QString code;
};

} // namespace action

using ChatAction =
    std::variant<action::Toggle, action::Approve, action::ApproveAll, action::EditProposal, action::Decline,
                 action::Stop, action::KeepRunning, action::AnswerHost, action::AnswerTool, action::AllowAndRunAgain,
                 action::AllowChangesAndRunAgain, action::InstallAndRunAgain, action::RunAgain, action::EditAgain,
                 action::RunBlock, action::Continue, action::HandOver, action::ChangeTokenCap, action::AllowFiles,
                 action::Remember, action::EditMessage, action::Regenerate, action::SwitchVersion, action::Undo,
                 action::Rewind, action::RebuildVariables, action::ShowCode, action::ShowError, action::ShowOutput,
                 action::ShowOutputLine, action::OpenTable, action::ShowToolCalls, action::ShowArguments,
                 action::ShowFile, action::SaveFile, action::CopyPicture, action::CopyText, action::CopyMarkdown,
                 action::CopyTable, action::OpenInScratch, action::AnswerWrite, action::ReviewWrite,
                 action::ChooseDatabase, action::UseDatabaseAndRunAgain, action::ShowQueries, action::KeepAsVariable>;

} // namespace retort
