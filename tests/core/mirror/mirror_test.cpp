#include "core/base/platform/paths.h"
#include "core/runtime/kernel.h"
#include "core/sandbox/sandbox.h"
#include "tests/support/checks.h"
#include "tests/support/suites.h"

#include <QSignalSpy>
#include <QTemporaryDir>

using namespace retort;
using namespace retort::testing;

namespace {

/// A sandbox that works in another folder than the workspace.
class DistantSandbox : public Sandbox {
public:
    explicit DistantSandbox(const SandboxOptions& options) : m_inner(makeSandbox(options))
    {
        connect(m_inner.get(), &Sandbox::received, this, &Sandbox::received);
        connect(m_inner.get(), &Sandbox::ended, this, &Sandbox::ended);
    }
    void start() override { m_inner->start(); }
    void write(const QByteArray& bytes) override
    {
        *written += bytes.size();
        m_inner->write(bytes);
    }
    Guarantees guarantees() const override { return {.copiesFiles = true}; }

    qint64* written = nullptr;

private:
    std::unique_ptr<Sandbox> m_inner;
};

} // namespace

class MirrorTest : public QObject {
    Q_OBJECT

    std::unique_ptr<QTemporaryDir> m_folder;
    std::unique_ptr<Kernel> m_kernel;
    qint64 m_written = 0;

    QString at(const QString& path) const { return QDir(m_folder->path()).canonicalPath() + '/' + path; }
    QStringList names(const QString& folder) const
    {
        return QDir(at(folder)).entryList(QDir::AllEntries | QDir::Hidden | QDir::System | QDir::NoDotAndDotDot);
    }

    void connectTo(const QString& farFolder, const Limits& limits = {})
    {
        QDir().mkpath(at(farFolder));
        const SandboxOptions nearby{.kind = testSandbox(), .workDir = at("near"), .limits = limits};
        m_kernel = std::make_unique<Kernel>(nearby, [this, farFolder](const SandboxOptions&) {
            auto sandbox =
                std::make_unique<DistantSandbox>(SandboxOptions{.kind = testSandbox(), .workDir = at(farFolder)});
            sandbox->written = &m_written;
            return sandbox;
        });
        m_kernel->start();
        QVERIFY(QSignalSpy(m_kernel.get(), &Kernel::started).wait(patience));
    }

    RunOutput bash(const QString& code)
    {
        QSignalSpy finished(m_kernel.get(), &Kernel::finished);
        m_kernel->run({"bash", code});
        return finished.wait(patience) ? finished[0][0].value<RunOutcome>().output
                                       : RunOutput{.status = RunStatus::Skipped};
    }

private slots:
    void init()
    {
        m_folder = std::make_unique<QTemporaryDir>();
        QDir().mkpath(at("near/data"));
        put(at("near/data/in.txt"), "given");
        connectTo("far");
    }

    void partsStayWhenWhatTheyWereJoinedIntoCannotComeBack()
    {
        NEEDS(GnuTools);
        put(at("near/part"), "the only copy");
        connectTo("far");
        VERIFY_HAS(bash("mv part joined && truncate -s 3G joined").err, "part: its deletion");
        QCOMPARE(contents(at("near/part")), "the only copy");
        QCOMPARE(bash("rm joined; mv part moved").status, RunStatus::Ok);
        QCOMPARE(contents(at("near/moved")), "the only copy");
        QVERIFY(!QFile::exists(at("near/part")));
    }

    void cleanup() { m_kernel.reset(); }

