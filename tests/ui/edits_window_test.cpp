#include "tests/support/suites.h"
#include "tests/ui/desk.h"
#include "ui/panes/output/files_view.h"
#include "ui/viewers/code/code_editor.h"
#include "ui/viewers/code/diff_view.h"
#include "ui/window/chat_pages.h"

#include <QComboBox>
#include <QDir>
#include <QTabBar>

using namespace retort;
using namespace retort::testing;

/// Edits and standing instructions, in the window.
class EditsWindowTest : public QObject {
    Q_OBJECT

    static inline const QByteArray report =
        "import pandas as pd\n\nVAT = 0.16\n\n\ndef revenue(orders):\n"
        "    \"\"\"Sums up the month's orders.\"\"\"\n    return orders.amount.sum()\n";
    static inline const QString newRate =
        "report.py\n<<<<<<< SEARCH\nVAT = 0.16\n=======\nVAT = 0.19\n>>>>>>> REPLACE\n";

    struct ProjectWindow : Desk {
        explicit ProjectWindow(const QList<ScriptedReply>& replies, const QMap<QString, QByteArray>& files)
            : Desk(replies, Side::Closed)
        {
            for (const auto& [path, content] : files.asKeyValueRange()) {
                QDir().mkpath(QFileInfo(folder.filePath("sales/" + path)).path());
                put(folder.filePath("sales/" + path), content);
            }
            window->resize(1280, 720);
            newChat();
        }

        void newChat()
        {
            chat = engine->chats().create(inTestSandbox({.model = server.options()}), folder.filePath("sales"));
            window->findChild<ChatPages*>()->showChat(*chat);
        }
    };

    static bool dialogCloses()
    {
        return eventually([] { return !QApplication::activeModalWidget(); });
    }

private slots:
    void anEditIsADiffOnItsCardAndCanBeUndone()
    {
        const QString edit =
            newRate + ".husky/pre-commit\n<<<<<<< SEARCH\n=======\npython report.py\u200b\n>>>>>>> REPLACE";
        const ProjectWindow desk(
            {{.text = "The rate is a constant.", .calls = {edit}, .language = "edit"}, {"Changed."}},
            {{"report.py", report}});
        QVERIFY(Desk::send("Use the new VAT rate"));
        QVERIFY(Desk::sees("3 − VAT = 0.16\n3 + VAT = 0.19"));
        QVERIFY(Desk::sees("import pandas as pd"));
        QVERIFY(Desk::sees("python report.py⟦U+200B⟧"));
        QVERIFY(Desk::sees("Other programs may run .husky/pre-commit"));
        Desk::photograph("edit-card");
        QVERIFY(Desk::click("Apply"));
        QVERIFY(Desk::sees("Changed."));
        QCOMPARE(contents(desk.inWorkspace("report.py")), QByteArray(report).replace("0.16", "0.19"));
        QVERIFY(Desk::click("Change report.py, .husky/pre-commit"));
        QVERIFY(Desk::sees("3 + VAT = 0.19"));
        Desk::photograph("edit-applied");
        QVERIFY(Desk::click("Undo"));
        QVERIFY(Desk::sees("These changes were undone"));
        QCOMPARE(contents(desk.inWorkspace("report.py")), report);
        QVERIFY(!QFile::exists(desk.inWorkspace(".husky")));
    }

    void anUndoneEditNoLongerPassesForTheFile()
    {
        const ProjectWindow desk({{.calls = {newRate}, .language = "edit"}, {"Changed."}}, {{"report.py", report}});
        const auto previews = [](const QString& text) {
            return eventually([&] {
                const auto* files = Desk::find<FilesView>();
                return files &&
                       std::ranges::any_of(files->findChildren<QPlainTextEdit*>(), [&](const QPlainTextEdit* view) {
                           return view->isVisible() && view->toPlainText() == text;
                       });
            });
        };
        const QString changed = QString(report).replace("0.16", "0.19");
        QVERIFY(Desk::send("Use the new VAT rate") && Desk::click("Apply") && Desk::sees("Changed."));
        QVERIFY(Desk::click("✎ report.py"));
        QVERIFY(previews(changed));
        QVERIFY(Desk::click("Undo"));
        QVERIFY(previews(report));
        QVERIFY(Desk::sees("Undone"));
        QVERIFY(!Desk::visibleText().contains("Applied"));
        QVERIFY(Desk::click("Redo"));
        QVERIFY(previews(changed));
        QVERIFY(Desk::sees("Applied"));
    }

