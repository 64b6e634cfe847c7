#include "tests/ui/random_work.h"

#include "core/chat/log_queries.h"
#include "core/features/export/chat_export.h"
#include "core/files/restore.h"
#include "tests/support/test_python.h"
#include "ui/window/main_window.h"

#include <QApplication>
#include <QDir>

#include <sys/vfs.h>

namespace retort::testing {
namespace {

// Every cell begins by saying what it finds, so each checks the variables and the open database.
const QString opening = R"(import os, pathlib, random, shutil, sqlite3, time
if 'shop' not in globals():
    shop = sqlite3.connect('shop.db', isolation_level=None)
    shop.execute('create table if not exists sale (n)')
runs = globals().get('runs', [])
print('state', runs, shop.execute('select count(*) from sale').fetchone()[0], flush=True)
)";

bool isUsers(const QString& path)
{
    return path.startsWith("mine");
}

void fillWorkspace(const QString& folder)
{
    QDir().mkpath(folder + "/lib/.git/objects/ab");
    QDir().mkpath(folder + "/mine");
    put(folder + "/lib/.git/HEAD", "ref: refs/heads/main\n");
    QFile::setPermissions(put(folder + "/lib/.git/objects/ab/cdef", "packed"), QFile::ReadOwner);
    put(folder + "/a.bin", "given");
}

RestorePlan awaitPlan(const QFuture<Result<RestorePlan>>& plan)
{
    if (!eventually([&] { return plan.isFinished(); }) || !plan.result())
        qFatal("No plan came: %s", qPrintable(plan.result().error()));
    return *plan.result();
}

QStringList statesIn(const QString& output)
{
    return output.split('\n').filter(QRegularExpression("^state "));
}

} // namespace

RandomWork::RandomWork(quint32 seed, QStringList startWindow)
    : m_random(seed), m_startWindow(std::move(startWindow)), m_work(m_bench.folder.filePath("project"))
{
    fillWorkspace(m_work);
    m_bench.chat = m_bench.engine->chats().create(m_bench.chat->settings(), m_work);
    m_bench.runAutomatically();
    // A summary would take the place of a scripted reply.
    m_bench.change([](ChatSettings& settings) { settings.contextTokens = 1'000'000; });
    m_now.world.files = filesOfRuns(m_work, Times::OfFiles);
}

void RandomWork::step()
{
    const int kind = m_now.undoable.isEmpty() && m_atHead.isEmpty() ? 0 : m_random.bounded(14);
    if (kind < 6)
        run(kind >= 4);
    else if (kind < 9)
        undo(kind == 8);
    else if (kind == 9)
        undoAndRedo();
    else if (kind < 12)
        move(kind == 10);
    else if (kind == 12)
        runAndKill();
    else
        m_bench.reopen();
    QVERIFY(m_bench.settle());
    if (!QTest::currentTestFailed())
        checkFiles();
}

QString RandomWork::drawCell(int number, bool waits, int& rows)
{
    static const QStringList names{"a.bin", "żółw 数.txt", ".hidden", "d/one", "d/e/two", "lib/three"};
    static const QStringList folders{"d", "lib", "vendor"};
    QString code = opening + QString("runs = runs + [%1]\n").arg(number);
    for (int change = m_random.bounded(1, 4); change > 0; --change) {
        code += QString("p, q, f, g = map(pathlib.Path, ['%1', '%2', '%3', '%4'])\n"
                        "p.parent.mkdir(parents=True, exist_ok=True)\n")
                    .arg(names[m_random.bounded(6)], names[m_random.bounded(6)], folders[m_random.bounded(3)],
                         folders[m_random.bounded(3)]);
        const QStringList changes{
            "shop.execute('insert into sale values (1)')",
            "shop.execute('delete from sale')",
            QString("p.unlink(True); p.write_bytes(bytes([%1, 0, 13]) * %2)").arg(number).arg(m_random.bounded(3)),
            QString("p.unlink(True); p.write_bytes(random.Random(%1).randbytes(5 << 20))").arg(m_random.bounded(2)),
            "p.is_file() and p.write_bytes(b'+' + p.read_bytes())",
            "p.unlink(True)",
            "os.path.lexists(q) and q.replace(p)",
            "p.is_file() and p.chmod(p.stat().st_mode ^ 0o144)",
            "p.unlink(True); p.symlink_to('a.bin')",
            "f.is_dir() and not g.exists() and f.rename(g)",
            "f.is_dir() and f.chmod(f.stat().st_mode ^ 0o055)",
            "shutil.rmtree(f, ignore_errors=True)"};
        const int drawn = m_random.bounded(int(changes.size()));
        rows = drawn == 0 ? rows + 1 : drawn == 1 ? 0 : rows;
        code += changes[drawn] + '\n';
    }
    if (waits)
        code += QString("print('waiting', flush=True)\nwhile not os.path.exists('mine/go%1'): time.sleep(0.01)\n")
                    .arg(number);
    return code + "pass";
}

