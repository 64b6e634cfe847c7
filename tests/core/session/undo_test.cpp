#include "core/files/restore.h"
#include "core/sandbox/backend.h"
#include "core/session/file_effects.h"
#include "tests/support/chat_bench.h"
#include "tests/support/e2b_stand_in.h"
#include "tests/support/suites.h"
#include "tests/support/test_engine.h"

#include <QDirIterator>
#include <QRandomGenerator>

using namespace retort;
using namespace retort::testing;

class UndoTest : public QObject {
    Q_OBJECT

    using Tree = QMap<QString, QByteArray>;

    /// With a mark for what is executable.
    static Tree treeOf(const ChatBench& bench)
    {
        const QDir root(bench.inWorkspace(""));
        Tree tree;
        for (QDirIterator files(root.path(), QDir::Files | QDir::Hidden, QDirIterator::Subdirectories);
             files.hasNext();) {
            const QFileInfo file = files.nextFileInfo();
            tree[root.relativeFilePath(file.filePath())] =
                (file.permission(QFile::ExeOwner) ? "x:" : "-:") + contents(file.filePath());
        }
        return tree;
    }

    static RestorePlan planned(const QFuture<Result<RestorePlan>>& plan)
    {
        if (!eventually([&] { return plan.isFinished(); }))
            qFatal("No plan came");
        return plan.result().value();
    }

    static RestorePlan undoPlan(const ChatBench& bench, EntryId id)
    {
        return planned(bench.chat->history().planUndo(id));
    }

    static bool undo(const ChatBench& bench, EntryId id)
    {
        return bench.chat->history().undo(id, undoPlan(bench, id)) && bench.settle();
    }

    static bool moveTo(const ChatBench& bench, const BranchMove& move)
    {
        const ChatLog target = move.rewinds ? bench.chat->log().before(move.entry)
                                            : bench.chat->history().branchThrough(move.entry).value();
        const RestorePlan plan = planned(bench.chat->history().planMove(target));
        return plan.conflicts.isEmpty() && bench.chat->history().moveTo(move, plan) && bench.settle();
    }

    /// Returns the id of the message.
    static EntryId turn(ChatBench& bench, const QString& code)
    {
        bench.server.setReplies({{.calls = {code}}, {.text = "Done."}});
        std::ignore = bench.ask("Next");
        const QList<Entry>& entries = bench.chat->log().entries();
        return std::find_if(entries.crbegin(), entries.crend(),
                            [](const Entry& entry) { return entry.as<UserMessage>(); })
            ->id;
    }

    static QString randomCode(QRandomGenerator& random)
    {
        static const QStringList names{"a.bin", "żółw 数.txt", ".hidden", "d/one", "d/e/two", "d/e/three"};
        QString code = "import os, pathlib, shutil\n";
        for (int change = random.bounded(1, 4); change > 0; --change) {
            code +=
                QString("p, q = pathlib.Path('%1'), pathlib.Path('%2')\np.parent.mkdir(parents=True, exist_ok=True)\n")
                    .arg(names[random.bounded(6)], names[random.bounded(6)]);
            const QStringList changes{
                QString("p.write_bytes(bytes([%1, 0, 13, 10]) * %2)").arg(random.bounded(256)).arg(random.bounded(3)),
                "p.open('ab').write(b'+')",
                "p.unlink(missing_ok=True)",
                "q.exists() and q.replace(p)",
                "p.exists() and p.chmod(p.stat().st_mode ^ 0o100)",
                "shutil.rmtree('d', ignore_errors=True)"};
            code += changes[std::max(random.bounded(-1, 6), 0)] + '\n';
        }
        return code;
    }

private slots:
    void anySequenceRestoresEveryFile_data()
    {
        QTest::addColumn<quint32>("seed");
        for (const quint32 seed : {1, 2})
            QTest::addRow("seed %u", seed) << seed;
    }

