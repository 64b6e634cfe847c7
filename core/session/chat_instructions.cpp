#include "core/session/chat_instructions.h"

#include "core/agent/restores.h"
#include "core/base/text.h"
#include "core/chat/instructions/instruction_approvals.h"
#include "core/files/edits/edit_plan.h"
#include "core/session/chat_folders.h"
#include "core/session/code_runner.h"
#include "core/session/stored_chat.h"

#include <QDir>
#include <QSaveFile>

namespace retort {
namespace {

QString inheritanceFile(const QString& dataFolder, const ChatInfo& chat)
{
    return ChatFolders(dataFolder, chat).own + "/instructions-from";
}

QString inheritedFolder(const QString& dataFolder, const ChatInfo& chat)
{
    QFile file(inheritanceFile(dataFolder, chat));
    return file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.readAll()) : QString();
}

/// After an empty line, in the file's own encoding and line ends.
Result<EditedFile> withAddition(const FolderHandle& root, const QString& path, const QString& text)
{
    const auto read = readIfThere(root, path, largestInstructionFile);
    if (!read)
        return failure(ChatInstructions::tr("%1 cannot be read: %2.").arg(path, read.error()));
    if (*read && path != agentsFileName)
        return failure(ChatInstructions::tr("There is a skill of that name already. Choose another."));
    std::optional<TextFile> file = TextFile::fromBytes(read->value_or(FileContent()).bytes);
    if (!file || file->encoding == QStringConverter::Latin1)
        return failure(ChatInstructions::tr("%1 is not UTF-8 text. Save it as UTF-8.").arg(path));
    if (!file->lines.isEmpty() && !file->lines.last().text.isEmpty())
        file->lines.emplaceBack();
    for (const QString& line : withUnixLineEnds(text).trimmed().split('\n'))
        file->lines.append({.text = line});
    file->endsLastLine = true;
    return EditedFile{path, *read, file->bytes()};
}

Result<> keepAddition(const Workspace& workspace, const BlobStore& blobs, const InstructionApprovals& approvals,
                      const EditedFile& edited)
{
    const InstructionFile after = InstructionFile::of(edited.path, edited.after);
    if (!after.problem.isEmpty())
        return failure(edited.path + ": " + after.problem);
    const InstructionFile before = InstructionFile::of(edited.path, edited.before.value_or(FileContent()).bytes);
    const bool wasApproved =
        before.text.trimmed().isEmpty() || std::ranges::any_of(approvals.files(), [&](const InstructionFile& file) {
            return file.hash == before.hash && file.isInUse();
        });
    return writeEditedFiles(workspace, blobs, {edited}).and_then([&](const FileUse&) {
        return wasApproved ? approvals.decide(after, true) : Result<>();
    });
}

} // namespace

ChatInstructions::ChatInstructions(StoredChat& chat, CodeRunner& runner, Settings& settings, QString dataFolder)
    : m_chat(chat), m_runner(runner), m_settings(settings), m_dataFolder(std::move(dataFolder)),
      m_inherited(inheritedFolder(m_dataFolder, chat.info()))
{
}

bool ChatInstructions::isProject() const
{
    return !m_chat.info().workDir.isEmpty();
}

QString ChatInstructions::source() const
{
    return isProject() ? m_chat.info().workDir : m_inherited;
}

Result<> ChatInstructions::inheritFrom(const ChatInfo& other)
{
    m_inherited = other.workDir.isEmpty() ? inheritedFolder(m_dataFolder, other) : other.workDir;
    if (m_inherited.isEmpty())
        return {};
    QSaveFile file(inheritanceFile(m_dataFolder, m_chat.info()));
    QDir().mkpath(QFileInfo(file.fileName()).path());
    if (file.open(QIODevice::WriteOnly) && file.write(m_inherited.toUtf8()) >= 0 && file.commit())
        return {};
    return failure(tr("Cannot write %1: %2").arg(file.fileName(), file.errorString()));
}

InstructionApprovals ChatInstructions::approvals() const
{
    return {m_dataFolder, source()};
}

