#include "tests/support/suites.h"
#include "tests/ui/steps.h"
#include "ui/panes/output/output_view.h"
#include "ui/panes/transcript/transcript_view.h"

#include <QLineEdit>

using namespace retort;
using namespace retort::testing;

class FindInChatTest : public QObject {
    Q_OBJECT

    static TranscriptView& chat() { return *Desk::find<TranscriptView>(); }

    static bool finds(const QString& count, const QString& selected)
    {
        return Desk::sees(count) && eventually([&] { return chat().selection().text() == selected; }) &&
               !chat().scrolling().rectOf(chat().selection().caretRow()).isNull();
    }

private slots:
    void everyPartOfAChatIsSearched()
    {
        const Desk desk({{.calls = {"hErOn = 1\nfor n in range(200): print('herO' + 'N' if n == 99 else 'row', n)\n"
                                    "import pandas as pd\npd.DataFrame({'bird': ['her' + 'oN']})"},
                          .thinking = "Is it a HEron?"},
                         {.text = "A **grey** HERON, at [this place](http://127.0.0.1/heron)."}},
                        Desk::Side::Closed);
        desk.runAutomatically();
        QVERIFY(desk.ask("Count each Heron"));
        desk.press(Qt::CTRL | Qt::Key_F);
        retype("Find in this chat", "heron");
        QVERIFY(finds("6 of 6", "HERON"));
        int place = 0;
        for (const char* next : {"Heron", "HEron", "hErOn", "herON"}) {
            desk.press(Qt::Key_Return);
            QVERIFY2(finds(QString("%1 of 6").arg(++place), next), next);
        }
        QVERIFY(Desk::sees("herON 99"));
        QVERIFY(!Desk::visibleText().contains("hErOn"));
        Desk::photograph("find");
        QVERIFY(Desk::click("Show in the output"));
        QCOMPARE(Desk::find<OutputView>()->selection().text(), "herON 99");

        desk.press(Qt::CTRL | Qt::Key_F);
        QVERIFY(Desk::click("Next"));
        QVERIFY(finds("5 of 6", "heroN"));
        retype("Find in this chat", "a grey her");
        QVERIFY(finds("1 of 1", "A grey HER"));
        retype("Find in this chat", "stork");
        QVERIFY(Desk::sees("No match"));
        QCOMPARE(Desk::namelessControls(), QStringList());
        desk.press(Qt::Key_Escape);
        QVERIFY(!Desk::find<QLineEdit>("Find in this chat"));
        QVERIFY(!desk.window->page().rightSide().isHidden());

        desk.press(Qt::CTRL | Qt::Key_J);
        desk.press(Qt::CTRL | Qt::Key_F);
        QVERIFY(Desk::find<QLineEdit>("Replace with"));
    }

    void aLongChatIsSearchedWithoutLayingItOut()
    {
        const Desk desk({}, Desk::Side::Closed);
        ChatLog log;
        for (int turn = 0; turn < 1500; ++turn) {
            log.append(UserMessage{QString("Question %1").arg(turn)});
            log.append(Reply{.content = {.text = turn % 1000 == 7 ? "A rare answer" : "An answer"}});
            log.append(TurnEnd{});
        }
        QVERIFY(ChatStore::open(desk.home() + "/chats.db")
                    .value()
                    ->save({.id = "long", .title = "Long", .settings = desk.chat->settings()},
                           {log.entries().cbegin(), log.entries().cend()}));
        desk.window->chats().openChat("long");
        desk.press(Qt::CTRL | Qt::Key_F);
        retype("Find in this chat", "rare");
        QVERIFY(finds("2 of 2", "rare"));
        desk.press(Qt::SHIFT | Qt::Key_Return);
        QVERIFY(finds("1 of 2", "rare"));
        QVERIFY(Desk::sees("Question 7"));
        QCOMPARE_LT(chat().rowModel().layoutCount(), 300);
    }
};

RETORT_SUITE(FindInChatTest)
#include "find_in_chat_test.moc"