    void anySequenceRestoresEveryFile()
    {
        QFETCH(quint32, seed);
        QRandomGenerator random(seed);
        ChatBench bench;
        bench.runAutomatically();
        QMap<EntryId, Tree> beforeMessage;
        QMap<EntryId, Tree> atHead;
        QMap<EntryId, std::pair<Tree, Tree>> effects;
        const auto pick = [&](QList<EntryId> ids, const std::function<bool(EntryId)>& fits) {
            ids.removeIf(std::not_fn(fits));
            return ids.isEmpty() ? 0 : ids[random.bounded(int(ids.size()))];
        };
        const auto isOnBranch = [&](EntryId id) { return bench.chat->log().entry(id) != nullptr; };
        for (int step = 0; step < 25; ++step) {
            const Tree before = treeOf(bench);
            const EntryId head = bench.chat->log().entries().value(bench.chat->log().entries().size() - 1).id;
            const int kind = random.bounded(10);
            if (const EntryId id = pick(
                    effects.keys(), [&](EntryId each) { return isOnBranch(each) && !bench.chat->log().undoOf(each); });
                id && kind < 3) {
                Tree expected = before;
                const auto [was, became] = effects[id];
                for (const QString& path : was.keys() + became.keys()) {
                    if (was.value(path) != became.value(path))
                        was.contains(path) ? void(expected[path] = was[path]) : void(expected.remove(path));
                }
                QVERIFY(undo(bench, id));
                QCOMPARE(treeOf(bench), expected);
                effects[bench.all<Restored>().last().restore] = {before, expected};
            } else if (const EntryId message = pick(beforeMessage.keys(), isOnBranch); message && kind == 3) {
                atHead[head] = before;
                QVERIFY(moveTo(bench, {message}));
                QCOMPARE(treeOf(bench), beforeMessage[message]);
            } else if (const EntryId other = pick(atHead.keys(), std::not_fn(isOnBranch)); other && kind == 4) {
                atHead[head] = before;
                QVERIFY(moveTo(bench, {other, false}));
                QCOMPARE(treeOf(bench), atHead.take(other));
            } else {
                beforeMessage[turn(bench, randomCode(random))] = before;
                QCOMPARE(bench.all<RunResult>().last().output.status, RunStatus::Ok);
                effects[bench.all<RunResult>().last().proposal] = {before, treeOf(bench)};
            }
        }
    }

    void foldersLinksAndOddNamesGoBackAndTheModelIsTold()
    {
        NEEDS(Links);
        ChatBench bench({{.text = "I see."}});
        QVERIFY(bench.run(
            "import os\nos.mkdir('empty')\nfor name in ('a', 'b', b'\\xff.txt'): open(name, 'w').write('old')"));
        const Tree before = treeOf(bench);
        put(bench.folder.filePath("outside"), "mine");
        QVERIFY(bench.run(QString("os.rmdir('empty'); os.remove(b'\\xff.txt'); os.remove('a'); os.makedirs('a/deep'); "
                                  "open('a/deep/x', 'w').close()\n"
                                  "os.remove('b'); os.symlink('%1', 'b')")
                              .arg(bench.folder.filePath("outside"))));
        QVERIFY(undo(bench, lastUndoableRun(bench.chat->log())));
        QCOMPARE(treeOf(bench), before);
        QCOMPARE(contents(bench.folder.filePath("outside")), "mine");
        QVERIFY(
            bench.run("assert os.path.isdir('empty') and open(b'\\xff.txt').read() == 'old'\nos.remove(b'\\xff.txt')"));
        QCOMPARE(bench.statuses(), "ok ok ok");
        QVERIFY(bench.ask("And now?"));
        VERIFY_HAS(bench.lastRequest(), "was undone");
    }

