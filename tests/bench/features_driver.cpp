// Works the real window, or a plain Qt widget, by a script, and prints the times of each group of steps as one JSON
// line. Arguments: MODEL_URL SCRIPT. The script is a JSON list of groups, a group a list of steps, and a step a list of
// strings, of which the first names a row of `Hands::steps`.

#include "core/base/folders.h"
#include "core/base/json.h"
#include "core/chat/settings/saved_databases.h"
#include "tests/bench/window_timing.h"
#include "tests/support/checks.h"
#include "ui/panes/editor/editor_pane.h"
#include "ui/panes/transcript/row_view.h"
#include "ui/window/desktop/menu_entries.h"
#include "ui/window/main_window.h"

#include <QAbstractButton>
#include <QApplication>
#include <QClipboard>
#include <QFileSystemModel>
#include <QHeaderView>
#include <QLabel>
#include <QListWidget>
#include <QMenuBar>
#include <QPlainTextEdit>
#include <QTableView>
#include <QTextBrowser>
#include <QTreeView>
#include <QVBoxLayout>
#include <QWindow>

#include <KSyntaxHighlighting/Definition>
#include <KSyntaxHighlighting/Repository>
#include <KSyntaxHighlighting/SyntaxHighlighter>
#include <KSyntaxHighlighting/Theme>

#include <iostream>

using namespace retort;
using namespace retort::testing;

namespace {

constexpr int patienceMs = 20'000;
constexpr int streamPauseMs = 40;
/// Some work follows a pause in typing, and its stall counts too.
constexpr int aftermathMs = 250;

template <typename Value>
Value need(Result<Value> result)
{
    if (!result)
        qFatal("%s", qPrintable(result.error()));
    return *std::move(result);
}

QWidget* topWindow()
{
    const QWidgetList windows = QApplication::topLevelWidgets();
    const auto main = std::ranges::find_if(
        windows, [](const QWidget* each) { return each->isVisible() && each->inherits("QMainWindow"); });
    QWidget* modal = QApplication::activeModalWidget();
    return modal || main == windows.end() ? modal : *main;
}

/// The visible one of that accessible name or class; for no name, the window in front.
template <typename Widget = QWidget>
Widget* named(const QString& name)
{
    QWidget* top = topWindow();
    if (!top || name.isEmpty())
        return qobject_cast<Widget*>(top);
    for (Widget* widget : top->findChildren<Widget*>()) {
        const auto* button = qobject_cast<QAbstractButton*>(widget);
        if (widget->isVisible() && (widget->accessibleName() == name || widget->inherits(qPrintable(name)) ||
                                    (button && button->text() == name)))
            return widget;
    }
    return nullptr;
}

QStringList rowsInView(const QAbstractItemView& view)
{
    QStringList rows;
    QModelIndex last;
    for (int y = 2; y < view.viewport()->height(); y += 8) {
        const QModelIndex first = view.indexAt({20, y});
        if (std::exchange(last, first) == first)
            continue;
        QStringList cells;
        for (QModelIndex cell = first; cell.isValid(); cell = cell.siblingAtColumn(cell.column() + 1))
            cells << cell.data().toString();
        rows << cells.join('\t');
    }
    return rows;
}

QString textIn(QWidget* whole)
{
    QStringList lines;
    for (QWidget* widget : whole ? QWidgetList{whole} + whole->findChildren<QWidget*>() : QWidgetList()) {
        if (!widget->isVisible() || !widget->window()->windowHandle()->isExposed())
            continue;
        if (const auto* label = qobject_cast<QLabel*>(widget))
            lines << label->text();
        else if (const auto* list = qobject_cast<QAbstractItemView*>(widget))
            lines << rowsInView(*list);
        else if (const auto* field = qobject_cast<QPlainTextEdit*>(widget))
            lines << field->toPlainText();
        else if (const auto* page = qobject_cast<QTextEdit*>(widget))
            lines << page->toPlainText();
        else if (!widget->accessibleName().isEmpty())
            lines << widget->accessibleName();
        // Here a typeset formula is U+FFFC, where a label has its source.
        if (auto* view = qobject_cast<RowView*>(widget)) {
            for (const PlacedRow& row : view->scrolling().placed()) {
                for (const RowLayout::Text& text : view->rowModel().layout(row.index).texts)
                    lines << text.document->toRawText();
            }
        }
    }
    return lines.join('\n');
}

QWidget* plainWidget(const QString& kind, const QString& content)
{
    if (kind == "markdown") {
        auto* page = new QTextBrowser;
        page->setMarkdown(content);
        return page;
    }
    if (kind == "list") {
        auto* list = new QListWidget;
        list->addItems(content.split('\n'));
        return list;
    }
    if (kind == "folder") {
        auto* tree = new QTreeView;
        auto* model = new QFileSystemModel(tree);
        tree->setUniformRowHeights(true);
        tree->setModel(model);
        tree->setRootIndex(model->setRootPath(content));
        return tree;
    }
    auto* field = new QPlainTextEdit;
    if (kind != "text") {
        static const auto* repository = new KSyntaxHighlighting::Repository;
        auto* highlighter = new KSyntaxHighlighting::SyntaxHighlighter(field->document());
        highlighter->setTheme(repository->defaultTheme());
        highlighter->setDefinition(repository->definitionForName(kind));
        field->setFont(theme::codeFont());
    }
    field->setPlainText(content);
    return field;
}

/// Times a group of steps, less the checking of what they show.
class Meter {
public:
    Meter()
    {
        m_gap.start();
        m_ticks.setTimerType(Qt::PreciseTimer);
        m_ticks.callOnTimeout([this] { tick(); });
        m_ticks.start(1);
    }

