#include "core/runtime/services/input/input_prompts.h"
#include "core/runtime/services/variables/live_variables.h"
#include "tests/core/runtime/workbench.h"
#include "tests/support/outputs.h"
#include "tests/support/suites.h"

#include <QFileInfo>

using namespace retort;
using namespace retort::testing;

namespace {

struct LiveBench : Workbench {
    explicit LiveBench(Backend backend) : Workbench(backend) {}

    LiveVariables live{kernel()};
    InputPrompts prompts{kernel()};

    LiveVariable variable(const QString& name) const
    {
        const auto found = std::ranges::find(live.variables(), name, &LiveVariable::name);
        return found == live.variables().end() ? LiveVariable() : *found;
    }

    QString save(const QString& name, qint64 maxBytes = LiveVariables::defaultFrameLimit)
    {
        const QFuture<Result<>> saved = live.saveFrame(name, inside("out.parquet"), maxBytes);
        return eventually([&] { return saved.isFinished(); }) ? saved.result().error_or(QString()) : "No answer";
    }

    /// Runs the code, and calls `act` for each prompt.
    RunOutput answering(const RunRequest& request, const std::function<void(const InputPrompt&)>& act)
    {
        const QObject listener;
        prompts.setAsking(true);
        QObject::connect(&prompts, &InputPrompts::changed, &listener, [&] {
            if (const std::optional<InputPrompt> prompt = prompts.prompt())
                act(*prompt);
        });
        return run(request).output;
    }
};

} // namespace

class LiveTest : public QObject {
    Q_OBJECT

    std::map<Backend, LiveBench> m_benches;

    LiveBench& bench() { return m_benches.try_emplace(backend(), backend()).first->second; }

private slots:
    void initTestCase_data() { addBackendRows(); }
    void cleanupTestCase() { m_benches.clear(); }

    void seesWhatACellChangesWithoutNamingIt()
    {
        bench().python("rows = [1]\nsame = rows\ncount = 1\ndef grow(): rows.append(0)");
        bench().python("count += 1");
        QCOMPARE(bench().variable("count").preview, "2");
        bench().python("grow()");
        QCOMPARE(bench().variable("rows").preview, "[1, 0]");
        bench().python("same.clear()");
        QCOMPARE(bench().variable("rows").preview, "[]");
        bench().python("del count");
        QCOMPARE(bench().variable("count").name, "");
        bench().python("del rows, same, grow");
    }

    void listsVariablesWithoutRunningTheirCode()
    {
        const RunOutput output = bench().python(R"(
import sys, os
calls = []
class Meta(type):
    __hash__ = lambda cls: calls.append('hash') or 1
    __eq__ = lambda cls, other: calls.append('eq') or False
    __name__ = property(lambda cls: calls.append('name'))
class Trap(metaclass=Meta):
    __repr__ = __len__ = __str__ = lambda self: calls.append('repr')
    __getattribute__ = lambda self, name: calls.append(name)
class Text(str):
    __repr__ = lambda self: calls.append('text')
trap = Trap(); nested = [1, {'a': trap}, Text('x')]; total = -2.5; word = 'hunter2'; huge = 10 ** 9000
loop = []; loop.append(loop)
def double(x): return 2 * x
)");
        QCOMPARE(output.error.value_or(""), "");
        QCOMPARE(bench().variable("trap").type, "Trap");
        QCOMPARE(bench().variable("nested").preview, "[1, {'a': <Trap>}, <Text>]");
        QCOMPARE(bench().variable("nested").size(), "3");
        QCOMPARE(bench().variable("word").preview, "'hunter2'");
        QCOMPARE(bench().variable("huge").type, "int");
        QCOMPARE(bench().variable("double").type, "function");
        QCOMPARE(bench().variable("os").name, "");
        QCOMPARE(bench().python("calls, 'pandas' in sys.modules").result, "([], False)");

        VERIFY_HAS(bench().live.summary(), "total: float = -2.5");
        QVERIFY(!bench().live.summary().contains("hunter2"));
    }

    void theListIsBoundedAndEndsWithItsWorker()
    {
        bench().python("globals().update({f'v{i}': 'x' * 999 for i in range(50000)})");
        QCOMPARE(bench().live.variables().size(), 200);
        QCOMPARE(bench().live.variables().first().name, "v49999");
        QCOMPARE_LT(bench().live.summary().size(), 2100);
        bench().bash("true");
        QCOMPARE(bench().live.variables().size(), 200);
        bench().python("import os; os._exit(3)");
        QCOMPARE(bench().live.summary(), "");
        bench().python("again = 1; 1 / 0");
        QCOMPARE(bench().live.summary(), "again: int = 1");
    }