    void aFileOfTheUsersIsOverwrittenOnlyOnRequestAndNotLostEvenThen()
    {
        ChatBench bench;
        QVERIFY(bench.run("open('a', 'w').write('run'); open('b', 'w').write('run')"));
        put(bench.inWorkspace("a"), "mine");
        const EntryId run = lastUndoableRun(bench.chat->log());
        QCOMPARE(undoPlan(bench, run).conflicts, QStringList{"a"});
        QVERIFY(undo(bench, run));
        QCOMPARE(treeOf(bench), Tree());
        QCOMPARE(lastUndoableRun(bench.chat->log()), 0);
        QVERIFY(undo(bench, lastUndo(bench.chat->log())));
        QCOMPARE(contents(bench.inWorkspace("a")), "mine");
        QCOMPARE(lastUndoableRun(bench.chat->log()), run);
        QCOMPARE(lastUndo(bench.chat->log()), 0);

        // After a change between the plan and its execution, nothing is done.
        const RestorePlan plan = undoPlan(bench, run);
        put(bench.inWorkspace("b"), "late");
        QVERIFY(bench.chat->history().undo(run, plan));
        QVERIFY(bench.settle());
        QCOMPARE(treeOf(bench), (Tree{{"a", "-:mine"}, {"b", "-:late"}}));
        QCOMPARE(bench.chat->log().undoOf(run), 0);
        VERIFY_HAS(bench.all<Restored>().last().problems.join(' '), "b was not restored");
    }

    void aRestoreCutShortIsFinishedWhenTheChatOpens()
    {
        ChatBench bench;
        QVERIFY(bench.run("for n in 'abc': open(n, 'w').write('old')"));
        const Tree before = treeOf(bench);
        QVERIFY(bench.run("for n in 'abcd': open(n, 'w').write('new')"));
        const EntryId run = lastUndoableRun(bench.chat->log());
        const RestorePlan plan = undoPlan(bench, run);
        // What a death after the first file leaves: the entry, one file back, and the next set aside.
        ChatLog log = bench.chat->log();
        log.append(Restore{run, plan.changes});
        QVERIFY(
            ChatStore::open(bench.home() + "/chats.db").value()->save(bench.chat->info(), {&log.entries().last(), 1}));
        put(bench.inWorkspace("a"), "old");
        QVERIFY(QDir().mkpath(bench.inWorkspace(stagingName)));
        QVERIFY(QFile::rename(bench.inWorkspace("b"), bench.inWorkspace(stagingName) + "/old-1"));
        bench.reopen();
        QVERIFY(bench.settle());
        QCOMPARE(treeOf(bench), before);
        QCOMPARE(bench.all<Restored>().last().problems, QStringList());
    }

    void aFileWithoutRoomThatAppearsLaterHoldsAllCodeBack()
    {
        ChatBench bench;
        QVERIFY(bench.run("kept = 1"));
        // Sparse, and larger than the disk.
        QVERIFY(QFile::resize(put(bench.inWorkspace("huge.bin"), ""), 15LL << 40));
        QVERIFY(bench.run("open('huge.bin', 'w').write(str(kept))"));
        QCOMPARE(bench.all<RunStart>().size(), 1);
        QCOMPARE(bench.all<RunResult>().last().guardedFiles, QStringList{"huge.bin"});
        bench.chat->allowChangesAndRunAgain(bench.all<RunResult>().last().proposal);
        QVERIFY(bench.settle());
        QCOMPARE(bench.statuses(), "ok error ok");
        QCOMPARE(undoPlan(bench, lastUndoableRun(bench.chat->log())).notKept, QStringList{"huge.bin"});
    }

    void aRewindThatFailsLeavesTheChatWhereItWas()
    {
        ChatBench bench;
        bench.runAutomatically();
        const EntryId message = turn(bench, "open('a', 'w').close()");
        const RestorePlan plan = planned(bench.chat->history().planMove(bench.chat->log().before(message)));
        const FolderHandle other = FolderHandle::open(QFileInfo(bench.inWorkspace("")).canonicalFilePath()).value();
        QVERIFY(other.tryLock());
        QVERIFY(bench.chat->history().moveTo({message}, plan));
        QVERIFY(bench.settle());
        QVERIFY(bench.chat->log().entry(message));
        QCOMPARE(treeOf(bench).keys(), QStringList{"a"});
    }

    void aRewindKeepsTheUsersVersionBesideAFileThatItOverwrites()
    {
        ChatBench bench;
        bench.runAutomatically();
        const EntryId message = turn(bench, "import os; os.mkdir('out'); open('out/report.md', 'w').write('run')");
        put(bench.inWorkspace("out/report.md"), "mine");
        const RestorePlan plan = planned(bench.chat->history().planMove(bench.chat->log().before(message)));
        QVERIFY(bench.chat->history().moveTo({message}, plan));
        QVERIFY(bench.settle());
        QCOMPARE(treeOf(bench).values(), QByteArrayList{"-:mine"});
        QVERIFY(treeOf(bench).firstKey().startsWith("out/report.mine-"));
    }

