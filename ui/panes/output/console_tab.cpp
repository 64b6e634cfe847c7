#include "ui/panes/output/console_tab.h"

#include "core/base/text.h"
#include "core/session/chat_session.h"
#include "ui/kit/banner.h"
#include "ui/kit/parts.h"
#include "ui/panes/output/console_view.h"
#include "ui/panes/output/output_view.h"
#include "ui/viewers/output_text.h"
#include "ui/viewers/preview/file_actions.h"

#include <QBoxLayout>

namespace retort {

ConsoleTab::ConsoleTab(const ChatSession& session, FileActions& files)
    : m_session(session), m_console(new ConsoleView), m_items(new OutputView(session, files)), m_unprinted(new Banner),
      m_longOutput(new Banner)
{
    setLayout(column({m_console, m_items, m_unprinted, m_longOutput}));
    m_items->hide();
    connect(m_console, &ConsoleView::linkFollowed, this, &ConsoleTab::followLine);
    connect(m_items, &OutputView::lineFollowed, this, &ConsoleTab::followLine);
    connect(m_items, &OutputView::requested, this, &ConsoleTab::requested);
    connect(m_longOutput, &Banner::actionClicked, this, [this, &files] {
        files.saveCopyOf(m_session.folders().own + '/' + m_session.log().cell(m_shown).result->logName);
    });
    connect(&session.sandbox(), &ChatSandbox::consoleChanged, this, &ConsoleTab::refresh);
}

bool ConsoleTab::showRun(EntryId cell)
{
    noteRun(cell);
    const RunResult* result = m_session.log().cell(cell).result;
    // Pictures alone are larger among the files.
    return !result || result->output.error || std::ranges::any_of(result->output.items, [](const OutputItem& item) {
        return item.kind != OutputItem::Kind::Image;
    });
}

void ConsoleTab::noteRun(EntryId cell)
{
    m_shown = cell;
    refresh();
}

void ConsoleTab::followLine(const QString& line)
{
    if (const auto place = std::ranges::find(m_places, line, &ErrorPlace::mention); place != m_places.end())
        emit placeChosen(ErrorPlace(*place));
}

void ConsoleTab::showLine(const QString& line)
{
    emit frontRequested();
    // Such as a tool's answer, or a line from the middle of a long output.
    if (!(m_items->isHidden() ? m_console->selectLine(line) : m_items->selectLine(line)))
        m_unprinted->present(
            tr("This is from a part of the run that is not shown above: %1").arg(revealHidden(line.simplified())),
            theme::Tone::Neutral);
}

void ConsoleTab::refresh()
{
    const Cell cell = m_session.log().cell(m_shown);
    m_unprinted->clear();
    m_live = m_shown != 0 && m_shown == m_session.running();
    m_places = errorPlaces(m_session.log(), m_shown);
    QStringList mentions;
    for (const ErrorPlace& place : std::as_const(m_places))
        mentions << place.mention;
    const QList<OutputItem> items = cell.result ? cell.result->output.items
                                    : m_live    ? m_session.runner().items()
                                                : QList<OutputItem>();
    const QStringList error = cell.result ? errorLines(cell.result->output) : QStringList();
    const bool isText =
        std::ranges::all_of(items, [](const OutputItem& item) { return item.kind == OutputItem::Kind::Text; });
    m_console->setVisible(isText);
    m_items->setVisible(!isText);
    m_console->setLines(isText ? outputLines(items) + error : QStringList());
    m_console->setLinks(mentions);
    if (isText)
        m_items->setRun(0, {}, {}, {});
    else
        m_items->setRun(m_shown, items, error, mentions);
    // Qt does not paint a placeholder anew when it changes.
    m_console->viewport()->update();
    m_console->setPlaceholderText(m_live && !cell.result ? tr("Running…")
                                  : cell.result          ? tr("No output.")
                                                         : tr("What code prints appears here."));
    const bool cut = cell.result && !cell.result->logName.isEmpty();
    m_longOutput->present(cut ? tr("The middle of this output is left out.") : QString(), theme::Tone::Neutral,
                          tr("Save the log…"));
}

} // namespace retort