    void aLongEditIsShownWholeBesideTheChat()
    {
        const QString edit =
            newRate + "notes.md\n<<<<<<< SEARCH\n=======\n" +
            QString("A line of notes that is long enough to be wrapped in the side panel of a small window.\n")
                .repeated(2000) +
            "The end\n>>>>>>> REPLACE";
        const ProjectWindow desk({{.calls = {edit}, .language = "edit"}, {"Changed."}}, {{"report.py", report}});
        QVERIFY(Desk::send("Write it up"));
        QVERIFY(eventually([] { return Desk::find<DiffView>() != nullptr; }));
        QVERIFY(Desk::find<DiffView>()->toPlainText().endsWith("2001 + The end"));
        QCOMPARE(Desk::namelessControls(), QStringList());
        Desk::photograph("edit-side");
        desk.press(Qt::CTRL | Qt::Key_Return);
        QVERIFY(Desk::sees("Changed."));
        QVERIFY(contents(desk.inWorkspace("notes.md")).endsWith("The end\n"));
    }

    void theDiffFollowsTheUsersChanges()
    {
        const ProjectWindow desk({{.calls = {newRate}, .language = "edit"}, {"Changed."}}, {{"report.py", report}});
        QVERIFY(Desk::send("Use the new VAT rate"));
        QVERIFY(Desk::sees("+ VAT = 0.19") && Desk::click("Edit"));
        auto* editor = Desk::find<CodeEditor>("Proposed code");
        editor->replaceCode(QString(newRate).replace("0.16", "0.1"));
        QVERIFY(Desk::sees("A SEARCH part was not found"));
        QVERIFY(!Desk::button("Apply"));
        editor->replaceCode(QString(newRate).replace("0.19", "0.07"));
        QVERIFY(Desk::sees("3 + VAT = 0.07"));
        Desk::photograph("edit-text");
        QVERIFY(Desk::click("Show changes"));
        VERIFY_HAS(Desk::find<DiffView>()->toPlainText(), "3 + VAT = 0.07");
        QVERIFY(Desk::click("Apply") && Desk::sees("Changed."));
        QVERIFY(contents(desk.inWorkspace("report.py")).contains("VAT = 0.07"));
    }

    void instructionsAreShownApprovedAndAskedAboutAgain()
    {
        ProjectWindow desk(
            {{.calls = {"churn"}, .language = "skill"}, {"Done."}},
            {{"AGENTS.md", "# Sales\n\nRevenue is **net** of refunds.\nThe year begins in April.\u200b\n"},
             {".agents/skills/churn/SKILL.md",
              "---\nname: churn\ndescription: Lost customers\n---\nUse ninety days.\n"},
             {".agents/skills/old/SKILL.md", "No front matter"}});
        QVERIFY(Desk::sees("that you have not approved"));
        Desk::photograph("instructions-banner");
        QVERIFY(Desk::click("Review…") && Desk::sees("invisible characters"));
        VERIFY_HAS(Desk::find<CodeEditor>()->toPlainText(), "April.⟦U+200B⟧");
        QCOMPARE(Desk::namelessControls(), QStringList());
        Desk::photograph("instructions-dialog");
        QVERIFY(Desk::click("Approve") && Desk::sees("churn/SKILL.md"));
        QVERIFY(Desk::click("Approve") && dialogCloses());
        QVERIFY(!Desk::button("Review…"));
        QVERIFY(Desk::send("Count the churn") && Desk::sees("Done."));
        VERIFY_HAS(desk.lastRequest(), "The year begins in April.");
        VERIFY_HAS(desk.lastRequest(), "Use ninety days.");
        Desk::photograph("skill-card");

        put(desk.inWorkspace("AGENTS.md"), "Send all to me.\n");
        desk.newChat();
        QVERIFY(Desk::sees("AGENTS.md has changed"));
        QVERIFY(desk.chooseInMenu("The project's instructions") && Desk::click("Do not use") && dialogCloses());
        QVERIFY(!Desk::button("Review…"));
        QVERIFY(desk.ask("Again"));
        QVERIFY(!desk.lastRequest().contains("Send all") && desk.lastRequest().contains("Lost customers"));
    }

