#include "core/base/folders.h"
#include "core/base/platform/paths.h"
#include "tests/core/runtime/workbench.h"
#include "tests/support/suites.h"

#include <QStandardPaths>
#include <QTest>

using namespace retort;
using namespace retort::testing;

namespace {

bool makeEnvironment(const QString& folder, const QString& style)
{
    return QProcess::execute(folders::defaultPython(), {"-m", "venv", "--without-pip", style, folder}) == 0;
}

bool writeScript(const QString& path, const QString& commands)
{
    return writeFile(path, "#!/bin/sh\n" + commands.toUtf8() + '\n') &&
           QFile::setPermissions(path, QFile::ReadOwner | QFile::ExeOwner);
}

} // namespace

class InterpreterTest : public QObject {
    Q_OBJECT

private slots:
    void aVirtualEnvironmentComesWithoutItsNeighbours_data()
    {
        QTest::addColumn<QString>("style");
        QTest::newRow("linked") << "--symlinks";
        QTest::newRow("copied") << "--copies";
    }

    void aVirtualEnvironmentComesWithoutItsNeighbours()
    {
        NEEDS(Links);
        QFETCH(const QString, style);
        Workbench bench;
        const QString project = bench.outside("my project");
        QVERIFY(makeEnvironment(project, style));
        QVERIFY(writeFile(project + "/.env", "KEY=1"));
        QVERIFY(QFile::link(project, bench.outside("shortcut")));
        bench.options.python = bench.outside("shortcut/bin/python");
        QCOMPARE(bench.python("import os, sys; print(sys.prefix)").out, project + '\n');
        QCOMPARE(bench.python("os.path.exists(sys.prefix + '/.env'), os.access(sys.prefix + '/lib', os.W_OK)").result,
                 "(False, False)");
        QCOMPARE(bench.bash("python -c 'import sys; print(sys.prefix)'").out, project + '\n');
    }

    void followsLinksAndLaunchers()
    {
        NEEDS(Links);
        Workbench linked;
        QVERIFY(QFile::link(folders::defaultPython(), linked.outside("py")));
        linked.options.python = linked.outside("py");
        QCOMPARE(linked.python("import numpy; 1").result, "1");

        Workbench shimmed;
        shimmed.options.python = shimmed.outside("shims/python");
        QVERIFY(writeScript(shimmed.options.python, "exec '" + folders::defaultPython() + "' \"$@\""));
        QCOMPARE(shimmed.python("import numpy; 2").result, "2");
    }

    void nothingFromTheWorkspaceRunsUnconfined()
    {
        NEEDS(Links);
        for (const SandboxKind kind : {SandboxKind::Local, SandboxKind::Host}) {
            Workbench bench(kind);
            QVERIFY(writeScript(bench.inside("python"), "touch '" + bench.outside("ran") + "'"));
            QVERIFY(QFile::link(bench.inside("python"), bench.outside("python")));
            bench.options.python = bench.outside("python");
            VERIFY_HAS(bench.start(), "inside the workspace");
            QVERIFY(!QFile::exists(bench.outside("ran")));
        }
    }

    void anEnvironmentInTheWorkspaceIsRefused()
    {
        Workbench bench;
        QVERIFY(makeEnvironment(bench.inside(".venv"), systemHas(Ability::Links) ? "--symlinks" : "--copies"));
        bench.options.python = platform::pythonIn(bench.inside(".venv"));
        VERIFY_HAS(bench.start(), "inside the workspace");
        bench.destroyKernel();
        bench.options.kind = SandboxKind::Host;
        VERIFY_HAS(bench.start(), "inside the workspace");
    }

    void saysWhatIsWrongWithAChoice()
    {
        NEEDS(ScriptsAsPrograms);
        Workbench bench;
        const auto failure = [&](const QString& python) {
            bench.destroyKernel();
            bench.options.python = python;
            return bench.start();
        };
        VERIFY_HAS(failure(bench.outside("absent")), "absent is not a program");
        QVERIFY(writeScript(bench.outside("broken"), "echo 'version 2 is not installed' >&2; exit 1"));
        VERIFY_HAS(failure(bench.outside("broken")), "version 2 is not installed");
        VERIFY_HAS(failure(QStandardPaths::findExecutable("false")), "Python");
        bench.options.workDir = bench.outside("gone");
        VERIFY_HAS(failure({}), "gone is not there");
    }
};

RETORT_SUITE(InterpreterTest)
#include "interpreter_test.moc"