    JsonObject time(const std::function<void()>& work, int restMs)
    {
        m_stall = m_checking = 0;
        m_gap.start();
        const QElapsedTimer clock = m_gap;
        const double before = threadMilliseconds();
        work();
        JsonObject figures{{"shown", millisecondsOf(clock) - m_checking},
                           {"busy", threadMilliseconds() - before - m_checking}};
        pass(restMs);
        figures["stall"] = m_stall;
        return figures;
    }

    bool check(const std::function<bool()>& condition)
    {
        tick();
        const double before = threadMilliseconds();
        const bool holds = condition();
        m_checking += threadMilliseconds() - before;
        m_gap.start();
        return holds;
    }

    void tick()
    {
        m_stall = std::max(m_stall, millisecondsOf(m_gap));
        m_gap.start();
    }

private:
    QTimer m_ticks;
    QElapsedTimer m_gap;
    double m_stall = 0;
    double m_checking = 0;
};

class Hands {
public:
    explicit Hands(const QString& modelUrl)
        : m_engine(need(Engine::open(folders::data()))), m_history(need(ChatStore::open(historyPath(folders::data())))),
          m_settings{.model = ModelOptions{Provider::OpenAi, modelUrl, "fast"}}
    {
    }

    JsonObject perform(const QList<QStringList>& group)
    {
        const auto work = [&] {
            for (const QStringList& step : group) {
                m_step = step;
                steps.at(step.first())(step.sliced(1));
                paint();
            }
        };
        return m_meter.time(work, m_window ? aftermathMs : streamPauseMs);
    }

private:
    using Words = const QStringList&;

