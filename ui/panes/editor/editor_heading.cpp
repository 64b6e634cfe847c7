#include "ui/panes/editor/editor_heading.h"

#include "core/runtime/languages.h"
#include "ui/kit/button.h"
#include "ui/kit/parts.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QTabBar>
#include <QToolButton>

namespace retort {
namespace {

constexpr int roomForButtons = 176;

} // namespace

EditorHeading::EditorHeading(QWidget* closeButton)
    : tabs(tabBar({tr("Proposal"), tr("Changes")})), addTab(iconButton("plus", tr("New Scratch tab"))),
      language(new QComboBox), reuse(new Button(tr("Open in Scratch"), Look::Link)), run(new Button({}, Look::Primary)),
      m_rows(column({bar({tabs, addTab, nullptr}), bar({nullptr, language, reuse, run, closeButton})}))
{
    // Names shorten first, and then the tabs scroll.
    tabs->setElideMode(Qt::ElideRight);
    tabs->setUsesScrollButtons(true);
    for (QToolButton* arrow : tabs->findChildren<QToolButton*>()) {
        arrow->setAutoRaise(true);
        arrow->setAutoFillBackground(true);
        arrow->setBackgroundRole(QPalette::Base);
    }
    language->setAccessibleName(tr("Language"));
    // Qt renews only the preferred width when the font changes, and not the least.
    language->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    for (const Language& each : languages())
        language->addItem(each.name, each.id);
    setLayout(m_rows);
}

void EditorHeading::setMayStack(bool mayStack)
{
    m_mayStack = mayStack;
    const int needed = tabs->sizeHint().width() + language->sizeHint().width() + theme::scaled(roomForButtons);
    const bool stacks = mayStack && needed > width();
    m_rows->setDirection(stacks ? QBoxLayout::TopToBottom : QBoxLayout::LeftToRight);
    m_rows->setStretch(0, stacks ? 0 : 1);
}

void EditorHeading::resizeEvent(QResizeEvent*)
{
    setMayStack(m_mayStack);
}

} // namespace retort