void RandomWork::editAsUser(int number)
{
    const QStringList names{"mine.txt", "mine/notes.md", QString("mine-%1.csv").arg(number)};
    for (const QString& name : {names[m_random.bounded(3)], QString("mine/go%1").arg(number)})
        put(m_work + '/' + name, m_usersFiles[name] = QByteArray::number(number));
}

QString RandomWork::expectedState() const
{
    QStringList numbers;
    for (const int number : m_now.world.runs)
        numbers << QString::number(number);
    return QString("state [%1] %2").arg(numbers.join(", ")).arg(m_now.world.rows);
}

void RandomWork::run(bool userEdits)
{
    const Point before = m_now;
    const QString expected = expectedState();
    const int number = ++m_cells;
    qInfo("run %d%s", number, userEdits ? ", while the user saves" : "");
    m_bench.server.setReplies({{.calls = {drawCell(number, userEdits, m_now.world.rows)}}, {.text = "Done."}});
    const qsizetype earlierRuns = m_bench.all<RunResult>().size();
    const QFuture<Result<>> sent = m_bench.chat->send("Next");
    if (userEdits) {
        QVERIFY(m_bench.waitForOutput("waiting"));
        editAsUser(number);
    }
    QVERIFY(m_bench.settle());
    QVERIFY(sent.result());
    QVERIFY2(m_bench.all<RunResult>().size() == earlierRuns + 1, qPrintable(m_bench.all<TurnEnd>().last().text));
    const RunResult result = m_bench.all<RunResult>().last();
    QCOMPARE(result.output.error.value_or(""), "");
    QCOMPARE(statesIn(result.output.out), QStringList{expected});
    QCOMPARE(result.fileUse.doubtful, QStringList());
    m_beforeMessage[m_bench.chat->history().lastMessage()] = before;
    m_now.undoable.append({result.proposal, before.world});
    m_now.world.runs << number;
    m_now.world.files = filesOfRuns(m_work, Times::OfFiles);
}

void RandomWork::runAndKill()
{
    const int number = ++m_cells;
    qInfo("run %d, and kill the window", number);
    int rows = 0;
    const QString id = m_bench.chat->info().id;
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    environment.insert("RETORT_TEST_WINDOW", m_bench.home() + '\n' + id + '\n' + drawCell(number, true, rows));
    m_bench.engine.reset();
    QProcess window;
    window.setProcessEnvironment(environment);
    window.start(m_startWindow.first(), m_startWindow.mid(1));
    QByteArray said;
    QVERIFY(eventually([&] { return (said += window.readAllStandardOutput()).contains("waiting"); }));
    window.kill();
    QVERIFY(window.waitForFinished());
    editAsUser(number);
    m_bench.engine = Engine::open(m_bench.home()).value();
    m_bench.chat = m_bench.engine->chats().open(id).value();
    QVERIFY(m_bench.settle());
    const RunResult result = m_bench.all<RunResult>().last();
    QCOMPARE(result.output.status, RunStatus::Interrupted);
    QCOMPARE(statesIn(result.output.out), QStringList{expectedState()});
    QVERIFY(takeBack(result.proposal));
}

int RandomWork::runInWindow()
{
    const QString order = qEnvironmentVariable("RETORT_TEST_WINDOW");
    const std::unique_ptr<Engine> engine = Engine::open(order.section('\n', 0, 0)).value();
    ChatSession& chat = *engine->chats().open(order.section('\n', 1, 1)).value();
    MainWindow window(*engine, chat);
    window.show();
    // Only what has been shown must survive.
    QObject::connect(&chat.sandbox(), &ChatSandbox::consoleChanged, &window, [&] {
        if (chat.running() && chat.runner().console().contains("waiting")) {
            std::puts("waiting");
            std::fflush(stdout);
        }
    });
    if (!eventually([&] { return !chat.isBusy(); }) || !chat.runCode("python", order.section('\n', 2)))
        return 1;
    return eventually([] { return false; }) ? 0 : 1;
}

/// Where Retort asks, the user knows which files are theirs.
bool RandomWork::takeBack(EntryId id)
{
    const RestorePlan plan = awaitPlan(m_bench.chat->history().planUndo(id));
    QStringList spared = plan.doubtful;
    spared.removeIf(std::not_fn(isUsers));
    return plan.isWhole() && plan.conflicts.isEmpty() &&
           m_bench.chat->history().undo(id, plan.without(spared), spared) && m_bench.settle() && log().undoOf(id);
}

