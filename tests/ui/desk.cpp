#include "tests/ui/desk.h"

#include "ui/kit/button.h"
#include "ui/kit/theme.h"
#include "ui/window/chat_page.h"

#include <QAbstractSpinBox>
#include <QAccessible>
#include <QComboBox>
#include <QFileDialog>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QMenuBar>
#include <QMimeData>
#include <QPlainTextEdit>
#include <QWindow>

namespace retort::testing {
namespace {

bool isControl(const QWidget& widget)
{
    const QWidget* parent = widget.parentWidget();
    if (qobject_cast<const QComboBox*>(parent) || qobject_cast<const QAbstractSpinBox*>(parent))
        return false;
    // Qt's own parts of a control: a field's clear button, a table's corner.
    if (qobject_cast<const QLineEdit*>(parent) || widget.inherits("QTableCornerButton"))
        return false;
    const bool takesFocus = (widget.focusPolicy() & Qt::TabFocus) && !widget.focusProxy();
    return takesFocus || qobject_cast<const QAbstractButton*>(&widget);
}

bool hasName(QWidget& widget)
{
    const QAccessibleInterface* face = QAccessible::queryAccessibleInterface(&widget);
    // A combo box answers with its value, which does not say what it is for.
    const bool box = qobject_cast<QComboBox*>(&widget);
    const QString name = box ? widget.accessibleName() : face->text(QAccessible::Name);
    return std::ranges::any_of(name, [](QChar c) { return c.isLetterOrNumber(); }) ||
           !face->relations(QAccessible::Label).isEmpty();
}

} // namespace

Desk::Desk(QList<ScriptedReply> replies, Side side) : ChatBench(std::move(replies)), m_side(side)
{
    openWindow();
}

void Desk::openWindow()
{
    window = std::make_unique<MainWindow>(*engine, *chat);
    window->resize(1440, 880);
    if (m_side == Side::Open)
        window->page().rightSide().setOpen(true);
    window->show();
    window->activateWindow();
    QVERIFY(QTest::qWaitForWindowActive(window.get(), 60'000));
}

void Desk::restart()
{
    QVERIFY(window->close());
    window.reset();
    engine.reset();
    engine = Engine::open(home()).value();
    chat = engine->chats().create(inTestSandbox({.model = server.options()}));
    openWindow();
    window->chats().showLastChat();
    chat = &window->page().session();
    consentOnTheHost();
}

QAbstractButton* Desk::button(const QString& start)
{
    return last<QAbstractButton>([&](const QAbstractButton* button) {
        const QString label = (button->text() + button->accessibleName()).remove('&');
        // Each finished card has these links, which are no answer to a proposal.
        const auto* own = qobject_cast<const Button*>(button);
        const bool isOfCard = (start == "Run" && label.startsWith("Run a")) ||
                              (start == "Edit" && own && own->look() == Look::Link && !own->toolTip().isEmpty());
        // A card's name may begin with any word, and is asked for in full.
        const bool isName = own && own->look() == Look::Heading && label != start;
        return button->isEnabled() && label.startsWith(start) && !isOfCard && !isName;
    });
}

QString Desk::visibleText()
{
    QString text;
    for (const QWidget* widget : QApplication::allWidgets()) {
        if (const auto* label = qobject_cast<const QLabel*>(widget); label && label->isVisible())
            text += label->text() + '\n';
    }
    return text;
}

QStringList Desk::namelessControls()
{
    QStringList nameless;
    last<QWidget>([&](QWidget* widget) {
        if (isControl(*widget) && !hasName(*widget)) {
            QString path;
            for (const QWidget* part = widget; part; part = part->parentWidget())
                path.prepend(QString("/") + part->metaObject()->className());
            nameless << path;
        }
        return false;
    });
    return nameless;
}

bool Desk::chooseInMenu(const QString& start) const
{
    return eventually([&] {
        for (const QAction* heading : window->menuBar()->actions()) {
            emit heading->menu()->aboutToShow();
            for (QAction* action : heading->menu()->actions()) {
                if (action->isEnabled() && action->text().remove('&').startsWith(start)) {
                    action->trigger();
                    return true;
                }
            }
        }
        return false;
    });
}

bool Desk::choosePath(const QString& path)
{
    const auto dialog = [] { return qobject_cast<QFileDialog*>(QApplication::activeModalWidget()); };
    if (!eventually([&] { return dialog() != nullptr; }))
        return false;
    dialog()->findChild<QLineEdit*>("fileNameEdit")->setText(path);
    static_cast<QDialog*>(dialog())->accept();
    return dialog() == nullptr;
}

bool Desk::click(const QString& buttonText)
{
    // One in a pane that has just opened has no size yet.
    if (!eventually([&] { return button(buttonText) && !button(buttonText)->size().isEmpty(); }))
        return false;
    QTest::mouseClick(button(buttonText), Qt::LeftButton);
    return true;
}

bool Desk::sees(const QString& text)
{
    const bool seen = eventually([&] { return visibleText().contains(text); });
    if (!seen)
        qWarning("The window says:\n%s", qPrintable(visibleText()));
    return seen;
}

bool Desk::send(const QString& message)
{
    auto* box = find<QPlainTextEdit>("Message");
    if (!box)
        return false;
    QTest::keyClicks(box, message);
    QTest::keyClick(box, Qt::Key_Return);
    return eventually([&] { return box->toPlainText().isEmpty(); });
}

bool Desk::saveAs(const QString& path) const
{
    if (!click("Save as") || !eventually([&] { return window->findChild<QFileDialog*>() != nullptr; }))
        return false;
    auto* dialog = window->findChild<QFileDialog*>();
    dialog->findChild<QLineEdit*>("fileNameEdit")->setText(path);
    static_cast<QDialog*>(dialog)->accept();
    return eventually([&] { return QFile::exists(path); });
}

bool Desk::scrollTo(const QString& buttonText)
{
    QTest::keyClick(find<QAbstractScrollArea>("Chat"), Qt::Key_Home);
    return eventually([&] {
        if (!button(buttonText))
            QTest::keyClick(find<QAbstractScrollArea>("Chat"), Qt::Key_PageDown);
        return button(buttonText) != nullptr;
    });
}

bool Desk::chooseChat(const QString& title)
{
    auto* list = find<QListWidget>("Chats");
    if (!eventually([&] { return !list->findItems(title, Qt::MatchExactly).isEmpty(); }))
        return false;
    const QRect item = list->visualItemRect(list->findItems(title, Qt::MatchExactly).first());
    QTest::mouseClick(list->viewport(), Qt::LeftButton, {}, item.center());
    const bool shown = eventually([&] { return window->page().session().info().title == title; });
    chat = &window->page().session();
    return shown;
}

void Desk::drop(const QString& path) const
{
    QMimeData files;
    files.setUrls({QUrl::fromLocalFile(path)});
    const QPoint point = window->rect().center();
    // Qt 6.8 lacks the constructor that later versions prefer.
    QT_IGNORE_DEPRECATIONS(QDragEnterEvent enter(point, Qt::CopyAction, &files, Qt::LeftButton, {});)
    QDropEvent release(point, Qt::CopyAction, &files, Qt::LeftButton, {});
    QApplication::sendEvent(window->windowHandle(), &enter);
    QApplication::sendEvent(window->windowHandle(), &release);
}

void Desk::press(QKeyCombination keys) const
{
    window->activateWindow();
    QVERIFY(QTest::qWaitForWindowActive(window.get(), 60'000));
    QTest::keyClick(window->windowHandle(), keys.key(), keys.keyboardModifiers());
}

void Desk::photograph(const QString& name)
{
    const QString folder = qEnvironmentVariable("RETORT_SCREENSHOTS");
    if (folder.isEmpty())
        return;
    const QWidgetList windows = QApplication::topLevelWidgets();
    QWidget* window = *std::ranges::find_if(windows, [](QWidget* each) { return qobject_cast<MainWindow*>(each); });
    const auto save = [&](const QString& variant) {
        // Lets pictures decode and timers fire. No check depends on it.
        QTest::qWait(500);
        QWidget* modal = QApplication::activeModalWidget();
        QVERIFY((modal ? modal : window)->grab().save(folder + '/' + name + variant + ".png"));
    };
    const QSize size = window->size();
    const bool dark = theme::isDark();
    save("");
    window->resize(1280, 720);
    theme::setAppearance(dark ? Appearance::Light : Appearance::Dark);
    save("-other");
    theme::setAppearance(dark ? Appearance::Dark : Appearance::Light);
    window->resize(size);
    QTest::qWait(100);
}

} // namespace retort::testing