    const std::map<QString, std::function<void(Words)>> steps{
        // For either side.
        {"see", [this](Words it) { see(it[0], QRegularExpression(it[1])); }},
        {"click", [this](Words it) { QTest::mouseClick(find<QAbstractButton>(it[0]), Qt::LeftButton); }},
        {"keys", [this](Words it) { press(*find(it[0]), it.sliced(1)); }},
        {"paste", [this](Words it) { paste(*find(it[0]), it[1]); }},
        {"choose", [this](Words it) { choose(*find<QAbstractItemView>(it[0]), it[1]); }},
        {"sort", [this](Words) { emit find<QTableView>("QTableView")->horizontalHeader()->sectionClicked(0); }},
        {"copied", [this](Words it) { await([&] { return QApplication::clipboard()->text().contains(it[0]); }); }},
        {"dark", [](Words) { theme::setAppearance(Appearance::Dark); }},
        {"photograph", [](Words it) { topWindow()->grab().save(it[0]); }},
        {"close", [](Words) { topWindow()->close(); }},
        // For Retort.
        {"store", [this](Words it) { store(it[0], it.sliced(1)); }},
        {"window", [this](Words it) { showWindow(it.value(0)); }},
        {"open", [this](Words it) { m_window->chats().openChat(it[0]); }},
        {"menu", [this](Words it) { chooseInMenu(it[0]); }},
        {"file", [this](Words it) { m_window->page().editor().openFile(it[0]); }},
        {"notebook", [this](Words it) { m_window->chats().openNotebook(it[0]); }},
        {"database", [this](Words it) { grant(need(DatabaseConnection::fromUrl("shop", it[0]))); }},
        {"run", [this](Words it) { need(chat().runCode("python", it[0])); }},
        {"send", [this](Words it) { std::ignore = chat().send(it[0]); }},
        {"rest", [this](Words) { runUntil([this] { return !chat().isBusy(); }); }},
        // For the plain widgets.
        {"frame", [this](Words) { showInFront(m_frame); }},
        {"plain", [this](Words it) { m_frame.setCentralWidget(plainWidget(it[0], it[1])); }},
        {"dialog", [this](Words it) { showDialog(plainWidget(it[0], it[1])); }},
        {"stream", [this](Words it) { stream(*find<QTextBrowser>("QTextBrowser"), it); }},
        {"count", [this](Words it) { count(*find<QTextBrowser>("QTextBrowser"), it[0], it[1].toInt()); }},
    };

    ChatSession& chat() const { return m_window->page().session(); }

    void paint()
    {
        QCoreApplication::processEvents();
        QCoreApplication::sendPostedEvents();
        m_meter.tick();
    }

    /// It is tested after each paint.
    void await(const std::function<bool()>& condition)
    {
        const QDeadlineTimer deadline(patienceMs);
        while (!m_meter.check(condition)) {
            m_paints.count = 0;
            runUntil([&] { return m_paints.count > 0 || deadline.hasExpired(); });
            if (deadline.hasExpired())
                qFatal("%s\nStuck at: %s", qPrintable(textIn(topWindow()).right(700)),
                       qPrintable(m_step.join(' ').left(200)));
        }
    }

    template <typename Widget = QWidget>
    Widget* find(const QString& name)
    {
        Widget* found = nullptr;
        await([&] { return (found = named<Widget>(name)) != nullptr; });
        return found;
    }

    void see(const QString& name, const QRegularExpression& pattern)
    {
        await([&] { return textIn(named(name)).contains(pattern); });
    }

    void press(QWidget& widget, const QStringList& keys)
    {
        widget.setFocus();
        for (const QString& name : keys) {
            const QKeyCombination key = QKeySequence(name)[0];
            QTest::keyClick(&widget, key.key(), key.keyboardModifiers());
            paint();
        }
    }

    void paste(QWidget& widget, const QString& text)
    {
        QApplication::clipboard()->setText(text);
        press(widget, {"Ctrl+V"});
    }

    void choose(QAbstractItemView& view, const QString& text)
    {
        QModelIndex item;
        await([&] {
            const QAbstractItemModel& model = *view.model();
            item = model.match(model.index(0, 0), Qt::DisplayRole, text, 1, Qt::MatchExactly | Qt::MatchRecursive)
                       .value(0);
            return item.isValid();
        });
        view.scrollTo(item);
        QTest::mouseClick(view.viewport(), Qt::LeftButton, {}, view.visualRect(item).center());
    }

