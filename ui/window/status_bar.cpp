#include "ui/window/status_bar.h"

#include "core/chat/log_queries.h"
#include "core/runtime/languages.h"
#include "ui/kit/parts.h"
#include "ui/kit/theme.h"

#include <QPainter>

namespace retort {

StatusBar::StatusBar() : m_sandbox(new ElidedLabel), m_tokens(plainLabel())
{
    setSizeGripEnabled(false);
    setFont(theme::smallFont());
    for (QLabel* label : {m_sandbox, m_tokens}) {
        label->setForegroundRole(QPalette::PlaceholderText);
        label->setContentsMargins(theme::space::large, 2, theme::space::large, 2);
    }
    // A passing message takes the sandbox's label, so that the two can never overlap.
    addPermanentWidget(m_sandbox, 1);
    addPermanentWidget(m_tokens);
    connect(this, &QStatusBar::messageChanged, this, &StatusBar::refresh);
}

void StatusBar::watch(const ChatSession& session)
{
    if (m_session) {
        m_session->disconnect(this);
        m_session->sandbox().disconnect(this);
    }
    m_session = &session;
    connect(&session, &ChatSession::infoChanged, this, &StatusBar::refresh);
    connect(&session.sandbox(), &ChatSandbox::changed, this, &StatusBar::refresh);
    connect(&session, &ChatSession::loaded, this, &QStatusBar::clearMessage);
    showMessage(session.isLoading() ? tr("Loading the earlier messages…") : QString());
    refresh();
}

QString StatusBar::sandboxState() const
{
    const Kernel* kernel = m_session->sandbox().kernel();
    if (!kernel || kernel->state() == Kernel::State::Stopped)
        return tr("The sandbox starts when it is needed");
    if (kernel->state() == Kernel::State::Starting)
        return tr("Starting the sandbox…");
    QStringList facts{mainLanguage().name + ' ' + kernel->info().languages.value(mainLanguage().id),
                      kernel->state() == Kernel::State::Busy ? tr("running") : tr("idle")};
    if (kernel->memoryBytes() > 0)
        facts << QLocale().formattedDataSize(kernel->memoryBytes(), 0);
    return facts.join(" · ");
}

void StatusBar::refresh()
{
    if (!m_session)
        return;
    const QString message = currentMessage();
    m_sandbox->setText(message.isEmpty() ? sandboxState() : message);
    m_sandbox->setForegroundRole(message.isEmpty() ? QPalette::PlaceholderText : QPalette::WindowText);
    const Usage usage = lastCountedUsage(m_session->log());
    const qint64 used = qint64(usage.inputTokens) + usage.outputTokens;
    const qint64 total = m_session->log().tokensUsed();
    const int cap = m_session->settings().tokenCap;
    QStringList facts{tr("Last request: %L1 of %L2 tokens").arg(used).arg(m_session->contextTokens())};
    if (cap > 0)
        facts << tr("Whole chat: %L1 of %L2").arg(total).arg(cap);
    else if (total > 0)
        facts << tr("Whole chat: %L1").arg(total);
    m_tokens->setText(m_session->settings().model ? facts.join(" · ") : tr("No model"));
    m_tokens->setToolTip(tr("The last request and reply against the model's context, then all requests of this chat.\n"
                            "Of those tokens, %L1 came from the server's cache.")
                             .arg(m_session->log().tokensCached()));
}

void StatusBar::paintEvent(QPaintEvent*)
{
    QPainter painter(this);
    painter.fillRect(rect(), theme::colours().panel);
    painter.fillRect(0, 0, width(), 1, theme::colours().border);
}

} // namespace retort
