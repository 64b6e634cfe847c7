#include "ui/panes/pane.h"

#include "ui/kit/button.h"

namespace retort {

void Pane::saveDrafts(JsonObject&) const {}

QWidget* Pane::closeButton(const QString& name)
{
    Button* button = iconButton("close", name);
    connect(button, &Button::clicked, this, &Pane::closeRequested);
    return button;
}

} // namespace retort
