#include "core/chat/markdown.h"
#include "tests/support/suites.h"
#include "tests/ui/desk.h"
#include "ui/panes/transcript/transcript_view.h"
#include "ui/window/chat_page.h"

#include <QAccessible>
#include <QClipboard>
#include <QScrollBar>

using namespace retort;
using namespace retort::testing;

class TranscriptTest : public QObject {
    Q_OBJECT

    static void openLongChat(Desk& desk, int turns)
    {
        ChatLog log;
        for (int turn = 0; turn < turns; ++turn) {
            log.append(UserMessage{QString("Question %1").arg(turn)});
            log.append(
                Reply{{.text = QString("Answer **%1**. ").arg(turn) + QString("Some words. ").repeated(turn % 20)}});
            log.append(TurnEnd{});
        }
        const QList<Entry>& entries = log.entries();
        QVERIFY(ChatStore::open(desk.home() + "/chats.db")
                    .value()
                    ->save({.id = "long", .settings = desk.chat->settings()}, {entries.cbegin(), entries.cend()}));
        desk.window->chats().openChat("long");
        desk.chat = &desk.window->page().session();
        QVERIFY(Desk::sees(QString("Answer %1.").arg(turns - 1)));
        QVERIFY(desk.settle());
    }

private slots:
    void onlyAboutAScreenfulIsEverLaidOut()
    {
        Desk desk({{.text = "A summary."}, {.text = "Streaming along", .hold = true}});
        openLongChat(desk, 5000);
        auto* view = Desk::find<TranscriptView>();
        int counted = 0;
        const auto newLayouts = [&] {
            return view->model().layoutCount() - std::exchange(counted, view->model().layoutCount());
        };
        QCOMPARE_LT(newLayouts(), 100);

        view->verticalScrollBar()->setValue(view->verticalScrollBar()->maximum() / 2);
        QVERIFY(Desk::sees("Question 250"));
        QCOMPARE_LT(newLayouts(), 40);
        desk.window->resize(1300, 800);
        QVERIFY(eventually([&] { return view->model().layoutCount() > counted; }));
        QCOMPARE_LT(newLayouts(), 100);
        QTest::keyClick(view, Qt::Key_Home);
        QVERIFY(Desk::sees("Question 0"));
        QVERIFY(Desk::send("More"));
        QVERIFY(Desk::sees("Streaming along"));
        QCOMPARE_LT(newLayouts(), 200);
    }

    void aReaderWhoScrolledAwayIsNotMoved()
    {
        Desk desk({{.text = "The newest words", .hold = true}});
        openLongChat(desk, 50);
        QVERIFY(Desk::send("More"));
        QVERIFY(Desk::sees("The newest words"));
        QTest::keyClick(Desk::find<TranscriptView>(), Qt::Key_Home);
        desk.server.release();
        QVERIFY(desk.settle());
        QVERIFY(Desk::sees("Question 0"));
        QVERIFY(!Desk::visibleText().contains("The newest words"));
        QVERIFY(Desk::click("Go to the end"));
        QVERIFY(Desk::sees("The newest words"));
    }

    void markupStaysTextAndLoadsNothing()
    {
        const QString text = "Use List<Order> then <path> here. <img src='/etc/x.png'>\n\n"
                             "![secret](file:///etc/x.png) ![far](https://far.example/?a=1&b=\"2\")\n\n"
                             "<script>\nalert(1)\n</script>\n\n"
                             "### Totals\n\n| region | sum |\n|---|--:|\n| East | 12 |\n\n"
                             "1. First\n2. Second, with `code`\n   ```python\n   print(\"<b>\")\n   ```\n\n"
                             "```json\n{\"crates\": 12}\n```";
        const Desk desk({{.text = text, .calls = {"print(type(1))"}, .thinking = "Private musing"}, {.text = "End."}});
        desk.runAutomatically();
        QVERIFY(Desk::send("<b>bold</b>?"));
        QVERIFY(Desk::sees("End."));
        for (const char* shown : {"<b>bold</b>?", "List<Order> then <path> here. <img src='/etc/x.png'>", "alert(1)",
                                  "print(\"<b>\")", "<class 'int'>", "East"})
            VERIFY_HAS(Desk::visibleText(), shown);
        QVERIFY(!Desk::visibleText().contains(QChar::ObjectReplacementCharacter));
        QCOMPARE(markdownBlocks(text, [](const Fence&) { return QString(); }).at(1).html,
                 "<p><a href=\"workspace:%2Fetc%2Fx.png\">secret</a> <a "
                 "href=\"https://far.example/?a=1&amp;b=%222%22\">far</a></p>");
        Desk::photograph("markdown");

        QVERIFY(!Desk::visibleText().contains("Private musing"));
        QVERIFY(Desk::click("Reasoning"));
        QVERIFY(Desk::sees("Private musing"));
    }

    void theCardThatWaitsStaysInView()
    {
        const Desk desk({{.calls = QStringList{"first = 1"} + QStringList(30, "2")}, {.text = "Finished."}},
                        Desk::Side::Closed);
        QVERIFY(Desk::send("Go"));
        QVERIFY(Desk::sees("first = 1"));
        desk.runAutomatically();
        desk.chat->advance();
        QVERIFY(Desk::sees("Finished."));
    }

    void aProposedFenceGivesWayToItsCard()
    {
        NEEDS(LocalSandbox);
        const Desk desk({{.text = "Before\n```py\nonce = 1\n```\nAfter"}}, Desk::Side::Closed);
        desk.change([](ChatSettings& settings) { settings.mode = ProposalMode::Fences; });
        QVERIFY(Desk::send("Go"));
        QVERIFY(Desk::sees("Waiting for your review"));
        auto* view = Desk::find<TranscriptView>();
        QTest::keyClick(view, Qt::Key_A, Qt::ControlModifier);
        QTest::keyClick(view, Qt::Key_C, Qt::ControlModifier);
        QCOMPARE(QGuiApplication::clipboard()->text(), "Go\n\nBefore\n\nonce = 1\n\nAfter");
    }

    void aSelectionSpansMessagesAndSurvivesScrolling()
    {
        Desk desk;
        openLongChat(desk, 200);
        auto* view = Desk::find<TranscriptView>();
        QTest::keyClick(view, Qt::Key_Home);
        const int secondRowEnd = view->model().height(0) + view->model().height(1);
        QTest::mousePress(view->viewport(), Qt::LeftButton, {}, {1, 1});
        QTest::mouseMove(view->viewport(), {view->width() - 40, secondRowEnd - 4});
        QTest::mouseRelease(view->viewport(), Qt::LeftButton, {}, {view->width() - 40, secondRowEnd - 4});
        QTest::keyClick(view, Qt::Key_End);
        QVERIFY(Desk::sees("Answer 199."));
        QCOMPARE(view->selection().text(), "Question 0\n\nAnswer 0.");
    }

    void screenReadersGetEachMessage()
    {
        const Desk desk({{.text = "Spoken **aloud**"}});
        QVERIFY(Desk::send("Go"));
        QVERIFY(Desk::sees("aloud"));
        const QAccessibleInterface* chat =
            QAccessible::queryAccessibleInterface(Desk::find<TranscriptView>()->viewport());
        QStringList names;
        for (int child = 0; child < chat->childCount(); ++child)
            names << chat->child(child)->text(QAccessible::Name);
        VERIFY_HAS(names.join('|'), "Spoken aloud");
    }
};

RETORT_SUITE(TranscriptTest)
#include "transcript_test.moc"