    void inputIsAnswered()
    {
        QStringList asked;
        const RunOutput output =
            bench().answering({"python", "import getpass\nname = input('Name? ')\n(name, len(getpass.getpass()))"},
                              [&](const InputPrompt& prompt) {
                                  asked << prompt.text + (prompt.secret ? "secret" : "open");
                                  bench().prompts.answer(prompt.secret ? "swordfish" : "Zoë 雪");
                              });
        QCOMPARE(asked, QStringList({"Name? open", "Password: secret"}));
        QCOMPARE(output.result, "('Zoë 雪', 9)");
        QCOMPARE(output.out, "Name? Zoë 雪\nPassword: \n");
    }

    void inputOutlastsTheTimeLimit()
    {
        const RunOutput output = bench().answering({"python", "input()", 3}, [&](const InputPrompt&) {
            QTimer::singleShot(3500, &bench().prompts, [&] { bench().prompts.answer(""); });
        });
        QCOMPARE(output.result, "''");
    }

    void inputCanBeRefusedOrStopped()
    {
        const RunRequest asks{"python", "kept = 1; input('Age? ')"};
        VERIFY_HAS(bench().answering(asks, [&](const auto&) { bench().prompts.answer({}); }).error, "gave no answer");
        const RunOutput stopped = bench().answering(asks, [&](const auto&) { bench().kernel().interrupt(); });
        QCOMPARE(stopped.status, RunStatus::Interrupted);
        QVERIFY(!stopped.stateLost);
        QVERIFY(!bench().prompts.prompt());
        bench().prompts.setAsking(false);
        VERIFY_HAS(bench().run(asks).output.error, "cells have no input");
    }

    void framesAreSentAsTables()
    {
        if (bench().python("import pandas as pd, numpy as np").error && isContainer(backend()))
            QSKIP("The test image has no pandas.");
        RunOutput output = bench().python(
            "sales = pd.DataFrame({'town': ['Köln', 'a\\nb'] * 50, 'sum': [1.5, None] * 50})\nprint('x')\n"
            "display(sales.groupby('town').size())\nsales");
        QCOMPARE(shownTables(output).size(), 2);
        QCOMPARE(shownTables(output)[0].table.columns, QStringList({"town", ""}));
        QCOMPARE(shownTables(output)[0].table.rows, QList<QStringList>({{"Köln", "50"}, {"a\nb", "50"}}));
        QCOMPARE(shownTables(output)[0].table.variable, "");
        QCOMPARE(output.out, "x\n" + shownTables(output)[0].text + '\n');
        const InlineTable sales = shownTables(output)[1].table;
        QCOMPARE(sales.columns, QStringList({"town", "sum"}));
        QCOMPARE(sales.rows.size(), 10);
        QCOMPARE(sales.rows.mid(0, 2), QList<QStringList>({{"Köln", "1.5"}, {"a\nb", "NaN"}}));
        QCOMPARE(sales.rowCount, 100);
        QCOMPARE(sales.variable, "sales");
        QCOMPARE(output.result, shownTables(output)[1].text);
        QCOMPARE(bench().variable("sales").shape, QList<qint64>({100, 2}));
        VERIFY_HAS(bench().live.summary(), "\"sum\" float64");

        output = bench().python("pd.DataFrame(np.zeros((0, 500)))");
        QCOMPARE(shownTables(output).value(0).table.columnCount, 500);
        QCOMPARE(shownTables(output).value(0).table.rowCount, 0);
    }

    void aFrameComesOutAsParquet()
    {
        if (bench().python("import pandas as pd, numpy as np, pyarrow").error && isContainer(backend()))
            QSKIP("The test image has no pandas.");
        bench().python("big = pd.DataFrame({'n': np.random.default_rng(1).random(300_000), 'mixed': [1, 'a', None] * "
                       "100_000}).rename_axis('id')");
        VERIFY_HAS(bench().save("big", 100'000), "takes more than");
        QVERIFY(!QFileInfo::exists(bench().inside("out.parquet")));
        VERIFY_HAS(bench().save("nothing"), "no table called nothing");
        QCOMPARE(bench().save("big"), "");
        const RunOutput output = bench().python(
            "back = pd.read_parquet('out.parquet')\nprint(*back.columns, back.n.equals(big.n), *back.mixed[:2])");
        QCOMPARE(output.out + output.err, "id n mixed True 1 a\n");
    }
};

RETORT_SUITE(LiveTest)
#include "live_test.moc"
