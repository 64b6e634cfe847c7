#include "ui/chat/empty_chat.h"

#include "ui/widgets/button.h"
#include "ui/widgets/parts.h"

#include <QBoxLayout>

namespace retort {

EmptyChat::EmptyChat()
{
    QLabel* title = plainLabel(tr("What shall we work out?"));
    title->setFont(theme::titleFont());
    QLabel* hint = mutedLabel(tr("Drop in a file and ask a question.\nYou decide what code runs."));
    for (QLabel* label : {title, hint})
        label->setAlignment(Qt::AlignCenter);
    QBoxLayout* stack = column({nullptr, title, hint}, theme::space::medium);
    stack->addSpacing(theme::space::medium);
    for (const QString& prompt : {tr("Plot a sine wave and save it as sine.png"), tr("List the primes up to 50")}) {
        auto* suggestion = new Button(prompt);
        connect(suggestion, &Button::clicked, this, [this, prompt] { emit suggested(prompt); });
        stack->addWidget(suggestion, 0, Qt::AlignHCenter);
    }
    stack->addStretch();
    stack->setContentsMargins(48, 0, 48, 0);
    setLayout(stack);
}

} // namespace retort
