#include "core/session/open_chats.h"

#include "core/base/async.h"
#include "core/files/protected_folders.h"
#include "core/files/removal.h"

#include <QDir>
#include <QEventLoop>
#include <QSaveFile>
#include <QUuid>
#include <QtConcurrentRun>

namespace retort {
namespace {

constexpr int maxIdleSandboxes = 6;

struct WholeChat {
    ChatLog log;
    QHash<EntryId, QList<EntryId>> forks;
};

Result<WholeChat> readWhole(const QString& storePath, const QString& id)
{
    // A connection serves only the thread that made it.
    return ChatStore::open(storePath).and_then([&](const std::unique_ptr<ChatStore>& store) {
        return store->log(id).and_then([&](const ChatLog& log) {
            return store->forks(id).transform([&](const auto& forks) { return WholeChat{log, forks}; });
        });
    });
}

} // namespace

OpenChats::OpenChats(QString dataFolder, std::unique_ptr<ChatStore> store, const ChatServices& services)
    : m_dataFolder(std::move(dataFolder)), m_store(std::move(store)), m_services(services)
{
    m_readers.setMaxThreadCount(1);
}

OpenChats::~OpenChats()
{
    blockSignals(true);
    // The others must not go on working meanwhile.
    std::erase_if(m_sessions, [](const auto& open) {
        return open.second->isBusy() || !open.second->sandbox().isSavingVariables();
    });
    for (const auto& [id, session] : m_sessions) {
        QEventLoop waiting;
        whenDone(session->sandbox().variablesSaved(), &waiting, [&waiting](bool) { waiting.quit(); });
        waiting.exec(QEventLoop::ExcludeUserInputEvents);
    }
}

ChatSession* OpenChats::adopt(const ChatInfo& info, const ChatLog& log, StoredChat::Extent extent)
{
    const ChatFolders folders(m_dataFolder, info);
    auto& session = m_sessions[info.id];
    session = std::make_unique<ChatSession>(std::make_unique<StoredChat>(*m_store, info, log, folders.own, extent),
                                            folders, m_services);
    connect(&session->sandbox(), &ChatSandbox::promptChanged, this, &OpenChats::changed);
    connect(&session->runner(), &CodeRunner::deadlineChanged, this, &OpenChats::changed);
    connect(&session->sandbox(), &ChatSandbox::questionsChanged, this, &OpenChats::changed);
    connect(session.get(), &ChatSession::infoChanged, this, &OpenChats::changed);
    connect(session.get(), &ChatSession::activityChanged, this, &OpenChats::changed);
    return session.get();
}

ChatSession* OpenChats::create(const ChatSettings& settings, const QString& workDir)
{
    return adopt({.id = QUuid::createUuid().toString(QUuid::Id128).first(12),
                  .updated = QDateTime::currentDateTimeUtc(),
                  .workDir = workDir.isEmpty() ? QString() : QDir(workDir).absolutePath(),
                  .settings = settings},
                 {});
}

Result<ChatSession*> OpenChats::open(const QString& id)
{
    m_released.removeAll(id);
    if (ChatSession* chat = find(id))
        return chat;
    return m_store->info(id).and_then([this](const ChatInfo& info) -> Result<ChatSession*> {
        ChatSession* opened = adopt(info, {}, StoredChat::Extent::Tail);
        // This takes the lock, so no other program adds to the log once it has been read.
        opened->recover();
        Result<ChatLog> log = m_store->log(info.id);
        if (!log) {
            m_sessions.erase(info.id);
            return failure(log.error());
        }
        opened->finishLoading(std::move(*log), m_store->forks(info.id).value_or(QHash<EntryId, QList<EntryId>>()));
        return opened;
    });
}

ChatSession* OpenChats::find(const QString& id) const
{
    const auto found = m_sessions.find(id);
    return found == m_sessions.end() ? nullptr : found->second.get();
}

QList<ChatSession*> OpenChats::all() const
{
    QList<ChatSession*> chats;
    for (const auto& [id, session] : m_sessions)
        chats << session.get();
    return chats;
}

void OpenChats::release(const QString& id)
{
    m_released.removeAll(id);
    m_released.prepend(id);
    int sandboxesKept = 0;
    m_released.removeIf([&](const QString& candidate) {
        const ChatSession* chat = find(candidate);
        if (chat && !chat->isLoading() &&
            (chat->activity() != ChatSession::Activity::Idle || chat->hasUnsavedEntries()))
            return false;
        if (chat && chat->sandbox().kernel() && chat->log().expectsVariables() && ++sandboxesKept <= maxIdleSandboxes)
            return false;
        if (chat && chat->sandbox().isSavingVariables())
            return false;
        m_sessions.erase(candidate);
        return true;
    });
}

void OpenChats::dropIfEmpty(const QString& id)
{
    const ChatSession* chat = find(id);
    if (!chat || !chat->log().entries().isEmpty() || chat->isLoading())
        return;
    const ChatInfo info = chat->info();
    m_sessions.erase(info.id);
    std::ignore = m_store->remove(info.id);
}

Result<> OpenChats::chooseFolder(const QString& id, const QString& folder)
{
    Result<ChatInfo> info = m_store->info(id);
    if (!info)
        return failure(info.error());
    const ChatFolders former(m_dataFolder, *info);
    const QString path = QDir(folder).absolutePath();
    if (info->workDir.isEmpty() || (path != info->workDir && !ChosenFolder(former.workspace, former.own).isLost() &&
                                    !(find(id) && find(id)->runner().isFolderLost())))
        return failure(tr("A stored chat keeps its workspace, unless that has been renamed, replaced or removed."));
    if (!QFileInfo(path).isDir())
        return failure(tr("%1 is not a folder.").arg(folder));
    if (Result<> allowed = checkMayBeShared(resolvedPath(path), {resolvedPath(former.versions)}); !allowed)
        return allowed;
    m_sessions.erase(info->id);
    // Closing may have changed it.
    info = m_store->info(info->id).value_or(*info);
    StoredChat chat(*m_store, *info, {}, former.own);
    if (Result<> locked = chat.lock(); !locked)
        return locked;
    QSaveFile record(former.versionsRecord());
    if (!record.open(QIODevice::WriteOnly) || record.write(QFileInfo(former.versions).fileName().toLatin1()) < 0 ||
        !record.commit())
        return failure(tr("Cannot write %1: %2").arg(record.fileName(), record.errorString()));
    info->workDir = path;
    ChosenFolder chosen(path, former.own);
    chosen.note();
    return m_store->save(*info, {}).and_then([&] { return chosen.save(); }).transform([this] { emit changed(); });
}

Result<> OpenChats::remove(const QString& id)
{
    const Result<ChatInfo> info = m_store->info(id);
    if (!info)
        return failure(info.error());
    // This may destroy the argument.
    m_sessions.erase(info->id);
    const ChatFolders folders(m_dataFolder, *info);
    {
        StoredChat record(*m_store, *info, {}, folders.own);
        // On a full disk there may be no room for a lock, and deleting is the way out.
        if (Result<> locked = record.lock(); !locked && record.isLockedOut())
            return locked;
    }
    return m_store->remove(info->id).and_then([this] { return m_store->list(); }).transform([&](const auto& others) {
        QStringList doomed{folders.own, folders.reruns};
        if (info->workDir.isEmpty())
            doomed << folders.workspace;
        else if (std::ranges::none_of(others, [&](const ChatInfo& other) {
                     return ChatFolders(m_dataFolder, other).versions == folders.versions;
                 }))
            doomed << folders.versions;
        const QString cloudSandbox = info->cloudSandbox;
        const auto shares = [&](const ChatInfo& other) { return other.cloudSandbox == cloudSandbox; };
        if (!cloudSandbox.isEmpty() && std::ranges::none_of(others, shares))
            whenDone(m_services.keys->forCloud(), this,
                     [this, cloudSandbox](const QString& key) { usualCloud().discard(key, cloudSandbox, this); });
        removeInBackground(doomed);
        emit changed();
    });
}

Result<ChatSession*> OpenChats::openFromEnd(const QString& id)
{
    const ChatLog tail = find(id) ? ChatLog() : m_store->tail(id);
    if (tail.entries().isEmpty())
        return open(id);
    return m_store->info(id).transform([&](const ChatInfo& info) {
        ChatSession* opened = adopt(info, tail, StoredChat::Extent::Tail);
        // This takes the lock, so what is read next is all that there is.
        opened->recover();
        loadRest(*opened);
        return opened;
    });
}

void OpenChats::loadRest(ChatSession& session)
{
    const QString id = session.info().id;
    // Moved out of here, since a log that is shared would be copied by the next entry.
    const auto whole = std::make_shared<Result<WholeChat>>();
    const QFuture<void> read =
        QtConcurrent::run(&m_readers, [whole, id, path = historyPath(m_dataFolder)] { *whole = readWhole(path, id); });
    whenDone(read, &session, [this, &session, whole, id] {
        if (*whole)
            session.finishLoading(std::move((*whole)->log), (*whole)->forks);
        else
            emit loadingFailed(id, whole->error());
    });
    // Somebody who steps through the list of chats does not wait for those that were passed.
    connect(&session, &QObject::destroyed, this, [future = read]() mutable { future.cancel(); });
}

} // namespace retort
