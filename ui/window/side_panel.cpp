#include "ui/window/side_panel.h"

#include "ui/panes/pane.h"

namespace retort {

SidePanel::SidePanel(QWidget& home) : QSplitter(Qt::Vertical), m_home(home)
{
    setChildrenCollapsible(false);
    hide();
}

void SidePanel::replacePanes(const std::function<QList<Pane*>()>& make)
{
    takeBack();
    const QByteArray room = saveState();
    QList<bool> open;
    for (const Pane* pane : std::as_const(m_panes))
        open << !pane->isHidden();
    qDeleteAll(std::exchange(m_panes, {}));
    m_panes = make();
    for (Pane* pane : std::as_const(m_panes)) {
        addWidget(pane);
        pane->setVisible(open.value(indexOf(pane)));
        connect(pane, &Pane::closeRequested, this, [this, pane] { closePane(*pane); });
    }
    if (open.isEmpty())
        setSizes({800, 1100});
    else
        restoreState(room);
}

void SidePanel::setShown(Pane& pane, bool shown)
{
    if (pane.isHidden() != shown)
        return;
    // Left to itself, focus would move to the next button, which may be Run.
    if (!shown && pane.isAncestorOf(window()->focusWidget()))
        m_home.setFocus();
    pane.setVisible(shown);
    setHidden(std::ranges::all_of(m_panes, &QWidget::isHidden));
    emit changed();
}

void SidePanel::openPane(Pane& pane)
{
    if (m_lent == &pane)
        m_lent = nullptr;
    setShown(pane, true);
}

void SidePanel::closePane(Pane& pane)
{
    m_sizesBefore.clear();
    setShown(pane, false);
    if (isHidden())
        emit chosen(false);
}

void SidePanel::lend(Pane& pane)
{
    if (pane.isHidden())
        m_lent = &pane;
    else if (m_sizesBefore.isEmpty() && !sizes().contains(0))
        m_sizesBefore = sizes();
    setShown(pane, true);
    if (std::ranges::any_of(m_panes, &QWidget::isHidden) || pane.height() >= height() * 3 / 4)
        return;
    QList<int> room(count(), height() / 4);
    room[indexOf(&pane)] = height() * 3 / 4;
    setSizes(room);
}

void SidePanel::takeBack()
{
    if (Pane* pane = std::exchange(m_lent, nullptr))
        setShown(*pane, false);
    if (!m_sizesBefore.isEmpty())
        setSizes(std::exchange(m_sizesBefore, {}));
}

void SidePanel::setOpen(bool open)
{
    m_lent = nullptr;
    for (Pane* pane : std::as_const(m_panes))
        setShown(*pane, open);
    emit chosen(open);
}

} // namespace retort
