#include "core/session/stored_chat.h"

#include "core/chat/titles.h"

#include <QDir>

namespace retort {

StoredChat::StoredChat(ChatStore& store, ChatInfo info, ChatLog log, const QString& folder, Extent extent)
    : m_store(store), m_info(std::move(info)), m_log(std::move(log)), m_folder(folder), m_lock(folder + "/lock"),
      m_savedEntries(m_log.entries().size()), m_changed(m_log.entries().isEmpty() && extent == Extent::Whole),
      m_extent(extent)
{
    // Only the death of its holder frees the lock, never its age.
    m_lock.setStaleLockTime(0);
    if (!isPartial())
        readForks();
}

void StoredChat::complete(ChatLog whole, const QHash<EntryId, QList<EntryId>>& forks)
{
    m_log = std::move(whole);
    m_savedEntries = m_log.entries().size();
    m_forks = forks;
    m_extent = Extent::Whole;
}

void StoredChat::readForks()
{
    m_forks = m_store.forks(m_info.id).value_or(m_forks);
}

QList<EntryId> StoredChat::alternatives(EntryId id) const
{
    const Entry* entry = m_log.entry(id);
    return entry ? m_forks.value(entry->parent) : QList<EntryId>();
}

Result<> StoredChat::branchBefore(EntryId id)
{
    return lock().and_then([this] { return write(); }).transform([&] {
        m_log = m_log.before(id);
        m_savedEntries = m_log.entries().size();
        m_forksChanged = true;
    });
}

Result<> StoredChat::switchBranch(EntryId through)
{
    return lock()
        .and_then([this] { return write(); })
        .and_then([&] { return branchThrough(through); })
        .and_then([this](const ChatLog& log) {
            return m_store.setHead(m_info.id, log.entries().constLast().id).transform([&] {
                m_log = log;
                m_savedEntries = m_log.entries().size();
            });
        });
}

Result<> StoredChat::lock()
{
    // Once another program has held the chat, the log in memory may be behind the store, so the refusal is final.
    if (m_lock.isLocked() || (!isLockedOut() && QDir().mkpath(m_folder) && tryLock()))
        return {};
    if (isLockedOut() && QFileInfo(m_folder).isWritable())
        return failure(tr("This chat is open in another Retort. Close it there, then open it again."));
    return failure(tr("Cannot write in %1. The disk may be full or read-only. Free some space, or make it writable.")
                       .arg(m_folder));
}

bool StoredChat::tryLock()
{
    if (m_lock.tryLock())
        return true;
    // A program that died while taking the lock left it without a name. One that lives keeps it from being removed.
    return isLockedOut() && !m_lock.getLockInfo(nullptr, nullptr, nullptr) && m_lock.removeStaleLockFile() &&
           m_lock.tryLock();
}

EntryId StoredChat::append(EntryBody body)
{
    ChatInfo& info = changeInfo();
    info.updated = QDateTime::currentDateTimeUtc();
    if (const auto* message = std::get_if<UserMessage>(&body); message && info.title.isEmpty())
        info.title = titleFromMessage(*message);
    // The model's title replaces only the one that Retort made up.
    if (const auto* reply = std::get_if<Reply>(&body)) {
        if (const QString offered = titleOffered(*reply); !offered.isEmpty() && info.title == titleFromMessages(m_log))
            info.title = offered;
    }
    const EntryId id = m_log.append(std::move(body));
    emit appended(id);
    return id;
}

ChatInfo& StoredChat::changeInfo()
{
    m_changed = true;
    return m_info;
}

bool StoredChat::claim()
{
    const Result<> locked = lock();
    m_saveProblem = locked ? QString() : locked.error();
    return locked.has_value();
}

bool StoredChat::save()
{
    const Result<> written = isLockedOut() ? lock() : write();
    m_saveProblem = written ? QString() : written.error();
    emit saved();
    return written.has_value();
}

Result<> StoredChat::write()
{
    const QList<Entry>& entries = m_log.entries();
    if (!m_changed || (entries.isEmpty() && m_info.drafts.isEmpty() && !m_lock.isLocked())) {
        // Better said now than with the next message.
        const QString damage = m_store.damage();
        return damage.isEmpty() ? Result<>() : failure(damage);
    }
    return lock()
        .and_then([&] { return m_store.save(m_info, {entries.cbegin() + m_savedEntries, entries.cend()}); })
        .transform([&] {
            m_savedEntries = entries.size();
            m_changed = false;
            if (std::exchange(m_forksChanged, false))
                readForks();
        });
}

} // namespace retort
