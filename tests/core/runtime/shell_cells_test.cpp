#include "tests/core/runtime/workbench.h"
#include "tests/support/suites.h"

#include <QTest>

using namespace retort;
using namespace retort::testing;

class ShellCellsTest : public QObject {
    Q_OBJECT

    SharedBenches m_shared;

private slots:
    void initTestCase_data() { addBackendRows(); }
    void cleanupTestCase() { m_shared.clear(); }

    void leavesTheShellUsable_data()
    {
        QTest::addColumn<QString>("code");
        QTest::addColumn<QString>("out");
        QTest::addColumn<int>("status");
        const auto row = [](const char* name, const char* code, const char* out, int status) {
            QTest::newRow(name) << QString(code) << QString(out) << status;
        };
        row("no final newline", "printf end", "end", 0);
        row("empty", "", "", 0);
        row("last status", "echo a; false", "a\n", 1);
        row("exit", "echo a; exit 5; echo b", "a\n", 5);
        row("exit 0", "echo a\nexit 0\necho b", "a\n", 0);
        row("exit in a function in a loop", "f() { exit 3; echo a; }; while :; do f; echo b; done", "", 3);
        row("exit in a subshell", "(exit 2); echo $?; x=$(exit 3); echo $?; exit 4 | cat", "2\n3\n", 0);
        row("errexit", "set -euo pipefail\necho a\nfalse\necho b", "a\n", 1);
        row("errexit in a function", "set -e; f() { sh -c 'exit 6'; echo a; }; f; echo b", "", 6);
        row("errexit spares conditions", "set -e; false || echo a; if false; then :; fi; ! true; echo b", "a\nb\n", 0);
        row("errexit left on", "set -e", "", 0);
        row("unset variable", "set -u\necho $nothing\necho b", "", 1);
        row("unclosed quote", "echo 'open", "", 2);
        row("unclosed block", "if true; then", "", 2);
        row("reads nothing", "cat; read -r word; echo \"[$word]\"", "[]\n", 0);
        row("here-document", "cat > list <<'X'\n$a\nb!c\nX\ncat list", "$a\nb!c\n", 0);
        row("closed pipe", "yes | head -n 1", "y\n", 0);
        row("background job", "sleep 600 &\necho on", "on\n", 0);
        row("redirected for good", "exec >log 2>&1; echo hidden", "", 0);
        row("exit trap", "trap 'echo tidy' EXIT; echo a; exit 2", "a\ntidy\n", 2);
        row("prompt and separators", "PS1=loud; IFS=0; echo a", "a\n", 0);
        row("python is the cells' own", "python3 -c 'import pandas; print(1)'", "1\n", 0);
    }

    void leavesTheShellUsable()
    {
        QFETCH(const QString, code);
        QFETCH(const QString, out);
        QFETCH(const int, status);
        Workbench& bench = m_shared.current();
        bench.bash("unset IFS; kept=yes");
        const RunOutput output = bench.bash(code);
        QCOMPARE(output.out, out);
        QVERIFY(!output.stateLost);
        if (status == 0)
            QCOMPARE(output.error.value_or("") + output.err, "");
        else
            VERIFY_HAS(output.error, QString("exit status %1.").arg(status));
        const RunOutput next = bench.bash("false; echo $kept$undefined");
        QCOMPARE(next.out + next.err, "yes\n");
        QCOMPARE(next.status, RunStatus::Ok);
    }

    void keepsFolderVariablesAndFunctions()
    {
        NEEDS(GnuTools);
        Workbench bench(backend());
        bench.bash("mkdir den; cd den; declare -A age=([fox]=3); say() { echo \"$1 in ${PWD##*/}\"; }");
        QCOMPARE(bench.bash("say ${age[fox]}").out, "3 in den\n");
    }

    void separatesStderr()
    {
        Workbench& bench = m_shared.current();
        QCOMPARE(bench.bash("echo a >&2; echo b > /dev/stderr").err, "a\nb\n");
        VERIFY_HAS(bench.bash("no-such-program").err, "command not found");
        VERIFY_HAS(bench.bash("echo 'open").err, "unexpected EOF");
        QCOMPARE(bench.bash("echo a; exit 1").err, "");
    }

    void reportsAShellThatIsGone()
    {
        Workbench bench(backend());
        bench.python("n = 1");
        const RunOutput output = bench.bash("kept=yes; exec sh -c 'echo last; exit 3'");
        QCOMPARE(output.out, "last\n");
        QVERIFY(output.stateLost);
        QCOMPARE(bench.bash("echo \"[$kept]\"").out, "[]\n");
        QCOMPARE(bench.python("n").result, "1");
    }
};

RETORT_SUITE(ShellCellsTest)
#include "shell_cells_test.moc"