    void filesTravelBothWaysWithProgress()
    {
        const QSignalSpy progress(m_kernel.get(), &Kernel::progressed);
        const RunOutput output =
            bash("cat data/in.txt; mkdir -p a/b empty; seq 900000 >a/b/é.txt; : >none; echo ls >x; chmod +x x");
        QCOMPARE(output.out, "given");
        QCOMPARE(output.err, "");
        QCOMPARE(names("near"), (QStringList{"a", "data", "empty", "none", "x"}));
        QVERIFY(contents(at("near/a/b/é.txt")).endsWith("\n900000\n"));
        QVERIFY(contents(at("near/a/b/é.txt")) == contents(at("far/a/b/é.txt")));
        QCOMPARE(QFileInfo(at("near/x")).isExecutable(), platform::keepsExecutableBit());
        QVERIFY(!QFileInfo(at("near/none")).isExecutable());
        QVERIFY(eventually([&] { return progress.size() >= 4 && progress.last()[0].toString().isEmpty(); }));
        VERIFY_HAS(progress.first()[0].toString(), "to the sandbox: 1 of 1");
    }

    void changesAndDeletionsFollow()
    {
        bash("echo 1 >a; echo 1 >b; echo 1 >c; mkdir -p d/e; echo 1 >d/e/f");
        put(at("near/a"), "2\n");
        QFile::remove(at("near/b"));
        QFile::setPermissions(at("near/c"), QFile::ReadOwner | QFile::WriteOwner);
        const RunOutput output = bash("cat a; ls; echo 3 >c; rm -r d a; echo 4 >d; mkdir a; echo 5 >a/g; false");
        QCOMPARE(output.out, "2\na\nc\nd\ndata\n");
        QCOMPARE(output.err, "");
        QCOMPARE(contents(at("near/c")) + contents(at("near/d")) + contents(at("near/a/g")), "3\n4\n5\n");
        NEEDS(FileModes);
        QVERIFY(!QFile::permissions(at("near/c")).testFlag(QFile::ReadOther));
    }

    void aFileRenamedByCaseAloneStays()
    {
        bash("mkdir out; echo 1 >out/a.txt; echo 2 >b.txt");
        QCOMPARE(bash("mv out o; mv o Out; mv b.txt b; mv b B.txt").err, "");
        QCOMPARE(names("near"), (QStringList{"B.txt", "data", "Out"}));
        QCOMPARE(contents(at("near/Out/a.txt")) + contents(at("near/B.txt")), "1\n2\n");
    }

    void whatTheSandboxHasIsNotSentAgain()
    {
        put(at("near/big"), QByteArray(3 << 20, 'x'));
        QCOMPARE(bash("echo $(wc -c <big)").out, "3145728\n");
        m_written = 0;
        bash("true");
        connectTo("far");
        QCOMPARE(bash("echo $(wc -c <big)").out, "3145728\n");
        QCOMPARE_LT(m_written, 1 << 20);
    }

    void aNewSandboxDeletesNothing()
    {
        bash("echo made >out");
        connectTo("other");
        QCOMPARE(bash("cat out").out, "made\n");
        QCOMPARE(names("near"), (QStringList{"data", "out"}));
    }

    void filesComeBackAfterStop()
    {
        connect(m_kernel.get(), &Kernel::consoleChanged, m_kernel.get(), &Kernel::interrupt, Qt::SingleShotConnection);
        QCOMPARE(bash("echo half >out; echo ready; sleep 600").status, RunStatus::Interrupted);
        QCOMPARE(contents(at("near/out")), "half\n");
    }

    void stopCancelsCopyingIn()
    {
        QFile big(at("near/big"));
        QVERIFY(big.open(QIODevice::WriteOnly));
        QVERIFY(big.resize(40 << 20));
        connect(m_kernel.get(), &Kernel::progressed, m_kernel.get(), &Kernel::interrupt, Qt::SingleShotConnection);
        QCOMPARE(bash("touch ran").status, RunStatus::Interrupted);
        QCOMPARE_LT(m_written, 40 << 20);
        QVERIFY(big.resize(7));
        QCOMPARE(bash("ls -A; echo $(wc -c <big)").out, "big\ndata\n7\n");
    }

