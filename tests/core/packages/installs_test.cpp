#include "core/base/folders.h"
#include "core/base/platform/paths.h"
#include "core/base/platform/system.h"
#include "core/runtime/services/network/network_gate.h"
#include "core/runtime/services/packages/installs.h"
#include "core/runtime/services/packages/layer.h"
#include "core/runtime/services/packages/missing_package.h"
#include "core/runtime/services/packages/package_service.h"
#include "core/sandbox/backends/e2b/e2b_api.h"
#include "tests/core/runtime/workbench.h"
#include "tests/support/checks.h"
#include "tests/support/e2b_stand_in.h"
#include "tests/support/package_index.h"
#include "tests/support/suites.h"

using namespace retort;
using namespace retort::testing;

namespace {

/// A chat's sandbox that may reach the index. `folder` holds what outlasts it.
struct Chat : Workbench {
    Chat(const PackageIndex& index, const QTemporaryDir& folder, SandboxKind kind = testSandbox(),
         const QString& python = {})
        : Workbench(kind)
    {
        options.python = python;
        options.chatPackages = folder.filePath("the chat's");
        options.keptPackages = folder.filePath("kept");
        packages.emplace(kernel());
        if (kind != SandboxKind::Host)
            gate.emplace(kernel()).setGrants({index.address()});
    }

    QString shell(const QString& code)
    {
        const RunOutput output = bash(code);
        return output.status == RunStatus::Ok ? output.out : output.out + output.err + "failed";
    }

    std::optional<PackageService> packages;
    std::optional<NetworkGate> gate;
};

template <typename T>
Result<T> awaited(const QFuture<Result<T>>& future)
{
    if (!eventually([&] { return future.isFinished(); }) || future.isCanceled())
        return failure("It never finished.");
    return future.result();
}

QStringList namesIn(const QString& folder)
{
    QStringList names;
    for (const InstalledPackage& package : listPackages(folder))
        names << package.name;
    return names;
}

Wheel tool()
{
    return {.name = "tool", .source = "def main(): print('tool ran')", .script = "run-tool"};
}

} // namespace

class InstallsTest : public QObject {
    Q_OBJECT

private slots:
    void everyWayReachesTheLayer()
    {
        PackageIndex index;
        const QStringList names{"a", "b", "c", "d", "e"};
        for (const QString& name : names)
            index.add({.name = name, .source = "n = 1", .dependencies = {"numpy"}});
        const QTemporaryDir folder;
        Chat chat(index, folder);
        QCOMPARE(missingPackage(chat.python("import a").error.value_or("")), "a");
        QCOMPARE(chat.python(installCode("a") + "import a; a.n").result, "1");
        QCOMPARE(chat.python("%pip install -q --user b\nimport b; b.n").result, "1");
        QCOMPARE(chat.python("!pip3 install -q c\nimport c; c.n").result, "1");
        QCOMPARE(chat.python("import pip; pip.main(['install', '-q', 'd'])\nimport d; d.n").result, "1");
        QCOMPARE(chat.shell("python -m pip install -q e; "
                            "python -c 'import a, e, numpy; print(e.n)'")
                     .trimmed(),
                 "1");
        QCOMPARE(namesIn(chat.options.chatPackages), names);
        QVERIFY(QDir(chat.options.workDir).isEmpty());
    }

    void failsWhenPipDoes()
    {
        const PackageIndex index;
        const QTemporaryDir folder;
        Chat chat(index, folder);
        const RunOutput output = chat.python(installCode("absent"));
        QCOMPARE(output.status, RunStatus::Error);
        VERIFY_HAS(output.err, "No matching distribution");
    }

    void leavesTheUsersPythonAlone_data()
    {
        QTest::addColumn<SandboxKind>("kind");
        QTest::addColumn<bool>("isVirtual");
        QTest::newRow("local, virtual environment without pip") << SandboxKind::Local << true;
        QTest::newRow("host, virtual environment without pip") << SandboxKind::Host << true;
        QTest::newRow("host, default") << SandboxKind::Host << false;
    }

    void leavesTheUsersPythonAlone()
    {
        QFETCH(const SandboxKind, kind);
        QFETCH(const bool, isVirtual);
        NEEDS_SANDBOX(kind);
        PackageIndex index;
        Wheel wheel = tool();
        wheel.files = {{"tool.pth", "tool_extra\n"}, {"tool_extra/extra.py", "n = 2"}};
        index.add(wheel);
        const QTemporaryDir folder;
        QString python = folders::defaultPython();
        if (isVirtual) {
            QCOMPARE(QProcess::execute(python, {"-m", "venv", "--without-pip", folder.filePath("venv")}), 0);
            python = platform::pythonIn(folder.filePath("venv"));
        }
        Chat chat(index, folder, kind, python);
        QCOMPARE(chat.shell("pip install -q tool && run-tool"), "tool ran\n");
        QCOMPARE(chat.python("import extra; extra.n").result, "2");
        QCOMPARE(namesIn(chat.options.chatPackages), QStringList{"tool"});
        QCOMPARE(QProcess::execute(python, {"-I", "-c", "import importlib.util as u; exit(bool(u.find_spec('tool')))"}),
                 0);
    }

