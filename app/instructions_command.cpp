#include "app/commands.h"
#include "app/reporter.h"
#include "app/shared_options.h"
#include "app/stored_chats.h"
#include "app/terminal.h"
#include "core/base/folders.h"
#include "core/base/text.h"
#include "core/chat/instructions/instruction_approvals.h"

#include <QEventLoop>
#include <QFileInfo>

namespace retort {
namespace {

// Too long for anybody to write another file with the same.
constexpr qsizetype hashLengthShown = 32;

class InstructionsCommand {
    Q_DECLARE_TR_FUNCTIONS(retort::InstructionsCommand)

public:
    InstructionsCommand(const CommandLine& line, const QString& folder)
        : m_line(line), m_folder(folder), m_approvals(folders::data(), folder)
    {
    }

    int run() const
    {
        const Result<> decided =
            QFileInfo(m_folder).isDir()
                ? decideNamed("approve", true).and_then([this] { return decideNamed("turn-down", false); })
                : failure(tr("%1 is not a folder.").arg(m_folder));
        const Result<> reviewed = decided.and_then([this] { return m_line.has("json") ? Result<>() : review(); });
        if (!reviewed) {
            printErr(reviewed.error() + '\n');
            return decided ? FellShort : WrongUsage;
        }
        const QList<InstructionFile> files = m_approvals.files();
        if (files.isEmpty())
            printErr(tr("%1 has no AGENTS.md and no skills.").arg(m_folder) + '\n');
        for (const InstructionFile& file : files)
            report(file);
        return std::ranges::any_of(files, &InstructionFile::awaitsApproval) ? NeedsApproval : Success;
    }

private:
    static QString shortHash(const InstructionFile& file) { return file.hash.left(hashLengthShown); }

    Result<> decideNamed(const QString& option, bool approved) const
    {
        const QList<InstructionFile> files = m_approvals.files();
        for (const QString& hash : m_line.values(option)) {
            const auto named = std::ranges::find(files, hash, shortHash);
            if (named == files.end() || !named->problem.isEmpty())
                return failure(
                    tr("No usable file has the hash “%1”. It may have changed: look at it again.").arg(hash));
            if (Result<> kept = m_approvals.decide(*named, approved); !kept)
                return kept;
        }
        return {};
    }

    Result<> review() const
    {
        Terminal terminal;
        for (const InstructionFile& file : m_approvals.files()) {
            if (!file.awaitsApproval())
                continue;
            printErr(codeListing(file.path, file.text.endsWith('\n') ? file.text.chopped(1) : file.text));
            if (!Terminal::isInteractive()) {
                printErr(tr("To approve it: --approve %1").arg(shortHash(file)) + '\n');
                continue;
            }
            const std::optional<QString> answer =
                ask(terminal, tr("Give these instructions to the model? [y]es, [n]o, or Enter to decide later "));
            if (!answer)
                break;
            if (QStringList{"y", "yes", "n", "no"}.contains(*answer, Qt::CaseInsensitive)) {
                if (Result<> kept = m_approvals.decide(file, answer->startsWith('y', Qt::CaseInsensitive)); !kept)
                    return kept;
            }
        }
        return {};
    }

    /// Nothing after Ctrl+C, or at the end of input.
    static std::optional<QString> ask(Terminal& terminal, const QString& question)
    {
        QEventLoop loop;
        std::optional<QString> typed;
        QObject::connect(&terminal, &Terminal::interrupted, &loop, &QEventLoop::quit);
        whenDone(terminal.ask(question), &loop, [&](const std::optional<QString>& answer) {
            typed = answer;
            loop.quit();
        });
        loop.exec();
        return typed;
    }

    void report(const InstructionFile& file) const
    {
        static const EnumNames<InstructionFile::State> stateNames{{"new", "changed", "approved", "turned_down"}};
        if (!m_line.has("json"))
            return printOut(
                QString("%1  %2  %3\n").arg(shortHash(file), -hashLengthShown).arg(file.path, file.describeState()));
        printJson({{"type", "instructions"},
                   {"path", file.path},
                   {"hash", shortHash(file)},
                   {"state", file.problem.isEmpty() ? QString(stateNames.nameOf(file.state)) : QString("unusable")},
                   {"problem", file.problem},
                   {"text", file.text}});
    }

    const CommandLine& m_line;
    QString m_folder;
    InstructionApprovals m_approvals;
};

int reviewInstructions(const CommandLine& line)
{
    if (line.operands().size() > 1)
        return refuseOperands(line);
    // Opening the history makes the data folder, for its owner alone.
    const int opened = readHistory([](OpenChats&) { return Result<>(); });
    return opened == Success ? InstructionsCommand(line, line.operands().value(0, ".")).run() : opened;
}

} // namespace

Command instructionsCommand()
{
    const QList<Option> own{
        {"approve", "HASH", CommandLine::tr("Give the model the file with this hash; repeatable"), {}, {}, true},
        {"turn-down", "HASH", CommandLine::tr("Do not give the model that file; repeatable"), {}, {}, true}};
    return {.name = "instructions",
            .forms = {{"[DIR]", CommandLine::tr("Review a project's AGENTS.md and skills")}},
            .details = CommandLine::tr("It shows each file that is new or has changed, and asks whether the model may "
                                       "be given it. --yes of other commands approves none."),
            .options = own + SharedOptions::output(),
            .completes = Completes::Folders,
            .run = reviewInstructions};
}

} // namespace retort
