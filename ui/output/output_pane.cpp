#include "ui/output/output_pane.h"

#include "ui/dialogs.h"
#include "ui/output/console_view.h"
#include "ui/output/files_view.h"
#include "ui/output/output_text.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/parts.h"

#include <QBoxLayout>
#include <QStackedWidget>
#include <QTabBar>

namespace retort {
namespace {

QList<FileChange> filesOf(const ChatLog& log, EntryId owner)
{
    QList<FileChange> files;
    if (const Entry* entry = log.entry(owner); entry && entry->as<UserMessage>()) {
        for (const Attachment& attachment : entry->as<UserMessage>()->attachments)
            files.append({.file = attachment.file});
    } else if (const RunResult* result = log.cell(owner).result) {
        for (const FileVersion& preview : result->previews) {
            if (std::ranges::find(result->files, preview, &FileChange::file) == result->files.end())
                files.append({.file = preview});
        }
        files += result->files;
    }
    return files;
}

} // namespace

OutputPane::OutputPane(ChatSession& session, FileActions& files)
    : m_session(session), m_tabs(tabBar({tr("Output"), tr("Files")})), m_console(new ConsoleView),
      m_files(new FilesView(files)), m_stop(new Button(tr("Stop"))), m_restart(new Button(tr("Restart"), Look::Link)),
      m_longOutput(new Banner)
{
    m_restart->setTip(tr("Start a fresh sandbox. Variables are lost; files remain."));
    auto* pages = new QStackedWidget;
    pages->addWidget(holding(column({m_console, m_longOutput})));
    pages->addWidget(m_files);
    setLayout(column({bar({m_tabs, nullptr, m_restart, m_stop}), rule(), pages}));

    connect(m_tabs, &QTabBar::currentChanged, pages, &QStackedWidget::setCurrentIndex);
    connect(m_console, &ConsoleView::linkFollowed, this, [this](const QString& line) {
        if (const auto place = std::ranges::find(m_places, line, &ErrorPlace::mention); place != m_places.end())
            emit placeChosen(ErrorPlace(*place));
    });
    connect(m_stop, &Button::clicked, &session, &ChatSession::stop);
    connect(m_restart, &Button::clicked, &session, &ChatSession::restartSandbox);
    connect(m_longOutput, &Banner::actionClicked, this, [this, &files] {
        files.saveCopyOf(m_session.folders().own + '/' + m_session.log().cell(m_shown).result->logName);
    });
    connect(&session, &ChatSession::activityChanged, this, &OutputPane::onActivityChanged);
    connect(&session.sandbox(), &ChatSandbox::changed, this, &OutputPane::onActivityChanged);
    connect(&session.sandbox(), &ChatSandbox::consoleChanged, this, &OutputPane::showConsole);
    showConsole();
    onActivityChanged();
}

void OutputPane::onActivityChanged()
{
    const EntryId running = m_session.running();
    m_stop->setVisible(running != 0);
    m_restart->setEnabled(!m_session.isBusy() && m_session.sandbox().kernel());
    if (running && std::exchange(m_lastStarted, running) != running)
        showRun(running);
    else if (m_live && running != m_shown)
        showRun(m_shown);
}

void OutputPane::showRun(EntryId cell)
{
    m_shown = cell;
    showConsole();
    showFilesOf(cell);
    // After a silent run, its files are the news.
    const RunResult* result = m_session.log().cell(cell).result;
    const bool silent = result && outputLines(result->output).isEmpty();
    m_tabs->setCurrentIndex(silent && !filesOf(m_session.log(), cell).isEmpty() ? FilesTab : OutputTab);
}

void OutputPane::showFile(EntryId owner, const FileVersion& file)
{
    if (m_session.log().cell(owner))
        m_shown = owner;
    showConsole();
    showFilesOf(owner);
    m_files->select(file);
    m_tabs->setCurrentIndex(FilesTab);
}

void OutputPane::showConsole()
{
    const Cell cell = m_session.log().cell(m_shown);
    m_live = m_shown != 0 && m_shown == m_session.running();
    if (cell.result)
        m_console->setLines(outputLines(cell.result->output));
    else
        m_console->setLines(m_live ? consoleLines(m_session.runner().console()) : QStringList());
    m_places = errorPlaces(m_session.log(), m_shown);
    QStringList mentions;
    for (const ErrorPlace& place : std::as_const(m_places))
        mentions << place.mention;
    m_console->setLinks(mentions);
    m_console->setPlaceholderText(m_live        ? tr("Running…")
                                  : cell.result ? tr("No output.")
                                                : tr("What code prints appears here."));
    const bool cut = cell.result && !cell.result->logName.isEmpty();
    m_longOutput->present(cut ? tr("The middle of this output is left out.") : QString(), theme::Tone::Neutral,
                          tr("Save the log…"));
}

void OutputPane::showFilesOf(EntryId owner)
{
    const QList<FileChange> files = filesOf(m_session.log(), owner);
    m_files->setFiles(files);
    m_tabs->setTabText(FilesTab, files.isEmpty() ? tr("Files") : tr("Files (%L1)").arg(files.size()));
}

} // namespace retort
