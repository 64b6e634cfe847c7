#include "core/session/credentials.h"

#include "core/agent/restores.h"
#include "core/base/async.h"
#include "core/files/credential_files.h"
#include "core/files/protected_folders.h"
#include "core/sandbox/backend.h"

#include <QDir>
#include <QtConcurrentRun>

namespace retort {

bool Credentials::isSearchDue(const ChatInfo& chat, const ChatLog& log)
{
    const auto last = std::find_if(log.entries().crbegin(), log.entries().crend(),
                                   [](const Entry& entry) { return !entry.as<Notice>(); });
    const EntryId now = last == log.entries().crend() ? 0 : last->id;
    if (std::exchange(m_searchedAt, now) == now)
        return false;
    readLog(log);
    return m_hasAttachments || !chat.workDir.isEmpty() || !chat.settings.readOnlyFolders.isEmpty();
}

void Credentials::readLog(const ChatLog& log)
{
    m_attached.clear();
    m_writtenDuring.clear();
    QDateTime runStart;
    for (const Entry& entry : log.entries()) {
        if (const auto* message = entry.as<UserMessage>()) {
            for (const Attachment& attachment : message->attachments) {
                const QString& path = attachment.file.path;
                m_hasAttachments = m_hasAttachments || isCredentialFile(path);
                if (!path.contains('/')) // One that came with a folder was not chosen.
                    m_attached << path;
            }
        } else if (entry.as<RunStart>()) {
            runStart = entry.time;
        } else if (const auto* result = entry.as<RunResult>()) {
            for (const FileChange& change : result->files) {
                if (isCredentialFile(change.file.path))
                    m_writtenDuring.insert(change.file.path, {runStart, entry.time});
            }
        }
    }
}

QFuture<Result<>> Credentials::search(const ChatInfo& chat)
{
    m_workspace = resolvedPath(m_workspace);
    QStringList folders = chat.settings.readOnlyFolders;
    if (m_hasAttachments || !chat.workDir.isEmpty())
        folders.prepend(m_workspace);
    const auto found = folders.isEmpty()
                           ? readyFuture(FoundCredentials{.mask = mask()})
                           : QtConcurrent::run([search = m_search, folders] { return search->run(folders); });
    return chain(found, this, [this](const FoundCredentials& latest) {
        m_found = latest;
        return Result<>();
    });
}

QString Credentials::nameOf(const QString& path) const
{
    return isOrContains(m_workspace, path) ? QDir(m_workspace).relativeFilePath(path) : path;
}

QStringList Credentials::files() const
{
    QStringList paths;
    for (const auto& [path, status] : m_found.files.asKeyValueRange()) {
        // A file that a run only moved is older than the run. File times are coarser than the clock.
        const auto written = QDateTime::fromMSecsSinceEpoch(status.modified / std::chrono::milliseconds(1));
        const bool isMadeByCode = std::ranges::any_of(m_writtenDuring.values(nameOf(path)), [&](const auto& run) {
            return written >= run.first.addMSecs(-10) && written <= run.second;
        });
        if (!isMadeByCode && !m_attached.contains(nameOf(path)))
            paths << path;
    }
    return paths;
}

QMap<QString, FileStatus> Credentials::toHide(const ChatSettings& settings) const
{
    QMap<QString, FileStatus> hidden;
    for (const QString& path : backendOf(settings.sandbox).isConfined ? files() : QStringList()) {
        if (!settings.allowedFiles.contains(path))
            hidden.insert(path, m_found.files[path]);
    }
    return hidden;
}

QStringList Credentials::readableSecrets(const ChatSettings& settings, bool seesRepositories) const
{
    QStringList secrets = seesRepositories ? m_found.repositoryLogins : QStringList();
    const QMap<QString, FileStatus> hidden = toHide(settings);
    for (const QString& path : m_found.files.keys()) {
        if (!hidden.contains(path))
            secrets += m_found.secrets.value(path);
    }
    QStringList spellings;
    for (const QString& secret : std::as_const(secrets))
        spellings += spellingsOf(secret);
    spellings.removeDuplicates();
    return spellings;
}

QString Credentials::describe(const ChatSettings& settings) const
{
    QStringList names;
    for (const QString& path : files()) {
        if (!settings.allowedFiles.contains(path))
            names << nameOf(path);
    }
    QStringList sentences;
    if (!names.isEmpty()) {
        sentences << (backendOf(settings.sandbox).isConfined
                          ? tr("These credential files are hidden from code until they are allowed: %1.")
                          : tr("Unconfined code cannot be kept from these credential files: %1. Their values are "
                               "masked in its output."))
                         .arg(namePaths(names));
    }
    for (const QString& folder : m_found.crowdedFolders)
        sentences
            << tr("%1 is too large to search whole, so code may see credential files deep inside it.").arg(folder);
    return sentences.join(' ');
}

} // namespace retort