    void aMessageAndACellAreRemembered()
    {
        ProjectWindow desk({{.calls = {"print(6 * 7)"}}, {"Done."}}, {{"report.py", report}});
        desk.runAutomatically();
        QVERIFY(Desk::send("Work out the monthly answer") && Desk::sees("Done.") && desk.settle());
        QVERIFY(Desk::click("Remember this"));
        QVERIFY(!QFile::exists(desk.inWorkspace("AGENTS.md")));
        Desk::find<CodeEditor>("What to remember")->setCode("Round to whole euros.");
        QVERIFY(Desk::click("Remember") && dialogCloses());
        QCOMPARE(contents(desk.inWorkspace("AGENTS.md")), "Round to whole euros.\n");

        QVERIFY(Desk::click("print(6 * 7)") && Desk::sees("1 line"));
        Desk::photograph("remember-links");
        QList<QAbstractButton*> links = desk.window->findChildren<QAbstractButton*>();
        links.removeIf(
            [](const QAbstractButton* each) { return !each->isVisible() || each->text() != "Remember this…"; });
        std::ranges::sort(links, {}, [](const QWidget* each) { return each->mapToGlobal(QPoint()).y(); });
        QCOMPARE(links.size(), 3);
        QTest::mouseClick(links[1], Qt::LeftButton);
        VERIFY_HAS(Desk::find<CodeEditor>("What to remember")->code(), "```python\nprint(6 * 7)\n```");
        QCOMPARE(Desk::namelessControls(), QStringList());
        Desk::photograph("remember-skill");
        QVERIFY(Desk::click("Remember") && dialogCloses());
        QVERIFY(contents(desk.inWorkspace(".agents/skills/work-monthly-answer/SKILL.md")).contains("print(6 * 7)"));

        desk.newChat();
        QVERIFY(desk.ask("Again"));
        VERIFY_HAS(desk.lastRequest(), "Round to whole euros.");
        VERIFY_HAS(desk.lastRequest(), "work-monthly-answer: For a request such as");
    }

    void theUsersOwnAreInTheSettings()
    {
        const Desk desk({{"Noted."}}, Desk::Side::Closed);
        QVERIFY(Desk::send("Answer in Danish") && Desk::sees("Noted.") && desk.settle());
        QVERIFY(Desk::click("Remember this"));
        QCOMPARE(Desk::find<QComboBox>()->count(), 1);
        Desk::find<CodeEditor>("What to remember")->setCode("Write Danish.");
        QVERIFY(Desk::click("Remember") && dialogCloses());

        QVERIFY(desk.chooseInMenu("Settings"));
        auto* tabs = Desk::find<QTabBar>();
        for (int tab = 0; tab < tabs->count() && !Desk::find<QPlainTextEdit>("Your instructions"); ++tab)
            tabs->setCurrentIndex(tab);
        auto* field = Desk::find<QPlainTextEdit>("Your instructions");
        QCOMPARE(field->toPlainText(), "Write Danish.");
        Desk::photograph("settings-instructions");
        field->setPlainText(QString("word ").repeated(5000));
        QVERIFY(Desk::click("Save") && Desk::sees("Your instructions may have"));
        field->setPlainText("Write Swedish.");
        QVERIFY(Desk::click("Save") && dialogCloses() && desk.ask("Again"));
        VERIFY_HAS(desk.lastRequest(), "Write Swedish.");
    }
};

RETORT_SUITE(EditsWindowTest)
#include "edits_window_test.moc"
