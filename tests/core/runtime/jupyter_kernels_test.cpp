#include "core/base/json.h"
#include "core/features/review/risk_notes.h"
#include "core/runtime/languages.h"
#include "core/sandbox/jupyter_kernels.h"
#include "tests/core/runtime/workbench.h"
#include "tests/support/suites.h"

#include <QDir>
#include <QScopeGuard>
#include <QTest>

using namespace retort;
using namespace retort::testing;

namespace {

bool writeKernelspec(const QString& folder, const QString& language, const QString& program)
{
    return writeFile(folder + "/kernels/" + language + "/kernel.json",
                     JsonObject{{"language", language}, {"argv", JsonArray{program, "{connection_file}"}}}.dump());
}

bool writeProgram(const QString& path, const QByteArray& body = "exit 3")
{
    return writeFile(path, "#!/bin/sh\n" + body + '\n') &&
           QFile::setPermissions(path, QFile::ReadOwner | QFile::ExeOwner);
}

} // namespace

class JupyterKernelsTest : public QObject {
    Q_OBJECT

    static auto searching(const QString& folder)
    {
        qputenv("JUPYTER_PATH", QFile::encodeName(folder));
        return qScopeGuard([] { qunsetenv("JUPYTER_PATH"); });
    }

private slots:
    void anotherKernelNeedsNoCodeOfItsOwn()
    {
        NEEDS(JupyterKernels);
        Workbench bench;
        const QString deno = inRuntimes("test-python/bin/deno");
        const JsonArray command{QFileInfo(deno).canonicalFilePath(), "jupyter", "--kernel", "--conn",
                                "{connection_file}"};
        QVERIFY(writeFile(bench.outside("jupyter/kernels/deno/kernel.json"),
                          JsonObject{{"language", "typescript"}, {"argv", command}}.dump()));
        const auto guard = searching(bench.outside("jupyter"));
        const auto run = [&](const QString& code) { return bench.run({"typescript", code}).output; };
        QCOMPARE(run("const side: number = 12;").error.value_or(""), "");
        VERIFY_HAS(run("nowhere + 1").error, "nowhere is not defined");
        // Deno may report that it is idle ahead of a cell's last output, and has no way to flush.
        const QString flush = "await new Promise(done => setTimeout(done, 300)); ";
        const RunOutput output = run("console.log('area'); " + flush + "side * side");
        QCOMPARE(output.out, "area\n");
        QCOMPARE(output.result.value_or(""), "144");

        const RunOutput shown = run("const show = (text, update) => Deno.jupyter.display({'text/markdown': text},\n"
                                    "    {raw: true, display_id: 'a', update});\n"
                                    "await show('*old*', false); await show('*new*', true); " +
                                    flush);
        QCOMPARE(shown.items.size(), 1);
        QCOMPARE(shown.items.first().text, "*new*");
    }

    void aKernelThatCannotStartSaysWhy()
    {
        NEEDS(JupyterKernels);
        Workbench bench;
        QVERIFY(writeProgram(bench.outside("kit/bin/broken"), "echo no licence >&2; exit 3"));
        QVERIFY(writeKernelspec(bench.outside("kit/share/jupyter"), "broken", "broken"));
        const auto guard = searching(bench.outside("kit/share/jupyter"));
        const RunOutput output = bench.run({"broken", "1"}).output;
        QCOMPARE(output.status, RunStatus::Error);
        QCOMPARE(output.err, "no licence\n");
    }

    void nothingIsTakenFromTheWorkspace()
    {
        NEEDS(ScriptsAsPrograms);
        const Workbench bench;
        QVERIFY(writeProgram(bench.inside("bin/inner")));
        QVERIFY(writeProgram(bench.outside("kit/bin/outer")));
        QVERIFY(writeKernelspec(bench.inside("jupyter"), "one", bench.outside("kit/bin/outer")));
        QVERIFY(writeKernelspec(bench.outside("jupyter"), "two", bench.inside("bin/inner")));
        QVERIFY(writeKernelspec(bench.outside("jupyter"), "three", bench.outside("kit/bin/outer")));
        const auto found =
            JupyterKernels::find(bench.options.workDir, {bench.inside("jupyter"), bench.outside("jupyter")});
        QCOMPARE(Json::fromText(found.variables["RETORT_KERNELS"].toUtf8()).toObject().keys(), QStringList{"three"});
    }

    void aKernelInTheHomeFolderBringsOnlyItself()
    {
        NEEDS(ScriptsAsPrograms);
        const Workbench bench;
        const QByteArray home = qgetenv("HOME");
        const auto guard = qScopeGuard([&] { qputenv("HOME", home); });
        qputenv("HOME", QFile::encodeName(bench.outside("home")));
        const QString data = bench.outside("home/.local/share/jupyter");
        QVERIFY(writeProgram(bench.outside("home/.local/bin/tool")));
        QVERIFY(writeKernelspec(data, "tool", bench.outside("home/.local/bin/tool")));
        QCOMPARE(JupyterKernels::find(bench.options.workDir, {data}).parts,
                 (QStringList{bench.outside("home/.local/bin/tool"), data + "/kernels/tool"}));
    }

    void aMissingRHasARemedy()
    {
        QVERIFY(remedyForMissing("r", SandboxKind::Local).contains("IRkernel::installspec()"));
        QVERIFY(remedyForMissing("r", SandboxKind::Docker).contains("RETORT_IMAGE_VARIANT=r"));
    }

    void risksOfR_data()
    {
        QTest::addColumn<QString>("code");
        QTest::addColumn<int>("kind");
        using enum RiskNote::Kind;
        QTest::newRow("unlink") << "unlink('old', recursive = TRUE)" << int(Deletes);
        QTest::newRow("write") << "readr::write_csv(head(d, 3), 'sales.csv')" << int(Overwrites);
        QTest::newRow("named file") << "save(a, f(b), file = 'sales.csv')" << int(Overwrites);
        QTest::newRow("system") << "system2('ls')" << int(StartsProcess);
        QTest::newRow("install") << "install.packages('lme4')" << int(Installs);
        QTest::newRow("download") << "d <- read.csv('https://example.org/a.csv')" << int(UsesNetwork);
        QTest::newRow("words") << "# unlink('a')\ncat('system(1)'); writeLines('a'); write.csv(d, 'new.csv')" << -1;
    }

    void risksOfR()
    {
        QFETCH(const QString, code);
        const QList<RiskNote> notes = riskNotes("r", code, [](const QString& path) { return path == "sales.csv"; });
        QTEST(notes.isEmpty() ? -1 : int(notes.first().kind), "kind");
    }
};

RETORT_SUITE(JupyterKernelsTest)
#include "jupyter_kernels_test.moc"
