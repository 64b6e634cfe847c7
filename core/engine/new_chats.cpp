#include "core/engine/new_chats.h"

#include "core/base/async.h"
#include "core/files/protected_folders.h"

#include <QDir>

namespace retort {

ChatSession& NewChats::start()
{
    return *m_engine.chats().create(m_engine.settings()->newChats);
}

Result<ChatSession*> NewChats::startIn(const QString& folder)
{
    const QString resolved = resolvedPath(folder);
    if (!QFileInfo(resolved).isDir()) {
        return failure(ChosenFolder::tr("The folder %1 has been renamed, moved or removed.")
                           .arg(QDir::toNativeSeparators(folder)));
    }
    if (const Result<> allowed = checkMayBeShared(resolved, {m_engine.dataFolder()}); !allowed)
        return failure(allowed.error());
    ChatSession* chat = m_engine.chats().create(m_engine.settings()->newChats, resolved);
    if (const Result<> opened = chat->openWorkspace(); !opened) {
        m_engine.chats().release(QString(chat->info().id));
        return failure(opened.error());
    }
    return chat;
}

QFuture<bool> NewChats::findModel()
{
    return chain(m_engine.models().discover(), this, [this](const std::optional<ModelOptions>& found) {
        m_found = found;
        return found.has_value();
    });
}

ChatSettings NewChats::withFoundModel(ChatSettings settings) const
{
    if (!settings.model)
        settings.model = m_found;
    return settings;
}

void NewChats::giveModelTo(ChatSession& chat) const
{
    if (chat.settings().model)
        return;
    ChatSettings settings = chat.settings();
    settings.model = withFoundModel(m_engine.settings()->newChats).model;
    if (settings.model)
        chat.setSettings(settings);
}

Result<> NewChats::setFirstModel(const ModelOptions& model)
{
    AppSettings settings = m_engine.settings().values();
    settings.newChats.model = settings.newChats.model.value_or(model);
    return m_engine.settings().set(settings);
}

void NewChats::passOnChanges(const ChatSettings& before, ChatSession& chat) const
{
    const ChatSettings now = m_engine.settings()->newChats;
    if (chat.log().entries().isEmpty() && now != before) {
        chat.setSettings(now);
    } else if (now.model != before.model) {
        ChatSettings current = chat.settings();
        current.model = now.model;
        current.mode = now.mode;
        current.contextTokens = now.contextTokens;
        chat.setSettings(current);
    }
    if (now.model)
        giveModelTo(chat);
}

} // namespace retort
