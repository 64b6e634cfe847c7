#include "core/chat/figures/traced_numbers.h"
#include "core/session/chat_instructions.h"
#include "tests/support/chat_bench.h"
#include "tests/support/file_tree.h"
#include "tests/support/suites.h"

#include <QDir>

using namespace retort;
using namespace retort::testing;

class InstructionsTest : public QObject {
    Q_OBJECT

    static inline const QByteArray churn =
        "---\nname: churn\ndescription: >\n  How to count\n  lost customers\nlicense: MIT\n---\nUse ninety days.\n";

    static Result<> awaited(const QFuture<Result<>>& future)
    {
        return eventually([&] { return future.isFinished(); }) ? future.result() : failure("It never ended");
    }

    struct InstructedProject : ChatBench {
        InstructedProject() : ChatBench({{"Done."}})
        {
            QDir().mkpath(folder.filePath("project"));
            newChat();
        }

        void newChat() { chat = engine->chats().create(chat->settings(), folder.filePath("project")); }
        ChatInstructions& instructions() const { return chat->instructions(); }
        void write(const QString& path, const QByteArray& text) const
        {
            QDir().mkpath(QFileInfo(inWorkspace(path)).path());
            put(inWorkspace(path), text);
        }
        QList<InstructionFile> files() const
        {
            return awaited(instructions().read()) ? instructions().files() : QList<InstructionFile>();
        }
        bool approveFiles() const
        {
            return std::ranges::all_of(files(), [this](const InstructionFile& file) {
                return awaited(instructions().decide(file, true)).has_value();
            });
        }
        /// What the request for this message added to the one before, which it must repeat.
        QString added() const
        {
            const JsonArray before = server.requests().last()["messages"].toArray();
            const Json tools = server.requests().last()["tools"];
            if (!ask("Next"))
                return "No answer";
            JsonArray after = server.requests().last()["messages"].toArray();
            QString news;
            while (after.size() > before.size()) {
                news.prepend(after[after.size() - 1]["content"].toString());
                after.removeLast();
            }
            return after == before && server.requests().last()["tools"] == tools ? news : "The request was rewritten";
        }
    };

private slots:
    void theUsersOwnReachEveryChatAndAreStored()
    {
        ChatBench bench({{"Done."}});
        QVERIFY(bench.chat->instructions().addToOwn("Years begin in April."));
        QVERIFY(bench.ask("Go"));
        VERIFY_HAS(bench.server.requests().last()["messages"][0]["content"].toString(), "Years begin in April.");
        QVERIFY(!bench.lastRequest().contains("SEARCH"));
        VERIFY_HAS(bench.chat->instructions().addToOwn(QString(20'000, 'x')).error_or(""), "may have");
        bench.reopen();
        QCOMPARE(bench.engine->settings()->instructions, "Years begin in April.");
    }

    void aProjectsCountOnlyAsApproved()
    {
        InstructedProject bench;
        bench.write("AGENTS.md", "Revenue is net.\n");
        bench.write(".agents/skills/churn/SKILL.md", churn);
        bench.runAutomatically();
        const FileTree tree = treeAt(bench.inWorkspace(""));
        QVERIFY(bench.ask("Go"));
        QVERIFY(!bench.lastRequest().contains("is net") && !bench.lastRequest().contains("lost customers"));
        QCOMPARE(bench.added(), "Done.Next");
        QCOMPARE(bench.all<Notice>().size(), 1);
        VERIFY_HAS(bench.all<Notice>().first().text, "until you approve them");

        QVERIFY(bench.approveFiles());
        QCOMPARE(treeAt(bench.inWorkspace("")), tree);
        const QString note = bench.added();
        VERIFY_HAS(note, "Revenue is net.");
        VERIFY_HAS(note, "churn: How to count lost customers");
        QVERIFY(!note.contains("ninety"));

        const InstructionFile seen = bench.files().first();
        bench.write("AGENTS.md", "Revenue is gross.\n");
        QVERIFY(awaited(bench.instructions().decide(seen, true)));
        VERIFY_HAS(bench.added(), "project's instructions that you were given before no longer hold");
        QVERIFY(!bench.lastRequest().contains("gross"));
        QCOMPARE(bench.files().first().state, InstructionFile::State::Changed);
        QVERIFY(bench.approveFiles());
        VERIFY_HAS(bench.added(), "Revenue is gross.");

        bench.reopen();
        bench.newChat();
        QVERIFY(bench.ask("Go"));
        VERIFY_HAS(bench.server.requests().last()["messages"][0]["content"].toString(), "Revenue is gross.");

        QDir().mkpath(bench.folder.filePath("other"));
        bench.chat = bench.engine->chats().create(bench.chat->settings(), bench.folder.filePath("other"));
        bench.write("AGENTS.md", "Revenue is gross.\n");
        QCOMPARE(bench.files().first().state, InstructionFile::State::New);
    }

    void aSkillIsReadOnDemandWithNoRun()
    {
        InstructedProject bench;
        bench.write(".agents/skills/churn/SKILL.md", churn);
        bench.change([](ChatSettings& settings) { settings.sharing = DataSharing::NamesAndTypes; });
        const QList<ScriptedReply> reading{{.calls = {"churn"}, .language = "skill"}, {"Done."}};
        bench.server.setReplies(reading);
        QVERIFY(bench.ask("Go"));
        VERIFY_HAS(bench.lastRequest(), "No approved skill is named");
        QVERIFY(!bench.lastRequest().contains("ninety"));

        QVERIFY(bench.approveFiles());
        bench.server.setReplies(reading);
        QVERIFY(bench.ask("Again"));
        QCOMPARE(bench.statuses(), "error ok");
        VERIFY_HAS(bench.lastRequest(), "Use ninety days.");
        QVERIFY(bench.all<RunStart>().isEmpty());
    }

    void aSkillIsReadAfterARestartToo()
    {
        InstructedProject bench;
        bench.write(".agents/skills/churn/SKILL.md", churn);
        bench.change([](ChatSettings& settings) { settings.mode = ProposalMode::Fences; });
        bench.server.setReplies({{"```python\n1\n```\n```skill\nchurn\n```"}, {"Done."}});
        QVERIFY(bench.approveFiles() && bench.ask("Go"));
        bench.reopen();
        QVERIFY(bench.approve());
        QCOMPARE(bench.statuses(), "ok ok");
    }

    void theirFiguresAreNotTakenForGuesses()
    {
        InstructedProject bench;
        bench.write("AGENTS.md", "The target is 48,500 euros.\n");
        bench.write(".agents/skills/churn/SKILL.md", churn + "A churn of 12.75% is usual.\n");
        bench.server.setReplies({{.calls = {"churn"}, .language = "skill"},
                                 {"The target is 48,500 euros, and a churn of 12.75% is usual."}});
        QVERIFY(bench.approveFiles() && bench.ask("Go"));
        QCOMPARE(bench.server.requests().size(), 2);
        const QList<Entry>& entries = bench.chat->log().entries();
        const QList<TracedNumber> numbers = traceNumbers(bench.chat->log(), entries.last().parent);
        QCOMPARE(std::ranges::count(numbers, NumberSource::Kind::Instructions, &TracedNumber::origin), 2);
    }

    void secretsInThemAreMasked()
    {
        const InstructedProject bench;
        bench.write(".env", "API_TOKEN=heron-4471\n");
        bench.write("AGENTS.md", "Log in with heron-4471.\n");
        QVERIFY(bench.approveFiles() && bench.ask("Go"));
        VERIFY_HAS(bench.lastRequest(), "Log in with [masked].");
    }

    void thoseTooLongForTheModelAreNamedAsTheCause()
    {
        const InstructedProject bench;
        bench.write("AGENTS.md", QByteArray("Be careful. ").repeated(4000));
        bench.change([](ChatSettings& settings) { settings.contextTokens = 4096; });
        QVERIFY(bench.approveFiles() && bench.ask("Go"));
        VERIFY_HAS(bench.all<TurnEnd>().last().text, "The instructions take about");
    }

    void aFileThatCannotBeUsedSaysWhy()
    {
        NEEDS(Links);
        const InstructedProject bench;
        const QMap<QString, std::pair<QByteArray, QString>> skills{
            {"Big-Name", {"---\nname: Big-Name\ndescription: d\n---\n", "small letters"}},
            {"a--b", {"---\nname: a--b\ndescription: d\n---\n", "single hyphens"}},
            {"bare", {"# Title\n", "between two lines"}},
            {"broken", {"---\nname: broken\ndescription: [\n---\n", "Line "}},
            {"large", {churn + QByteArray(256 << 10, 'x'), "larger than 256 KiB"}},
            {"latin", {"\xe4", "not UTF-8"}},
            {"mute", {"---\nname: mute\n---\n", "needs a description"}},
            {"other", {churn, "that of its folder"}},
            {"wordy", {"---\nname: wordy\ndescription: " + QByteArray(2049, 'x') + "\n---\n", "needs a description"}}};
        for (const auto& [name, skill] : skills.asKeyValueRange())
            bench.write(skillPath(name), skill.first);
        bench.write(".agents/skills/README.md", "No skill");
        QFile::link(put(bench.folder.filePath("outside.md"), "Private"), bench.inWorkspace("AGENTS.md"));
        QList<InstructionFile> files = bench.files();
        QCOMPARE(files.size(), skills.size() + 1);
        VERIFY_HAS(files.takeFirst().problem, "is a link");
        for (const InstructionFile& file : std::as_const(files))
            VERIFY_HAS(file.problem, skills.value(file.path.section('/', 2, 2), {{}, "?"}).second);
        QVERIFY(bench.approveFiles());
        QVERIFY(bench.instructions().standing({}).files.isEmpty());
    }

    void anAdditionApprovesNothingElse()
    {
        const InstructedProject bench;
        ChatInstructions& instructions = bench.instructions();
        QVERIFY(awaited(instructions.addToProject("One.")));
        QVERIFY(awaited(instructions.addToProject("Two.")));
        QCOMPARE(instructions.standing({}).files.value(0).text, "One.\n\nTwo.\n");

        bench.write("AGENTS.md", "Planted.\r\nMore.");
        QVERIFY(awaited(instructions.addToProject("Three.")));
        QCOMPARE(contents(bench.inWorkspace("AGENTS.md")), "Planted.\r\nMore.\r\n\r\nThree.\r\n");
        QVERIFY(instructions.standing({}).files.isEmpty());

        QVERIFY(awaited(instructions.addSkill("q-end", "When: \"late\" # or not", "Close the books.")));
        QCOMPARE(instructions.standing({}).files.value(0).description, "When: \"late\" # or not");
        VERIFY_HAS(awaited(instructions.addSkill("q-end", "d", "t")).error_or(""), "already");
        VERIFY_HAS(awaited(instructions.addSkill("../../../x", "d", "t")).error_or(""), "small letters");
    }
};

RETORT_SUITE(InstructionsTest)
#include "instructions_test.moc"