Standing ChatInstructions::standing(const SecretMask& secrets) const
{
    Standing standing{.own = secrets.applied(m_settings->instructions), .isProject = !source().isEmpty()};
    for (InstructionFile file : m_files) {
        if (!file.isInUse())
            continue;
        file.text = secrets.applied(file.text);
        file.description = secrets.applied(file.description);
        standing.files << file;
    }
    return standing;
}

QFuture<Result<>> ChatInstructions::read()
{
    if (source().isEmpty())
        return readyFuture<Result<>>({});
    const auto reading = QtConcurrent::run([approvals = approvals()] { return approvals.files(); });
    return chain(reading, this, [this, number = ++m_readsBegun](const QList<InstructionFile>& files) {
        m_latestRead = std::max(m_latestRead, number);
        if (number == m_latestRead && std::exchange(m_files, files) != files)
            emit changed();
        return Result<>();
    });
}

bool ChatInstructions::isReadDue()
{
    const QList<Entry>& entries = m_chat.log().entries();
    const auto last =
        std::find_if(entries.crbegin(), entries.crend(), [](const Entry& entry) { return !entry.as<Notice>(); });
    const EntryId now = last == entries.crend() ? 0 : last->id;
    return !source().isEmpty() && std::exchange(m_readAt, now) != now;
}

void ChatInstructions::tellOfUnused()
{
    QList<InstructionFile> unused = m_files;
    unused.removeIf([](const InstructionFile& file) { return !file.awaitsApproval() && file.problem.isEmpty(); });
    if (std::exchange(m_toldUnused, unused) == unused || unused.isEmpty())
        return;
    QStringList waiting;
    QStringList sentences;
    for (const InstructionFile& file : std::as_const(unused)) {
        if (file.awaitsApproval())
            waiting << file.path;
        else
            sentences << tr("%1 is not used. %2").arg(revealHidden(file.path), file.problem);
    }
    if (!waiting.isEmpty()) {
        sentences.prepend(tr("The model is not given these instructions until you approve them, in the Chat menu or "
                             "with “retort instructions”: %1.")
                              .arg(namePaths(waiting)));
    }
    m_chat.append(Notice{Notice::Kind::Info, sentences.join('\n')});
}

QFuture<Result<>> ChatInstructions::decide(const InstructionFile& file, bool approved)
{
    const Result<> kept = approvals().decide(file, approved);
    return kept ? read() : readyFuture(kept);
}

Result<> ChatInstructions::addToOwn(const QString& text)
{
    const QString all = (m_settings->instructions.trimmed() + "\n\n" + text.trimmed()).trimmed();
    return checkOwnInstructions(all).and_then(
        [&] { return m_settings.change([&](AppSettings& values) { values.instructions = all; }); });
}

QFuture<Result<>> ChatInstructions::addToProject(const QString& text)
{
    return add(agentsFileName, text);
}

QFuture<Result<>> ChatInstructions::addSkill(const QString& name, const QString& description, const QString& text)
{
    // Before the name is used as a path.
    const QString whole = skillText(name, description, text);
    const InstructionFile skill = InstructionFile::of(skillPath(name), whole.toUtf8());
    return skill.problem.isEmpty() ? add(skill.path, whole) : readyFuture<Result<>>(failure(skill.problem));
}

QFuture<Result<>> ChatInstructions::add(const QString& path, const QString& text)
{
    if (!isProject())
        return readyFuture<Result<>>(failure(tr("This chat is in no project. Open a folder first.")));
    const auto work = [path, text, approvals = approvals()](Workspace& workspace, const BlobStore& blobs) {
        return workspace.lock().and_then([&](const FolderHandle& root) {
            return withAddition(root, path, text).and_then([&](const EditedFile& edited) {
                return keepAddition(workspace, blobs, approvals, edited);
            });
        });
    };
    return chain(m_runner.onFiles(work), this,
                 [this](const Result<>& added) { return added ? read() : readyFuture(added); });
}

} // namespace retort