    void aRewindRebuildsVariablesOnACopy_data()
    {
        QTest::addColumn<SandboxKind>("kind");
        for (const SandboxKind kind : {SandboxKind::Local, SandboxKind::Host, SandboxKind::Docker, SandboxKind::E2b})
            QTest::newRow(qPrintable(backendNames().nameOf(kind))) << kind;
    }

    void aRewindRebuildsVariablesOnACopy()
    {
        QFETCH(SandboxKind, kind);
        NEEDS_SANDBOX(kind);
        ChatBench bench;
        if (kind == SandboxKind::Docker)
            REQUIRE_TEST_ENGINE();
        if (kind == SandboxKind::E2b)
            qputenv("E2B_API_KEY", e2b::useStandIn().toUtf8());
        bench.change([&](ChatSettings& settings) {
            settings.sandbox = kind;
            settings.image = kind == SandboxKind::Docker ? testImage() : QString();
            settings.allowList.use = AllowList::Use::Never;
        });
        bench.chat->permissions().setAudience({.consent = Policy::Consent::Automatic});
        turn(bench, "open('tally', 'a').write('x')");
        turn(bench, "total = len(open('tally').read()) + 40");
        turn(bench, "import random\nrandom.random()");
        const EntryId last =
            turn(bench, "total = 0; later = 1; open('tally', 'a').write('y'); open('more', 'w').close()");
        QVERIFY(moveTo(bench, {.entry = last, .rebuildsWith = QStringList()}));
        QCOMPARE(treeOf(bench), (Tree{{"tally", "-:x"}}));
        bench.chat->history().rebuildVariables({});
        QVERIFY(bench.settle());
        VERIFY_HAS(bench.all<Notice>().last().text, "“import random…” gave other output");

        put(bench.inWorkspace("mine"), "1");
        turn(bench, "open('tally', 'a').write('z')\nprint(total + int(open('mine').read()), 'later' in dir())");
        QCOMPARE(bench.all<RunResult>().last().output.out, "42 False\n");
        QCOMPARE(treeOf(bench), (Tree{{"mine", "-:1"}, {"tally", "-:xz"}}));
        QVERIFY(undo(bench, lastUndoableRun(bench.chat->log())));
        turn(bench, "print(open('tally').read())");
        QCOMPARE(bench.all<RunResult>().last().output.out, "x\n");
    }

    void aManifestOfVersion1IsRead()
    {
        const QTemporaryDir folder;
        const BlobStore blobs(folder.path());
        const Manifest manifest =
            Manifest::read(blobs, blobs.put(contents(RETORT_TESTS_DIR "/fixtures/snapshot-1.json")).value()).value();
        QCOMPARE(manifest.paths.keys(), (QStringList{"bin", "bin/deep", "bin/deep/run", "huge.bin"}));
        QVERIFY((manifest.paths["bin/deep/run"] == PathState{PathState::Kind::File, "aa", 2, true}));
        QVERIFY(manifest.knows("other"));
        QVERIFY(!manifest.knows("node_modules/other"));
    }

    void aRebuildCanBeCancelled()
    {
        NEEDS(LinuxKernel);
        ChatBench bench;
        QVERIFY(bench.run("import time\nif 'variables-' in open('/proc/self/mountinfo').read():\n"
                          "    print('waiting', flush=True); time.sleep(900)"));
        bench.reopen();
        bench.chat->history().rebuildVariables({});
        QVERIFY(eventually([&] {
            return bench.chat->sandbox().kernel() && bench.chat->sandbox().kernel()->console().contains("waiting");
        }));
        bench.chat->stop();
        VERIFY_HAS(bench.all<Notice>().last().text, "cancelled");
        QVERIFY(bench.run("1"));
        QCOMPARE(bench.statuses(), "ok ok");
    }
};

RETORT_SUITE(UndoTest)
#include "undo_test.moc"
