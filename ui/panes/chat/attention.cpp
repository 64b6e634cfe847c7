#include "ui/panes/chat/attention.h"

#include "core/base/text.h"
#include "core/chat/titles.h"
#include "core/engine/engine.h"
#include "core/session/chat_rules.h"
#include "ui/panes/chat/desktop_notifier.h"
#include "ui/panes/chat/toasts.h"

#include <QApplication>
#include <QWidget>

namespace retort {
namespace {

constexpr qsizetype longestTitle = 80;

} // namespace

Attention::Attention(const Engine& engine, QWidget& window, Toasts& toasts)
    : QObject(&window), m_engine(engine), m_window(window), m_toasts(toasts), m_desktop(new DesktopNotifier(this))
{
    // Queued, since a chat passes through states that it does not stay in.
    connect(&engine.chats(), &OpenChats::changed, this, &Attention::review, Qt::QueuedConnection);
    connect(m_desktop, &DesktopNotifier::clicked, this, [this](const QString& id) {
        m_window.setWindowState(m_window.windowState() & ~Qt::WindowMinimized);
        m_window.raise();
        m_window.activateWindow();
        emit chatRequested(id);
    });
}

void Attention::setShown(const QString& id)
{
    m_shown = id;
    withdraw(id);
    if (const ChatSession* session = m_engine.chats().find(id); session && needOf(*session))
        m_told[id] = needOf(*session).key;
}

void Attention::review()
{
    QHash<QString, QString> before = std::exchange(m_told, {});
    for (const ChatSession* session : m_engine.chats().all()) {
        const Need need = needOf(*session);
        if (!need)
            continue;
        m_told[session->info().id] = need.key;
        if (before.take(session->info().id) != need.key)
            tell(*session, need);
    }
    for (const QString& id : before.keys())
        withdraw(id);
}

void Attention::tell(const ChatSession& session, const Need& need)
{
    const QString id = session.info().id;
    const QString title = session.info().title.isEmpty()
                              ? tr("Untitled")
                              : revealHidden(session.info().title.simplified().left(longestTitle));
    if (id != m_shown)
        m_toasts.present(id, title + '\n' + need.sentence, tr("Go to chat"), [this, id] { emit chatRequested(id); });
    if (QApplication::activeWindow())
        return;
    QApplication::alert(&m_window);
    // The desktop gets nothing that a model wrote.
    const bool isModels = isTitleOfModel(session.info().title, session.log());
    m_desktop->notify(id, isModels ? revealHidden(titleFromMessages(session.log())) : title, need.sentence);
}

void Attention::withdraw(const QString& id)
{
    m_toasts.withdraw(id);
    m_desktop->withdraw(id);
}

} // namespace retort
