#include "tests/ui/desk.h"

#include "ui/chat_page.h"

#include <QFileDialog>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QMimeData>
#include <QPlainTextEdit>
#include <QWindow>

namespace retort::testing {

Desk::Desk(QList<ScriptedReply> replies) : ChatBench(std::move(replies))
{
    openWindow();
}

void Desk::openWindow()
{
    window = std::make_unique<MainWindow>(*engine, *chat);
    window->resize(1440, 880);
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
    chat = engine->newChat({.model = server.options()});
    openWindow();
    window->showLastChat();
    chat = &window->page().session();
}

QAbstractButton* Desk::button(const QString& start)
{
    return last<QAbstractButton>([&](const QAbstractButton* button) {
        return button->isEnabled() && (button->text() + button->accessibleName()).remove('&').startsWith(start);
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

bool Desk::click(const QString& buttonText)
{
    if (!eventually([&] { return button(buttonText) != nullptr; }))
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
    // Lets pictures decode and timers fire. No check depends on it.
    QTest::qWait(700);
    QWidget* modal = QApplication::activeModalWidget();
    QVERIFY((modal ? modal : find<QSplitter>()->window())->grab().save(folder + '/' + name + ".png"));
}

} // namespace retort::testing
