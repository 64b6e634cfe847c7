#include "tests/support/suites.h"
#include "tests/ui/desk.h"
#include "ui/panes/transcript/transcript_view.h"
#include "ui/window/chat_page.h"

#include <QListWidget>

using namespace retort;
using namespace retort::testing;

class ChatListTest : public QObject {
    Q_OBJECT

    static void store(const Desk& desk, const QString& title, const ChatLog& log)
    {
        const ChatInfo chat{.id = title, .title = title, .updated = QDateTime::currentDateTimeUtc().addDays(-3)};
        QVERIFY(ChatStore::open(desk.home() + "/chats.db")
                    .value()
                    ->save(chat, {log.entries().cbegin(), log.entries().cend()}));
        emit desk.engine->chats().changed();
    }

    static bool lists(const QString& lines)
    {
        return eventually([&] {
            QStringList shown;
            for (const QListWidgetItem* item : Desk::find<QListWidget>("Chats")->findItems({}, Qt::MatchContains))
                shown << item->text();
            return shown.join('|') == lines;
        });
    }

private slots:
    void aHitOpensAtItsRow_data()
    {
        QTest::addColumn<QString>("typed");
        QTest::addColumn<QString>("seen");
        QTest::newRow("message") << "zurich LAKE" << "Zürich lake";
        QTest::newRow("deep in a reply") << "needle" << "the needle";
        QTest::newRow("folded code") << "load_ledger" << "load_ledger()";
        QTest::newRow("output") << "48151" << "balance 4815162342";
    }

    void aHitOpensAtItsRow()
    {
        QFETCH(QString, typed);
        QFETCH(QString, seen);
        const Desk desk;
        desk.window->resize(1280, 720);
        ChatLog log;
        const auto chatter = [&] {
            for (int turn = 0; turn < 30; ++turn) {
                log.append(UserMessage{"And then?"});
                log.append(Reply{{.text = "Nothing of note."}});
                log.append(TurnEnd{});
            }
        };
        chatter();
        store(desk, "Dull", log);
        log.append(UserMessage{"How deep is the Zürich lake?"});
        log.append(Reply{
            {.text = QString("Hay.\n\n").repeated(80) + "Here is the needle." + QString("\n\nHay.").repeated(80)}});
        const EntryId cell = log.append(Proposal{.language = "python", .code = "load_ledger()"});
        log.append(RunResult{
            .proposal = cell,
            .output = {.out = "balance 4815162342\n", .items = {{.isPrinted = true, .text = "balance 4815162342\n"}}}});
        chatter();
        store(desk, "Accounts", log);

        desk.press(Qt::CTRL | Qt::Key_K);
        QTest::keyClicks(QApplication::focusWidget(), typed);
        QVERIFY(lists("Accounts"));
        QVERIFY(eventually([&] {
            const QListWidgetItem* hit = Desk::find<QListWidget>("Chats")->item(0);
            return hit->data(Qt::AccessibleDescriptionRole).toString().contains(seen);
        }));
        QTest::keyClick(QApplication::focusWidget(), Qt::Key_Return);
        QVERIFY(Desk::sees(seen));
        QVERIFY(!Desk::find<TranscriptView>()->selection().text().isEmpty());
        Desk::photograph("hit-" + typed.left(4));
    }

    void pinRenameAndDelete()
    {
        Desk desk({{.text = "Hello."}});
        ChatLog log;
        log.append(UserMessage{"Long ago"});
        log.append(TurnEnd{});
        store(desk, "Old", log);
        QVERIFY(Desk::send("Fresh"));
        QVERIFY(Desk::sees("Hello."));
        QVERIFY(desk.settle());
        QVERIFY(desk.run("open('kept.txt', 'w').write('x')"));
        const QString file = desk.inWorkspace("kept.txt");
        QVERIFY(lists("Today|Fresh|Earlier|Old"));

        QVERIFY(desk.chooseChat("Old"));
        QVERIFY(desk.chooseInMenu("Pin"));
        QVERIFY(lists("Pinned|Old|Today|Fresh"));
        desk.press(Qt::Key_F2);
        QTest::keyClicks(Desk::find<QLineEdit>("The chat's name:"), "Budget");
        QVERIFY(Desk::click("Rename"));
        desk.restart();
        QVERIFY(lists("Pinned|Budget|Today|Fresh"));
        QVERIFY(desk.chooseInMenu("Unpin"));
        QVERIFY(lists("Today|Fresh|Earlier|Budget"));

        QVERIFY(desk.chooseChat("Fresh"));
        QVERIFY(desk.chooseInMenu("Delete"));
        QVERIFY(Desk::click("Cancel"));
        QVERIFY(QFile::exists(file));
        QTest::keyClick(Desk::find<QListWidget>("Chats"), Qt::Key_Delete);
        QVERIFY(Desk::sees("Delete “Fresh”?"));
        QVERIFY(Desk::click("Delete"));
        QVERIFY(lists("Earlier|Budget"));
        QVERIFY(eventually([&] { return !QFile::exists(file); }));
    }
};

RETORT_SUITE(ChatListTest)
#include "chat_list_test.moc"
