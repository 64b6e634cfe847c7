#include "core/engine/new_chats.h"

#include "core/base/async.h"
#include "core/files/protected_folders.h"
#include "core/sandbox/backend.h"

#include <QDir>

namespace retort {

void NewChats::useOptions(const ChatSettings& withOptions)
{
    m_withoutOptions = m_engine.settings()->newChats;
    m_withOptions = withOptions;
}

ChatSettings NewChats::settings() const
{
    ChatSettings now = m_engine.settings()->newChats;
    // What belongs together is taken together.
    const auto take = [&](auto... fields) {
        if (std::tie(now.*fields...) == std::tie(m_withoutOptions.*fields...))
            ((now.*fields = m_withOptions.*fields), ...);
    };
    using Chat = ChatSettings;
    take(&Chat::model, &Chat::mode, &Chat::contextTokens);
    // What opens the computer to code was allowed for the first chat, and not for any folder opened later.
    if (backendOf(m_withOptions.sandbox).isConfined)
        take(&Chat::sandbox, &Chat::image, &Chat::copyFiles);
    std::apply([&](auto... alone) { (take(alone), ...); },
               std::tuple(&Chat::python, &Chat::limits, &Chat::maxSteps, &Chat::tokenCap, &Chat::lastMessages,
                          &Chat::sharing, &Chat::allowList, &Chat::team));
    return now;
}

ChatSession& NewChats::start()
{
    return *m_engine.chats().create(settings());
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
    ChatSession* chat = m_engine.chats().create(settings(), resolved);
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
    ChatSettings current = chat.settings();
    current.model = withFoundModel(settings()).model;
    if (current.model)
        chat.setSettings(current);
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
        chat.setSettings(settings());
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
