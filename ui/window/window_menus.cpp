#include "ui/window/window_menus.h"

#include "core/agent/restores.h"
#include "core/base/text.h"
#include "core/chat/log_queries.h"
#include "core/session/chat_instructions.h"
#include "ui/dialogs/export/export_dialog.h"
#include "ui/dialogs/instructions/instructions_dialog.h"
#include "ui/dialogs/replay/new_data_dialog.h"
#include "ui/dialogs/replay/replay_dialog.h"
#include "ui/dialogs/report/report_dialog.h"
#include "ui/dialogs/sent_log/outgoing_dialog.h"
#include "ui/dialogs/teams/team_editor.h"
#include "ui/dialogs/undo/past_actions.h"
#include "ui/kit/dialogs.h"
#include "ui/panes/chat/chat_list.h"
#include "ui/panes/chat/composer.h"
#include "ui/panes/editor/editor_pane.h"
#include "ui/panes/output/output_pane.h"
#include "ui/panes/transcript/transcript_view.h"
#include "ui/window/chat_pages.h"
#include "ui/window/desktop/command_palette.h"
#include "ui/window/desktop/edit_target.h"
#include "ui/window/desktop/help.h"
#include "ui/window/settings_flow.h"
#include "ui/window/window_layout.h"

#include <QDir>
#include <QMainWindow>
#include <QMenuBar>

