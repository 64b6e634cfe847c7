#include "ui/window/window_layout.h"

#include "ui/kit/dialogs.h"
#include "ui/panes/chat/chat_list.h"
#include "ui/window/chat_pages.h"

#include <QCoreApplication>
#include <QMainWindow>
#include <QResizeEvent>
#include <QScreen>
#include <QSettings>

namespace retort {
namespace {

constexpr Range zoomRange{70, 200};
constexpr int sidebarWidth = 220;

} // namespace

WindowLayout::WindowLayout(QMainWindow& window, ChatPages& pages, QSettings& state)
    : m_window(window), m_pages(pages), m_state(state), m_splitter(new QSplitter)
{
    theme::setZoom(std::clamp(state.value("zoom", 100).toInt(), zoomRange.least, zoomRange.most));
    m_splitter->addWidget(&pages);
    m_splitter->setChildrenCollapsible(false);
    window.setCentralWidget(m_splitter);
    if (!window.restoreGeometry(state.value("geometry").toByteArray()))
        resizeOnScreen(window, {1440, 880});
    window.installEventFilter(this);
    connect(&pages, &ChatPages::pageChanged, this, [this] {
        SidePanel& side = m_pages.page().rightSide();
        if (m_state.value("side_open").toBool())
            side.setOpen(true);
        connect(&side, &SidePanel::chosen, this, [this](bool open) { m_state.setValue("side_open", open); });
    });
}

void WindowLayout::setList(ChatList* list)
{
    delete std::exchange(m_list, list);
    m_splitter->insertWidget(0, m_list);
    m_splitter->setStretchFactor(1, 1);
    if (!m_splitter->restoreState(m_state.value("sidebar").toByteArray()))
        m_splitter->setSizes({theme::scaled(sidebarWidth), 1200});
    m_listGaveWay = false;
    m_list->setHidden(m_state.value("sidebar_hidden").toBool());
}

void WindowLayout::toggleList()
{
    m_listGaveWay = false;
    m_list->setHidden(!m_list->isHidden());
}

void WindowLayout::save()
{
    m_state.setValue("geometry", m_window.saveGeometry());
    m_state.setValue("sidebar", m_splitter->saveState());
    m_state.setValue("sidebar_hidden", m_list->isHidden() && !m_listGaveWay);
}

void WindowLayout::reset()
{
    setZoom(100);
    m_list->show();
    m_splitter->setSizes({sidebarWidth, m_window.width() - sidebarWidth});
    m_pages.resetPaneSizes();
}

void WindowLayout::setZoom(int percent)
{
    percent = std::clamp(percent, zoomRange.least, zoomRange.most);
    const int former = theme::zoom();
    const QSize room = m_window.size();
    theme::setZoom(percent);
    if (std::exchange(m_listGaveWay, false))
        m_list->show();
    fitInto(room);
    if (percent > former &&
        m_window.minimumWidth() > std::max(room.width(), m_window.screen()->availableSize().width())) {
        theme::setZoom(former);
        fitInto(room);
        m_pages.page().showProblem(tr("Larger text would not fit this screen."), theme::Tone::Neutral);
    }
    m_state.setValue("zoom", theme::zoom());
}

void WindowLayout::fitInto(QSize room)
{
    // Each layout asks the one around it in turn.
    const auto settleLayouts = [] {
        constexpr int deepestNesting = 12;
        for (int level = 0; level < deepestNesting; ++level)
            QCoreApplication::sendPostedEvents(nullptr, QEvent::LayoutRequest);
    };
    settleLayouts();
    if (m_window.minimumWidth() > room.width() && !m_list->isHidden()) {
        m_listGaveWay = true;
        m_list->hide();
        settleLayouts();
    }
    if (m_window.size() != room)
        m_window.resize(room);
}

bool WindowLayout::eventFilter(QObject*, QEvent* event)
{
    if (event->type() != QEvent::Resize)
        return false;
    // Longer words or more chips have pushed the window off the screen.
    const int formerWidth = static_cast<QResizeEvent*>(event)->oldSize().width();
    const QSize room(std::max(formerWidth, m_window.screen()->availableSize().width()), m_window.height());
    if (m_window.width() > room.width() && m_window.width() <= m_window.minimumWidth() && m_list && !m_list->isHidden())
        QTimer::singleShot(0, this, [this, room] { fitInto(room); });
    return false;
}

} // namespace retort