void RandomWork::undo(bool diskIsFull)
{
    if (m_now.undoable.isEmpty())
        return;
    const Done last = m_now.undoable.last();
    qInfo("undo run %d%s", m_now.world.runs.last(), diskIsFull ? " on a full disk" : "");
    if (diskIsFull) {
        QFile filler(m_bench.folder.filePath("filler"));
        struct statfs disk{};
        QVERIFY(statfs(qPrintable(m_work), &disk) == 0);
        QCOMPARE_LE(qint64(disk.f_blocks * disk.f_bsize), 512 << 20);
        QVERIFY(filler.open(QIODevice::WriteOnly | QIODevice::Unbuffered));
        for (const QByteArray block(1 << 20, 'x'); filler.write(block) > 0;) {
        }
        QVERIFY(filler.resize(filler.size() - m_random.bounded(3) * (100 << 10)));
        const bool isDone = takeBack(last.proposal);
        QCOMPARE(differences(filesOfRuns(m_work, Times::OfFiles), (isDone ? last.before : m_now.world).files), "");
        QVERIFY(filler.remove());
        m_bench.chat->advance();
        QVERIFY(m_bench.settle());
    }
    QVERIFY(log().undoOf(last.proposal) || takeBack(last.proposal));
    m_now.world = m_now.undoable.takeLast().before;
}

void RandomWork::undoAndRedo()
{
    const Point before = m_now;
    undo(false);
    if (before.undoable.isEmpty() || QTest::currentTestFailed())
        return;
    checkFiles();
    qInfo("redo");
    QVERIFY(takeBack(m_bench.all<Restored>().last().restore));
    m_now = before;
}

void RandomWork::move(bool rewinds)
{
    QList<EntryId> targets = (rewinds ? m_beforeMessage : m_atHead).keys();
    targets.removeIf([&](EntryId id) { return (log().entry(id) != nullptr) != rewinds; });
    if (targets.isEmpty())
        return;
    const EntryId target = targets[m_random.bounded(int(targets.size()))];
    qInfo("%s entry %lld", rewinds ? "rewind to" : "go to the version of", target);
    History& history = m_bench.chat->history();
    const RestorePlan plan =
        awaitPlan(history.planMove(rewinds ? log().before(target) : history.branchThrough(target).value()));
    QStringList spared = plan.doubtful + plan.conflicts;
    spared.removeIf(std::not_fn(isUsers));
    QVERIFY(plan.isWhole());
    QCOMPARE(plan.without(spared).conflicts, QStringList());
    m_atHead[log().entries().last().id] = m_now;
    QVERIFY(history.moveTo({.entry = target, .rewinds = rewinds, .spared = spared}, plan.without(spared)));
    m_now = rewinds ? m_beforeMessage[target] : m_atHead.take(target);
}

FileTree RandomWork::filesOfRuns(const QString& folder, Times times) const
{
    FileTree tree = treeAt(folder, times);
    tree.removeIf([](const FileTree::iterator& each) { return isUsers(each.key()); });
    return tree;
}

void RandomWork::checkFiles()
{
    QCOMPARE(differences(filesOfRuns(m_work, Times::OfFiles), m_now.world.files), "");
    for (const auto& [name, content] : m_usersFiles.asKeyValueRange())
        QCOMPARE(contents(m_work + '/' + name), content);
}

void RandomWork::checkExport()
{
    run(false);
    if (QTest::currentTestFailed())
        return;
    const QString copy = m_bench.folder.filePath("copy");
    fillWorkspace(copy);
    for (int number = 1; number <= m_cells; ++number)
        put(copy + QString("/mine/go%1").arg(number), "");
    const ExportSource source{m_bench.chat->info(), log(), BlobStore(m_bench.chat->folders().blobs())};
    QVERIFY(writeExport(source, ExportFormat::Script, copy + "/mine.py"));
    QStringList states;
    for (const Cell& cell : runsThatCount(log()))
        states += statesIn(cell.result->output.out);
    QCOMPARE(states.size(), m_now.world.runs.size());
    const QString output = runTestPython({"mine.py"}, copy);
    QVERIFY2(statesIn(output) == states, qPrintable(output));
    FileTree made = filesOfRuns(copy, Times::None);
    FileTree wanted = filesOfRuns(m_work, Times::None);
    // Its header names the version of SQLite. Its rows are in what the cells print.
    made.remove("shop.db");
    wanted.remove("shop.db");
    QCOMPARE(differences(made, wanted), "");
}

} // namespace retort::testing