namespace retort {
namespace {

constexpr int zoomStep = 10;

/// The platform's keys for it, and these too. A key that is listed twice would be ambiguous and do nothing.
QList<QKeySequence> keysFor(QKeySequence::StandardKey standard, QList<QKeySequence> more = {})
{
    const QList<QKeySequence> usual = QKeySequence::keyBindings(standard);
    more.removeIf([&](const QKeySequence& keys) { return usual.contains(keys); });
    return usual + more;
}

} // namespace

WindowMenus::WindowMenus(QMainWindow& window, Engine& engine, ChatPages& pages, SettingsFlow& settings,
                         WindowLayout& layout)
    : m_window(window), m_engine(engine), m_pages(pages), m_settings(settings), m_layout(layout),
      m_editTarget(new EditTarget(window))
{
    connect(&engine.chats(), &OpenChats::changed, this, &WindowMenus::refresh);
    connect(&pages, &ChatPages::pageChanged, this, &WindowMenus::refresh);
}

ChatPage& WindowMenus::page() const
{
    return m_pages.page();
}

ChatSession& WindowMenus::chat() const
{
    return m_pages.session();
}

QAction* WindowMenus::addCommand(QMenu* menu, const QString& name, const QList<QKeySequence>& keys,
                                 const std::function<void()>& act, const Condition& possible)
{
    QAction* action = menu->addAction(name, this, act);
    action->setShortcuts(keys);
    // A key held down must not approve one proposal after another.
    action->setAutoRepeat(false);
    if (possible)
        m_conditions.append({action, possible});
    return action;
}

void WindowMenus::create()
{
    m_conditions.clear();
    for (const QAction* heading : m_window.menuBar()->actions())
        delete heading->menu();
    const auto addMenu = [this](const QString& name) {
        QMenu* menu = m_window.menuBar()->addMenu(name);
        connect(menu, &QMenu::aboutToShow, this, &WindowMenus::refresh);
        return menu;
    };
    fillFileMenu(addMenu(tr("&File")));
    fillEditMenu(addMenu(tr("&Edit")));
    fillChatMenu(addMenu(tr("&Chat")));
    fillCodeMenu(addMenu(tr("C&ode")));
    fillEditorMenu(addMenu(tr("E&ditor")));
    fillViewMenu(addMenu(tr("&View")));
    QMenu* help = addMenu(tr("&Help"));
    addCommand(help, tr("&Keyboard shortcuts"), {Qt::Key_F1},
               [this] { showShortcuts(menuEntries(*m_window.menuBar()), &m_window); });
    addCommand(help, tr("&About Retort"), {}, [this] {
        showAbout(m_engine.dataFolder(), &m_window);
    })->setMenuRole(QAction::AboutRole);
}

void WindowMenus::fillFileMenu(QMenu* menu)
{
    addCommand(menu, tr("&New chat"), keysFor(QKeySequence::New), [this] { m_pages.newChat(); });
    addCommand(
        menu, tr("New chat o&utside the project"), {Qt::CTRL | Qt::SHIFT | Qt::Key_N},
        [this] { m_pages.newChatOutsideProjects(); }, [this] { return !chat().info().workDir.isEmpty(); });
    addCommand(menu, tr("&Open…"), keysFor(QKeySequence::Open), [this] {
        chooseFiles(&m_window, tr("Open files"), {}, [this](const QStringList& paths) { m_pages.openFiles(paths); });
    });
    addCommand(menu, tr("Open a note&book…"), {}, [this] {
        chooseFiles(&m_window, tr("Open a notebook"), tr("Jupyter notebooks (*.ipynb)"),
                    [this](const QStringList& paths) {
                        for (const QString& path : paths)
                            m_pages.openNotebook(path);
                    });
    });
    addCommand(menu, tr("Open a folder as a &project…"), {Qt::CTRL | Qt::SHIFT | Qt::Key_O},
               [this] { m_pages.chooseWorkspace(); });
    QMenu* recent = menu->addMenu(tr("Re&cent projects"));
    m_conditions.append({recent->menuAction(), [this] { return !m_pages.recentProjects().isEmpty(); }});
    connect(recent, &QMenu::aboutToShow, this, [this, recent] {
        recent->clear();
        for (const QString& folder : m_pages.recentProjects()) {
            recent->addAction(revealHidden(QDir::toNativeSeparators(folder)).simplified().replace('&', "&&"), this,
                              [this, folder] { m_pages.openWorkspace(folder); });
        }
    });
    menu->addSeparator();
    addCommand(menu, tr("&Attach files…"), {}, [this] { page().composer().chooseAttachments(); });
    addCommand(menu, tr("Attach &folder…"), {}, [this] { page().composer().chooseFolder(); });
    addCommand(
        menu, tr("Export a &report…"), {}, [this] { exportReport(chat(), &m_window); },
        [this] { return !chat().isLoading() && !chat().log().entries().isEmpty(); });
    addCommand(
        menu, tr("&Export…"), keysFor(QKeySequence::Save), [this] { exportChat(chat(), &m_window); },
        [this] { return !chat().isLoading() && !chat().log().entries().isEmpty(); });
    menu->addSeparator();
    addCommand(menu, tr("&Teams…"), {}, [this] { editTeams(m_engine, chat(), &m_window); });
    addCommand(menu, tr("&Disk use…"), {}, [this] { m_settings.openStorage(); });
    addCommand(menu, tr("&Settings…"), {Qt::CTRL | Qt::Key_Comma}, [this] {
        m_settings.open(SettingsDialog::Scope::Program);
    })->setMenuRole(QAction::PreferencesRole);
    menu->addSeparator();
    addCommand(menu, tr("&Quit"), {Qt::CTRL | Qt::Key_Q}, [this] { m_window.close(); })->setMenuRole(QAction::QuitRole);
}

void WindowMenus::fillEditMenu(QMenu* menu)
{
    const auto add = [&](const QString& name, QKeySequence::StandardKey edit) {
        // The keys are only shown here: pressed, they go straight to the widget.
        addCommand(
            menu, name, {edit}, [this, edit] { m_editTarget->perform(edit); },
            [this, edit] { return m_editTarget->can(edit); })
            ->setShortcutContext(Qt::WidgetShortcut);
    };
    add(tr("&Undo"), QKeySequence::Undo);
    add(tr("&Redo"), QKeySequence::Redo);
    menu->addSeparator();
    add(tr("Cu&t"), QKeySequence::Cut);
    add(tr("&Copy"), QKeySequence::Copy);
    add(tr("&Paste"), QKeySequence::Paste);
    add(tr("Select &all"), QKeySequence::SelectAll);
    menu->addSeparator();
    addCommand(menu, tr("&Find"), keysFor(QKeySequence::Find), [this] { page().commands().find(); });
    addCommand(menu, tr("Find and rep&lace in code"), {}, [this] { page().editor().find(); });
    addCommand(menu, tr("&Search chats"), {Qt::CTRL | Qt::Key_K, Qt::CTRL | Qt::SHIFT | Qt::Key_F}, [this] {
        m_layout.list().show();
        m_layout.list().search();
    });
}

void WindowMenus::fillChatMenu(QMenu* menu)
{
    const auto id = [this] { return chat().info().id; };
    const Condition stored = [this] { return m_isStored; };
    const Condition whole = [this, stored] { return !chat().isLoading() && stored(); };
    const Condition resendable = [this] { return !chat().isBusy() && chat().history().lastMessage(); };
    addCommand(
        menu, tr("&Edit the last message…"), {Qt::CTRL | Qt::SHIFT | Qt::Key_E},
        [this] { page().commands().editLastMessage(); }, resendable);
    addCommand(
        menu, tr("Re&generate the answer"), {Qt::CTRL | Qt::Key_R}, [this] { page().commands().regenerate(); },
        resendable);
    addCommand(
        menu, tr("Re&wind the last message…"), {}, [this] { page().commands().rewindLastMessage(); }, resendable);
    const Condition answered = [this] { return page().commands().lastAnswer() != 0; };
    addCommand(menu, tr("C&opy the last answer"), {}, [this] { page().commands().copyLastAnswer(); }, answered);
    addCommand(menu, tr("Re&member this…"), {}, [this] { page().commands().rememberLastAnswer(); }, answered);
    menu->addSeparator();
    addCommand(menu, tr("Repla&y…"), {}, [this] { replayChat(chat(), &m_window); }, whole);
    addCommand(
        menu, tr("Run on &new data…"), {},
        [this] {
            runOnNewData(m_engine, chat(), &m_window, [this](ChatSession& session) { m_pages.showChat(session); });
        },
        whole);
    addCommand(menu, tr("What &left this machine…"), {}, [this] { showOutgoing(m_engine, chat(), &m_window); }, whole);
    menu->addSeparator();
    addCommand(menu, tr("&Rename…"), {Qt::Key_F2}, [this, id] { m_pages.renameChat(id()); });
    m_pin = addCommand(menu, {}, {}, [this, id] { m_pages.pinChat(id(), !chat().info().pinned); }, stored);
    addCommand(menu, tr("&Delete…"), {}, [this, id] { m_pages.deleteChat(id()); }, stored);
    menu->addSeparator();
    addCommand(
        menu, tr("The project's &instructions…"), {}, [this] { reviewInstructions(chat().instructions(), &page()); },
        [this] { return !chat().instructions().source().isEmpty(); });
    addCommand(menu, tr("This &chat's settings…"), {}, [this] {
        m_settings.open(SettingsDialog::Scope::Chat);
    })->setMenuRole(QAction::NoRole);
}

void WindowMenus::fillCodeMenu(QMenu* menu)
{
    const Condition reviewing = [this] { return chat().reviewing() != 0; };
    addCommand(menu, tr("&Run"), {Qt::CTRL | Qt::Key_Return, Qt::CTRL | Qt::Key_Enter},
               [this] { page().commands().runOrSend(); });
    // Only shown here, since Shift+Enter breaks the line in the message box.
    addCommand(menu, tr("Run the selection or the &line"), {Qt::SHIFT | Qt::Key_Return}, [this] {
        page().editor().runSheet(Sheet::Part::Selection);
    })->setShortcutContext(Qt::WidgetShortcut);
    addCommand(menu, tr("Run &all cells or proposals"),
               {Qt::CTRL | Qt::SHIFT | Qt::Key_Return, Qt::CTRL | Qt::SHIFT | Qt::Key_Enter},
               [this] { page().commands().runAll(); });
    const auto lastRun = [this] { return lastStartedRun(chat().log()); };
    addCommand(
        menu, tr("Run the last code a&gain"), {Qt::CTRL | Qt::SHIFT | Qt::Key_R},
        [this, lastRun] { page().editor().reuse().runAgain(lastRun()); }, lastRun);
    addCommand(
        menu, tr("Open the last &code in Scratch"), {},
        [this, lastRun] { page().editor().reuse().editAgain(lastRun()); }, lastRun);
    menu->addSeparator();
    addCommand(
        menu, tr("&Edit the proposal"), {Qt::CTRL | Qt::Key_E}, [this] { page().editor().editReview(); }, reviewing);
    addCommand(menu, tr("&Decline…"), {Qt::CTRL | Qt::Key_D}, [this] { page().commands().decline(); }, reviewing);
    menu->addSeparator();
    addCommand(menu, tr("&Stop"), {Qt::CTRL | Qt::Key_Period}, [this] { chat().stop(); });
    addCommand(menu, tr("Res&tart the sandbox"), {}, [this] { chat().restartSandbox(); });
    menu->addSeparator();
    addCommand(
        menu, tr("&Undo the last run"), {}, [this] { page().past().undo(runsThatCount(chat().log()).last().id); },
        [this] { return !chat().isBusy() && !runsThatCount(chat().log()).isEmpty(); });
    addCommand(
        menu, tr("Rebuild the &variables…"), {}, [this] { page().past().rebuildVariables(); },
        [this] { return !chat().isBusy() && lastStartedRun(chat().log()); });
}

void WindowMenus::fillEditorMenu(QMenu* menu)
{
    const auto editor = [this] { return &page().editor(); };
    const auto sheets = [this] { return &page().editor().sheets(); };
    // These keys are only shown here: the editor takes them where they mean this.
    addCommand(menu, tr("&Complete"), {Qt::Key_Tab}, [editor] {
        editor()->complete();
    })->setShortcutContext(Qt::WidgetShortcut);
    addCommand(menu, tr("&Help on this name"), {Qt::SHIFT | Qt::Key_Tab}, [editor] {
        editor()->showHelp();
    })->setShortcutContext(Qt::WidgetShortcut);
    addCommand(menu, tr("Toggle co&mment"), {Qt::CTRL | Qt::Key_Slash}, [editor] { editor()->toggleComment(); });
    addCommand(menu, tr("H&istory of what was run…"), {Qt::CTRL | Qt::SHIFT | Qt::Key_H},
               [editor] { editor()->reuse().showHistory(); });
    menu->addSeparator();
    addCommand(menu, tr("&New Scratch tab"), {Qt::CTRL | Qt::SHIFT | Qt::Key_J}, [sheets] { sheets()->addScratch(); });
    addCommand(menu, tr("&Rename the tab…"), {Qt::SHIFT | Qt::Key_F2}, [sheets] { sheets()->rename(); });
    addCommand(menu, tr("C&lose the tab"), {Qt::CTRL | Qt::Key_W}, [sheets] { sheets()->close(); });
    addCommand(menu, tr("Ne&xt tab"), {Qt::CTRL | Qt::Key_PageDown}, [sheets] { sheets()->step(1); });
    addCommand(menu, tr("&Previous tab"), {Qt::CTRL | Qt::Key_PageUp}, [sheets] { sheets()->step(-1); });
}

void WindowMenus::fillViewMenu(QMenu* menu)
{
    addCommand(menu, tr("Command &palette…"), {Qt::CTRL | Qt::SHIFT | Qt::Key_P, Qt::CTRL | Qt::Key_P},
               [this] { showPalette(); });
    menu->addSeparator();
    addCommand(menu, tr("Show or hide the &list of chats"), {Qt::CTRL | Qt::Key_B}, [this] { m_layout.toggleList(); });
    addCommand(menu, tr("Show or hide the &side panel"), {Qt::Key_F4}, [this] { page().rightSide().toggle(); });
    menu->addSeparator();
    addCommand(menu, tr("Go to the &message box"), {Qt::CTRL | Qt::Key_L}, [this] { page().composer().setFocus(); });
    addCommand(menu, tr("Go to the cha&t"), {Qt::CTRL | Qt::Key_T},
               [this] { page().transcript().reader().goToLast(); });
    addCommand(menu, tr("Go to S&cratch"), {Qt::CTRL | Qt::Key_J}, [this] { page().editor().showScratch(); });
    addCommand(menu, tr("&Go to Files"), {}, [this] { page().output().showFiles(); });
    addCommand(menu, tr("Go to &Variables"), {}, [this] { page().output().showVariables(); });
    addCommand(menu, tr("Go to &Data"), {}, [this] { page().output().showData(); });
    addCommand(menu, tr("&Enlarge the output"), {}, [this] { page().output().enlarge(); });
    menu->addSeparator();
    addCommand(menu, tr("Zoom &in"), keysFor(QKeySequence::ZoomIn, {Qt::CTRL | Qt::Key_Equal}),
               [this] { m_layout.setZoom(theme::zoom() + zoomStep); });
    addCommand(menu, tr("Zoom &out"), keysFor(QKeySequence::ZoomOut),
               [this] { m_layout.setZoom(theme::zoom() - zoomStep); });
    addCommand(menu, tr("&Actual size"), {Qt::CTRL | Qt::Key_0}, [this] { m_layout.setZoom(100); });
    menu->addSeparator();
    addCommand(menu, tr("&Full screen"), keysFor(QKeySequence::FullScreen, {Qt::Key_F11}),
               [this] { m_window.setWindowState(m_window.windowState() ^ Qt::WindowFullScreen); });
    addCommand(menu, tr("&Reset the layout"), {}, [this] { m_layout.reset(); });
}

void WindowMenus::refresh()
{
    if (!m_pages.hasPage())
        return;
    m_isStored = m_engine.chats().store().info(chat().info().id).has_value();
    for (const auto& [action, possible] : std::as_const(m_conditions))
        action->setEnabled(possible());
    m_pin->setText(chat().info().pinned ? tr("Un&pin") : tr("&Pin"));
}

void WindowMenus::showPalette()
{
    refresh();
    auto* palette = new CommandPalette(menuEntries(*m_window.menuBar()), m_engine.dataFolder(), &m_window);
    connect(palette, &CommandPalette::chatChosen, &m_pages, &ChatPages::openMatch, Qt::QueuedConnection);
    palette->open();
}

} // namespace retort
