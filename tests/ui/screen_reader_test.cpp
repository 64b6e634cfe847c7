#include "tests/support/suites.h"
#include "tests/ui/desk.h"
#include "ui/panes/transcript/transcript_view.h"

#include <QAccessible>
#include <QTabBar>

using namespace retort;
using namespace retort::testing;

class ScreenReaderTest : public QObject {
    Q_OBJECT

    /// On every tab of the window, or of the dialog over it.
    static QString nameless(const Desk& desk)
    {
        QStringList found = Desk::namelessControls();
        const QWidget* top = QApplication::activeModalWidget() ? QApplication::activeModalWidget() : desk.window.get();
        for (QTabBar* tabs : top->findChildren<QTabBar*>()) {
            for (int tab = 0; tabs->isVisible() && tab < tabs->count(); ++tab) {
                tabs->setCurrentIndex(tab);
                found += Desk::namelessControls();
            }
        }
        found.removeDuplicates();
        return found.join('\n');
    }

    static QAccessibleInterface* messages()
    {
        return QAccessible::queryAccessibleInterface(Desk::find<TranscriptView>())->child(0);
    }

private slots:
    void theWalkFindsAControlWithoutAName()
    {
        const Desk desk;
        (new QComboBox(desk.window.get()))->addItem("A value is no name");
        iconButton("plus", {})->setParent(desk.window.get());
        for (QWidget* child : desk.window->findChildren<QWidget*>(Qt::FindDirectChildrenOnly)) {
            if (!child->isWindow())
                child->show();
        }
        QCOMPARE(Desk::namelessControls().size(), 2);
    }

    void everyControlOfTheWindowHasAName()
    {
        const Desk desk(
            {{.calls = {"import matplotlib.pyplot as plt, pandas as pd\nplt.plot([1, 2]); plt.savefig('a.png')\n"
                        "open('a.txt', 'w').write('a'); pd.DataFrame({'a': [1]})"}},
             {.text = "Done."}});
        QCOMPARE(nameless(desk), "");
        QVERIFY(Desk::send("Go"));
        QVERIFY(Desk::sees("Waiting for your review"));
        desk.press(Qt::CTRL | Qt::Key_F);
        QCOMPARE(nameless(desk), "");
        QVERIFY(desk.approve());
        QVERIFY(Desk::sees("Done."));
        QCOMPARE(nameless(desk), "");
    }

    void everyControlOfADialogHasAName_data()
    {
        QTest::addColumn<QString>("command");
        for (const char* command : {"Settings", "This chat's settings", "Teams", "Export", "Edit the last", "Rename",
                                    "Command palette", "Keyboard", "About"})
            QTest::newRow(command) << command;
    }

    void everyControlOfADialogHasAName()
    {
        QFETCH(QString, command);
        const Desk desk({{.text = "Done."}});
        QVERIFY(Desk::send("Go"));
        QVERIFY(Desk::sees("Done."));
        QVERIFY(desk.chooseInMenu(command));
        QVERIFY(QApplication::activeModalWidget());
        QCOMPARE(nameless(desk), "");
        Desk::photograph("dialog-" + command.left(4));
    }

    void theWholeTranscriptCanBeRead()
    {
        const Desk desk;
        ChatLog log;
        log.append(UserMessage{QString("Long. ").repeated(400) + "The very end."});
        const EntryId cell = log.append(Proposal{.language = "python", .code = "print(6 * 7)"});
        log.append(RunResult{.proposal = cell, .output = {.items = {{.isPrinted = true, .text = "42\n"}}}});
        for (int turn = 0; turn < 100; ++turn) {
            log.append(UserMessage{QString("Question %1").arg(turn)});
            log.append(Reply{{.text = QString("Answer **%1**").arg(turn)}});
            log.append(TurnEnd{});
        }
        QVERIFY(ChatStore::open(desk.home() + "/chats.db")
                    .value()
                    ->save({.id = "long"}, {log.entries().cbegin(), log.entries().cend()}));
        desk.window->chats().openChat("long");
        QVERIFY(Desk::sees("Answer 99"));

        const QAccessibleInterface* list = messages();
        QCOMPARE(list->role(), QAccessible::List);
        QVERIFY(list->child(0)->text(QAccessible::Name).contains("The very end."));
        for (const char* part : {"Python", "print(6 * 7)", "42"})
            VERIFY_HAS(list->child(1)->text(QAccessible::Name), part);
        for (int turn = 0; turn < 100; ++turn) {
            VERIFY_HAS(list->child(2 + 2 * turn)->text(QAccessible::Name), QString("You: Question %1").arg(turn));
            VERIFY_HAS(list->child(3 + 2 * turn)->text(QAccessible::Name), QString("Model: Answer %1").arg(turn));
        }
        QVERIFY(Desk::sees("Answer 99"));
        QVERIFY(list->child(2)->state().offscreen);
        QVERIFY(!list->child(201)->state().offscreen);
        QCOMPARE(list->child(2)->parent(), list);
        QCOMPARE(list->indexOfChild(list->child(2)), 2);

        desk.press(Qt::CTRL | Qt::Key_T);
        desk.press(Qt::CTRL | Qt::Key_Up);
        QVERIFY(list->child(200)->state().focused);
        list->child(1)->actionInterface()->doAction(QAccessibleActionInterface::setFocusAction());
        QVERIFY(!list->child(1)->state().offscreen);
        QCOMPARE(list->child(202)->role(), QAccessible::Button);
    }
};

RETORT_SUITE(ScreenReaderTest)
#include "screen_reader_test.moc"