    void lastsFromSandboxToSandbox()
    {
        PackageIndex index;
        index.add(tool());
        const QTemporaryDir folder;
        QCOMPARE(Chat(index, folder).shell("pip install -q tool"), "");
        QCOMPARE(Chat(index, folder, SandboxKind::Host).shell("run-tool"), "tool ran\n");
    }

    void keepsTheSupervisorAndABrokenLayerApart()
    {
        NEEDS(NamedPipes);
        const PackageIndex index;
        const QTemporaryDir folder;
        QCOMPARE(Chat(index, folder)
                     .shell("cd \"$VIRTUAL_ENV\"/lib/*/site-packages; echo 'import os; os.abort()' > socket.py\n"
                            "rm -r \"$VIRTUAL_ENV/launchers\"; mkfifo \"$VIRTUAL_ENV/launchers\""),
                 "");
        const RunOutput output = Chat(index, folder).python("6 * 7");
        QCOMPARE(output.result, "42");
        VERIFY_HAS(output.err, "installs will not last");
    }

    void handsOverNoCredentials()
    {
        NEEDS(LocalSandbox);
        const PackageIndex index;
        const QTemporaryDir folder;
        qputenv("PIP_INDEX_URL", "https://me:SECRET@index.test/simple");
        qputenv("PIP_CERT",
                put(folder.filePath("pem"), "-----BEGIN PRIVATE KEY-----\nSECRET\n-----END PRIVATE KEY-----\n"
                                            "-----BEGIN CERTIFICATE-----\nPUBLIC\n-----END CERTIFICATE-----")
                    .toLocal8Bit());
        const QString seen = Chat(index, folder).shell("env; cat \"${PIP_CONFIG_FILE%/*}\"/pip*");
        VERIFY_HAS(seen, "https://index.test/simple");
        VERIFY_HAS(seen, "PUBLIC");
        QVERIFY(!seen.contains("SECRET"));
    }

    void asksPipForItsDefaultHosts()
    {
        const PackageIndex index;
        QCOMPARE(awaited(installGrants({}, this)).value_or(QStringList()), QStringList{index.address()});

        qunsetenv("PIP_INDEX_URL");
        const Result<QStringList> standard = awaited(installGrants({}, this));
        QVERIFY2(standard, qPrintable(standard.error_or("")));
        QCOMPARE(standard->filter(QRegularExpression(":443$")).size(), 2);

        qputenv("PIP_INDEX_URL", "https://" + standard->first().toUtf8() + "/simple");
        QCOMPARE(awaited(installGrants({}, this)).value_or(QStringList()), *standard);
    }

    void withNoLocalSandboxANewCloudOneIsAskedAndEnded()
    {
        NEEDS(Mounts);
        const PackageIndex index;
        qunsetenv("PIP_INDEX_URL");
        SandboxOptions options{.kind = SandboxKind::E2b};
        options.cloudKey = e2b::useStandIn();
        platform::setHasLocalSandbox(false);
        const auto restore = qScopeGuard([] { platform::setHasLocalSandbox(true); });
        E2bApi cloud(options.cloudKey);
        const qsizetype before = awaited(cloud.list()).value().size();

        const Result<QStringList> standard = awaited(installGrants(options, this));
        QVERIFY2(standard, qPrintable(standard.error_or("")));
        QCOMPARE(standard->filter(QRegularExpression(":443$")).size(), 2);
        QCOMPARE(awaited(cloud.list()).value().size(), before);
    }

    void keepsAFreshCopyForAllChats()
    {
        NEEDS(LocalSandbox);
        PackageIndex index;
        index.add(tool());
        const QTemporaryDir folder;
        Chat first(index, folder);
        QCOMPARE(
            first.shell("pip install -q tool; cd \"$VIRTUAL_ENV\"/lib/*/site-packages; echo 1/0 > tool/__init__.py"),
            "");
        const Result<> kept = awaited(keepPackage("tool", first.options, this));
        QVERIFY2(kept, qPrintable(kept.error_or("")));
        QCOMPARE(namesIn(first.options.keptPackages), QStringList{"tool"});
        VERIFY_HAS(awaited(keepPackage("absent", first.options, this)).error_or(""), "No matching distribution");

        QVERIFY(QDir(first.options.chatPackages).removeRecursively());
        QCOMPARE(Chat(index, folder, SandboxKind::Host).shell("run-tool"), "tool ran\n");
        Chat second(index, folder);
        QCOMPARE(second.python("import tool; tool.main()").out, "tool ran\n");
        VERIFY_HAS(second.python("open(tool.__file__, 'w')").error, writeRefused);

        QVERIFY(awaited(removeKeptPackage(first.options.keptPackages, "tool")));
        QCOMPARE(namesIn(first.options.keptPackages), QStringList());
        VERIFY_HAS(second.shell("python -c 'import tool'"), "No module named");
    }
};

RETORT_SUITE(InstallsTest)
#include "installs_test.moc"