    void linksAndSpecialFilesStayAndAreNamedOnce()
    {
        NEEDS(Links);
        QDir().mkpath(at("outside"));
        put(at("outside/secret"), "secret");
        QVERIFY(QFile::link(at("outside"), at("near/door")));
        const RunOutput output = bash("ls; ln -s /etc/passwd link; mkfifo pipe; mkdir door; echo x >door/secret");
        QCOMPARE(output.out, "data\n");
        VERIFY_HAS(output.err, "Not copied to the sandbox:\n  door: it is a link");
        VERIFY_HAS(output.err, "pipe: it is a link");
        QCOMPARE(names("near"), (QStringList{"data", "door"}));
        QCOMPARE(contents(at("outside/secret")), "secret");
        QCOMPARE(bash("true").err, "");
    }

    void anExistingRepositoryIsNotWritten()
    {
        QDir().mkpath(at("near/.git"));
        put(at("near/.git/config"), "mine");
        put(at("near/.git/HEAD"), "mine");
        const RunOutput output = bash("echo x >.git/config; rm .git/HEAD; echo x >.git/hook; mkdir -p new/.git");
        VERIFY_HAS(output.err, "an existing .git is read-only");
        QCOMPARE(names("near/.git"), (QStringList{"config", "HEAD"}));
        QCOMPARE(contents(at("near/.git/config")), "mine");
        bash("echo own >new/.git/HEAD");
        QCOMPARE(contents(at("near/new/.git/HEAD")), "own\n");
    }

    void aChangeOfCaseAloneLosesNothing()
    {
        QCOMPARE(bash("mv data/in.txt x && mv x data/In.txt && mv data x && mv x Data").status, RunStatus::Ok);
        QCOMPARE(contents(at("near/Data/In.txt")), "given");
        QCOMPARE(names("near").size() + names("near/Data").size(), 2);
        QCOMPARE(bash("cat */*").out, "given");
    }

    void aChangeOfCaseOverwritesNoFileOfTheUser()
    {
        NEEDS(CaseInNames);
        if (QFile::exists(at("near/DATA")))
            QSKIP("This disk cannot hold both spellings.");
        connect(
            m_kernel.get(), &Kernel::consoleChanged, this,
            [this] {
                put(at("near/data/IN.txt"), "mine");
                put(at("far/go"), "");
            },
            Qt::SingleShotConnection);
        VERIFY_HAS(bash("echo ready; until [ -e go ]; do sleep 0.01; done; mv data/in.txt data/IN.txt").err,
                   "data/IN.txt: the workspace has another version");
        QCOMPARE(contents(at("near/data/IN.txt")) + contents(at("near/data/in.txt")), "minegiven");
    }

    void anEditMadeDuringTheRunIsKept()
    {
        connect(
            m_kernel.get(), &Kernel::consoleChanged, this,
            [this] {
                put(at("near/data/in.txt"), "edited");
                put(at("far/go"), "");
            },
            Qt::SingleShotConnection);
        const RunOutput output = bash("echo ready; until [ -e go ]; do sleep 0.01; done; echo x >data/in.txt");
        VERIFY_HAS(output.err, "data/in.txt: the workspace has another version");
        QCOMPARE(bash("cat data/in.txt").out, "edited");
    }

    void sizeAndDepthAreCapped()
    {
        NEEDS(GnuTools);
        connectTo("far", {.diskMiB = 1});
        const RunOutput output = bash("truncate -s 2M big; echo >small; mkdir -p $(printf 'd/%.0s' {1..40})");
        VERIFY_HAS(output.err, "big: a file may have");
        VERIFY_HAS(output.err, "32 levels deep");
        QCOMPARE(names("near"), (QStringList{"d", "data", "small"}));
    }

    void aMissingWorkspaceKeepsTheCodeFromRunning()
    {
        QDir(at("near")).removeRecursively();
        VERIFY_HAS(bash("touch ran").error, "cannot be read");
        QVERIFY(names("far").isEmpty());
    }
};

RETORT_SUITE(MirrorTest)
#include "mirror_test.moc"