    /// Each turn is a question, the code for it, what that printed, and the answer.
    void store(const QString& name, const QStringList& turns)
    {
        ChatLog log;
        for (qsizetype at = 0; at < turns.size(); at += 4) {
            const QString call = QString("call%1").arg(at);
            log.append(UserMessage{turns[at]});
            const EntryId reply = log.append(Reply{{.calls = {{call, "execute_code", "{}"}}}});
            const EntryId cell = log.append(Proposal{reply, call, "python", turns[at + 1]});
            log.append(Decision{cell});
            log.append(RunStart{cell});
            const QString& printed = turns[at + 2];
            log.append(
                RunResult{cell, {.out = printed, .console = printed, .items = {{.isPrinted = true, .text = printed}}}});
            log.append(Reply{{.text = turns[at + 3]}});
            log.append(TurnEnd{});
        }
        need(m_history->save({.id = name, .title = name, .settings = m_settings},
                             {log.entries().cbegin(), log.entries().cend()}));
    }

    static void showInFront(QWidget& window)
    {
        window.resize(1440, 880);
        window.show();
        window.activateWindow();
        runUntil([&] { return window.isActiveWindow() && window.windowHandle()->isExposed(); });
    }

    void showWindow(const QString& project)
    {
        m_window = std::make_unique<MainWindow>(*m_engine, *m_engine->chats().create(m_settings, project));
        showInFront(*m_window);
    }

    void showDialog(QWidget* content)
    {
        auto* dialog = new QDialog(&m_frame);
        (new QVBoxLayout(dialog))->addWidget(content);
        dialog->resize(760, 580);
        dialog->open();
    }

    void chooseInMenu(const QString& start)
    {
        for (const MenuEntry& entry : menuEntries(*m_window->menuBar())) {
            if (!entry.name.startsWith(start))
                continue;
            emit qobject_cast<QMenu*>(entry.action->parent())->aboutToShow();
            return entry.action->trigger();
        }
        qFatal("No menu has %s", qPrintable(start));
    }

    void grant(const DatabaseConnection& connection)
    {
        need(saveDatabase(m_engine->settings(), m_engine->keys(), connection));
        chat().permissions().grantDatabase({connection});
    }

    /// A piece every millisecond, as streaming_model.py sends them, shown as often as Retort shows a reply.
    void stream(QTextBrowser& page, const QStringList& pieces)
    {
        QElapsedTimer clock;
        clock.start();
        for (qsizetype shown = 0; shown < pieces.size();) {
            pass(streamPauseMs);
            shown = clock.elapsed();
            page.setMarkdown(pieces.mid(0, shown).join(QString()));
            page.moveCursor(QTextCursor::End);
            paint();
        }
    }

    static void count(QTextBrowser& page, const QString& words, int wanted)
    {
        for (QTextCursor found; !(found = page.document()->find(words, found)).isNull();)
            --wanted;
        if (wanted != 0 || !page.find(words))
            qFatal("The count is off by %d.", wanted);
    }

    std::unique_ptr<Engine> m_engine;
    std::unique_ptr<ChatStore> m_history;
    ChatSettings m_settings;
    std::unique_ptr<MainWindow> m_window;
    QMainWindow m_frame;
    EventCounter m_paints{*qApp, QEvent::Paint};
    Meter m_meter;
    QStringList m_step;
};

} // namespace

int main(int argc, char** argv)
{
    const QApplication application(argc, argv);
    QCoreApplication::setApplicationName("retort");
    theme::install();
    QList<QList<QStringList>> script;
    const JsonArray written = need(parseJson(contents(QCoreApplication::arguments().value(2)))).toArray();
    for (const Json& group : written) {
        script.emplaceBack();
        for (const Json& step : group.toArray())
            script.last() << step.toStringList();
    }
    Hands hands(QCoreApplication::arguments().value(1));
    JsonArray groups;
    for (const QList<QStringList>& group : std::as_const(script))
        groups << hands.perform(group);
    std::cout << JsonObject{{"groups", groups}}.dump().toStdString() << '\n';
}
