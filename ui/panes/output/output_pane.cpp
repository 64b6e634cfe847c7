#include "ui/panes/output/output_pane.h"

#include "ui/kit/button.h"
#include "ui/kit/parts.h"
#include "ui/panes/output/console_tab.h"
#include "ui/panes/output/data_tab.h"
#include "ui/panes/output/files_view.h"
#include "ui/panes/output/variables_tab.h"
#include "ui/viewers/preview/file_actions.h"

#include <QBoxLayout>
#include <QDialog>
#include <QStackedWidget>
#include <QTabBar>

namespace retort {

OutputPane::OutputPane(ChatSession& session, FileActions& files)
    : m_session(session), m_tabBar(tabBar({})), m_pages(new QStackedWidget),
      m_enlarge(iconButton("enlarge", tr("Enlarge this pane"))), m_shrink(new Button(tr("Close"))),
      m_hide(closeButton(tr("Hide this pane"))), m_stop(new Button(tr("Stop")))
{
    addTab(m_console = new ConsoleTab(session, files));
    addTab(m_files = new FilesView(session, files));
    addTab(m_variables = new VariablesTab(session));
    addTab(m_data = new DataTab(session));

    m_contents = holding(column({bar({m_tabBar, nullptr, m_stop, m_enlarge, m_hide, m_shrink}), rule(), m_pages}));
    m_shrink->hide();
    setLayout(column({m_contents}));

    connect(m_tabBar, &QTabBar::currentChanged, m_pages, &QStackedWidget::setCurrentIndex);
    connect(m_console, &ConsoleTab::placeChosen, this, [this](const ErrorPlace& place) {
        shrink();
        emit placeChosen(place);
    });
    connect(m_console, &ConsoleTab::requested, this, &OutputPane::requested);
    connect(m_data, &DataTab::requested, this, [this](const ChatAction& wanted) {
        shrink();
        emit requested(wanted);
    });
    connect(m_enlarge, &Button::clicked, this, &OutputPane::enlarge);
    connect(m_shrink, &Button::clicked, this, &OutputPane::shrink);
    // The reason is shown in the chat, which the large window covers.
    connect(&files, &FileActions::failed, this, &OutputPane::shrink);
    connect(&files, &FileActions::editRequested, this, &OutputPane::shrink);
    connect(m_stop, &Button::clicked, &session, &ChatSession::stopRun);
    connect(&session, &ChatSession::activityChanged, this, &OutputPane::onActivityChanged);
    onActivityChanged();
}

void OutputPane::addTab(OutputTab* tab)
{
    const int index = m_tabBar->addTab(tab->title());
    m_pages->addWidget(tab);
    m_tabs << tab;
    connect(tab, &OutputTab::titleChanged, this, [this, tab, index] { m_tabBar->setTabText(index, tab->title()); });
    connect(tab, &OutputTab::frontRequested, this, [this, tab] {
        bringToFront(tab);
        emit wanted();
    });
}

void OutputPane::bringToFront(OutputTab* tab)
{
    m_tabBar->setCurrentIndex(int(m_tabs.indexOf(tab)));
}

void OutputPane::onActivityChanged()
{
    const EntryId running = m_session.running();
    m_stop->setVisible(running != 0);
    const bool starts = running && std::exchange(m_lastStarted, running) != running;
    const bool ends = m_console->isLive() && running != m_console->shownRun();
    if (!starts && !ends)
        return;
    const EntryId cell = starts ? running : m_console->shownRun();
    if (!m_window && !m_tabs.at(m_tabBar->currentIndex())->isForBrowsing())
        return showRun(cell);
    for (OutputTab* tab : std::as_const(m_tabs))
        tab->noteRun(cell);
}

void OutputPane::showRun(EntryId cell)
{
    OutputTab* front = nullptr;
    for (OutputTab* tab : std::as_const(m_tabs)) {
        if (tab->showRun(cell) && !front)
            front = tab;
    }
    bringToFront(front ? front : m_console);
}

void OutputPane::showLine(EntryId cell, const QString& line)
{
    showRun(cell);
    m_console->showLine(line);
}

void OutputPane::showFile(EntryId owner, const FileVersion& file)
{
    const bool ofRun = bool(m_session.log().cell(owner));
    const Entry* entry = m_session.log().entry(owner);
    if (!ofRun && !(entry && entry->as<UserMessage>()))
        return m_files->showLinked(file.path, entry ? owner : std::numeric_limits<EntryId>::max());
    if (ofRun)
        m_console->noteRun(owner);
    m_files->showFilesOf(owner, file);
    emit m_files->frontRequested();
}

bool OutputPane::showsOutput() const
{
    return m_pages->currentWidget() == m_console;
}

void OutputPane::showFiles()
{
    emit m_files->frontRequested();
    m_files->showTree();
}

void OutputPane::showVariables()
{
    emit m_variables->frontRequested();
}

void OutputPane::showTable(const InlineTable& table, const QString& variable)
{
    m_variables->showTable(table, variable);
}

void OutputPane::showData()
{
    emit m_data->frontRequested();
    m_data->setFocus();
}

void OutputPane::enlarge()
{
    if (m_window)
        return;
    m_window = new QDialog(this);
    m_window->setWindowTitle(m_session.info().title);
    m_window->setLayout(column({m_contents}));
    m_window->resize(window()->size() * 0.94);
    connect(m_window, &QDialog::finished, this, [this] {
        layout()->addWidget(m_contents);
        std::exchange(m_window, nullptr)->deleteLater();
        m_shrink->hide();
        m_enlarge->show();
        m_hide->show();
    });
    m_enlarge->hide();
    m_hide->hide();
    m_shrink->show();
    m_window->open();
}

void OutputPane::shrink()
{
    if (m_window)
        m_window->reject();
}

} // namespace retort
