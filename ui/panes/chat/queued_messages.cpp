#include "ui/panes/chat/queued_messages.h"

#include "core/session/chat_session.h"
#include "ui/kit/button.h"
#include "ui/kit/parts.h"

#include <QBoxLayout>
#include <QFileInfo>

namespace retort {
namespace {

constexpr double queuedInView = 3.5; // Half of one shows that there are more.
constexpr qsizetype longestQueuedTip = 600;

} // namespace

QueuedMessages::QueuedMessages(ChatSession& session) : m_session(session)
{
    setAccessibleName(tr("Queued messages"));
    setWidgetResizable(true);
    setFrameShape(NoFrame);
    setFocusPolicy(Qt::NoFocus);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    viewport()->setAutoFillBackground(false);
    // Queued, since it deletes the button that was pressed.
    connect(&session.nextMessages(), &MessageQueue::changed, this, &QueuedMessages::refill, Qt::QueuedConnection);
    const auto followActivity = [this] {
        if (m_offersSending == m_session.isBusy())
            refill();
    };
    connect(&session, &ChatSession::activityChanged, this, followActivity, Qt::QueuedConnection);
    refill();
}

void QueuedMessages::refill()
{
    m_offersSending = !m_session.isBusy();
    const QList<QueuedMessage>& messages = m_session.nextMessages().waiting();
    if (messages.isEmpty()) {
        delete takeWidget();
        return hide();
    }
    QList<QWidget*> lines;
    for (const QueuedMessage& message : messages) {
        QLabel* state = plainLabel(message.isHeld ? tr("Not sent:") : tr("Queued:"));
        state->setForegroundRole(QPalette::PlaceholderText);
        QString words = message.text.left(longestQueuedTip).simplified();
        for (const QString& file : message.files)
            words += (words.isEmpty() ? "" : " · ") + QFileInfo(file).fileName().simplified();
        auto* text = new ElidedLabel;
        text->setText(words);
        text->setToolTip(plainTip(words));
        auto* send = new Button(tr("Send now"), Look::Link);
        auto* edit = new Button(tr("Take back"), Look::Link);
        edit->setTip(tr("Put it back in the message box"));
        connect(send, &Button::clicked, this,
                [this, number = message.number] { m_session.nextMessages().sendNow(number); });
        connect(edit, &Button::clicked, this, [this, number = message.number] { emit editRequested(number); });
        QBoxLayout* line = row({state, text, send, edit}, theme::space::small);
        line->setStretchFactor(text, 1);
        lines << holding(line);
        send->setVisible(m_offersSending);
    }
    setWidget(holding(column(lines)));
    widget()->setBackgroundRole(QPalette::AlternateBase);
    setFixedHeight(int(lines.first()->sizeHint().height() * std::min(double(lines.size()), queuedInView)));
    show();
}

} // namespace retort
