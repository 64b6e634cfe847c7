#include "core/runtime/languages.h"
#include "core/runtime/services/network/network_gate.h"
#include "tests/core/runtime/workbench.h"
#include "tests/support/loopback_server.h"
#include "tests/support/outputs.h"
#include "tests/support/suites.h"

#include <QDir>
#include <QTest>

using namespace retort;
using namespace retort::testing;

namespace {

const char* const cs = "csharp";
const char* const fs = "fsharp";
const char* const ps = "powershell";

/// It lists no other feed, so no test reaches for the public one.
QByteArray feedSettings(const QString& source = {})
{
    const QString feed = QString("<add key='a' value='%1' allowInsecureConnections='true'/>").arg(source);
    return QString("<configuration><packageSources><clear/>%1</packageSources></configuration>")
        .arg(source.isEmpty() ? QString() : feed)
        .toUtf8();
}

} // namespace

class DotnetCellsTest : public QObject {
    Q_OBJECT

    std::optional<Workbench> m_bench;
    std::optional<NetworkGate> m_gate;

    RunOutput run(const QString& language, const QString& code) { return m_bench->run({language, code}).output; }

    /// The output and the result, or else the error.
    QString shown(const QString& language, const QString& code)
    {
        const RunOutput output = run(language, code);
        return output.error.value_or(output.out + output.result.value_or(""));
    }

    /// NAME.dll, and the package NAME 1.0.0 in the folder "feed". NAME.Say() returns "hi".
    void makeLibrary(const QString& name)
    {
        const QString script = "Add-Type 'public static class %1 { public static string Say() => \"hi\"; }' "
                               "-OutputAssembly %1.dll\n"
                               "$null = mkdir -p feed %1/lib/net8.0; Copy-Item %1.dll %1/lib/net8.0\n"
                               "'<package><metadata><id>%1</id><version>1.0.0</version><authors>-</authors>"
                               "<description>-</description></metadata></package>' > %1/%1.nuspec\n"
                               "[IO.Compression.ZipFile]::CreateFromDirectory('%1', 'feed/%1.1.0.0.nupkg')";
        QCOMPARE(shown(ps, script.arg(name)), "");
    }

private slots:
    void initTestCase()
    {
        m_bench.emplace();
        m_bench->options.chatPackages = m_bench->outside("packages");
        m_gate.emplace(m_bench->kernel());
        QCOMPARE(m_bench->start(), "");
        for (const Language& language : languages()) {
            QVERIFY2(m_bench->kernel().info().languages.contains(language.id),
                     qPrintable(remedyForMissing(language.id, SandboxKind::Local)));
        }
    }

    void cleanupTestCase()
    {
        m_gate.reset();
        m_bench.reset();
    }

    void startingAWorkerIsNotCountedAgainstTheRun()
    {
        // F# needs longer than this to start, let alone to be built.
        const RunOutput output = m_bench->run({fs, "#!fsharp", 1}).output;
        QCOMPARE(output.status, RunStatus::Ok);
    }

    void runsCodeAsItIsWritten_data()
    {
        QTest::addColumn<QString>("language");
        QTest::addColumn<QString>("code");
        QTest::addColumn<QString>("expected");
        const auto row = [](const char* language, const char* name, const char* code, const char* expected) {
            QTest::addRow("%s: %s", language, name) << QString(language) << QString(code) << QString(expected);
        };
        row(cs, "value", "var word = \"żółw 😀\"; Console.WriteLine(word); word.Length", "żółw 😀\n7");
        row(cs, "only usings", "using System.Text.Json;", "");
        row(cs, "await and wait", "async Task<int> F() { await Task.Delay(1); return 1; }\nawait F() + F().Result",
            "2");
        row(cs, "class with Main", "class P { static async Task Main(string[] a) { await Task.Yield(); display(1); } }",
            "1\n");
        row(cs, "namespace", "namespace A;\nclass P { static void Main() { Console.Write(2); Console.ReadKey(); } }",
            "2");
        row(cs, "Main that names itself", "class P { static void Main() => Console.Write(nameof(Main)); }", "Main");
        row(cs, "Main that is called", "class P { public static void Main() => Console.Write(1); }\nP.Main();", "1");
        row(cs, "own writer", "Console.SetOut(new StreamWriter(Console.OpenStandardOutput())); Console.Write(1);", "1");
        row(cs, "types after statements", "Console.Write(new R(3));\nreturn;\npublic record R(int N);", "R { N = 3 }");
        row(cs, "extension", "static class E { public static int Twice(this int n) => 2 * n; }\n4.Twice()", "8");
        row(cs, "using declaration",
            "using var d = new D();\nConsole.Write(1);\n"
            "class D : IDisposable { public void Dispose() => Console.Write(2); }",
            "12");
        row(cs, "span", "Span<int> span = stackalloc int[5];\nConsole.Write(span.Length);", "5");
        row(cs, "recursion", "int Sum(int n) => n == 0 ? 0 : n + Sum(n - 1);\nSum(3)", "6");
        row(cs, "exit 0", "Console.Write(1); Environment.Exit(0); Console.Write(2);", "1");
        row(cs, "no input", "Console.ReadLine() ?? \"none\"", "none");
        row(cs, "collection", "new List<object?> { 1.5, \"a\", null, new[] { true } }", "[1.5, \"a\", null, [true]]");
        row(cs, "money", "$\"{2.5:C}\"", "$2.50");
        row(cs, "directive in a string", "\"\"\"\n#r \"none.dll\"\n\"\"\".Length", "13");
        row(fs, "value", "printfn \"żółw 😀\"\n[1..3]", "żółw 😀\n[1; 2; 3]");
        row(fs, "binding", "let quiet = 1", "");
        row(fs, "several interactions", "let a = \";;\";;\na + \"!\";;", "\";;!\"");
        row(fs, "program", "module Program\n[<EntryPoint>]\nlet main _ =\n    printf \"in\"\n    0", "in");
        row(fs, "async", "async { return 4 } |> Async.RunSynchronously", "4");
        row(fs, "unions", "type U = A of int | B\n[A 1; B]", "[A 1; B]");
        row(fs, "exit 0", "printf \"1\"\nexit 0", "1");
        row(ps, "order", "'żółw 😀'; Write-Host b; 1.5", "żółw 😀\nb\n1.5\n");
        row(ps, "Clear-Host", "Clear-Host; cls; 'ok'", "ok\n");
        row(ps, "no final newline", "foreach ($k in 1..2) {\n  $k * 5\n}", "5\n10\n");
        row(ps, "handled errors", "gi /no -ea SilentlyContinue; try { gi /no -ea Stop } catch { 'ok' }", "ok\n");
        row(ps, "handled status", "sh -c 'exit 2'; $LASTEXITCODE", "2\n");
        row(ps, "native stderr", "sh -c 'echo a; echo b >&2'", "a\n");
        row(ps, "formatting", "[pscustomobject]@{ N = 1 } | Format-List", "N : 1\n\n");
        row(ps, "parameters", "param($N = 4)\nclass K { $A = 2 }\n$N + [K]::new().A", "6\n");
    }

    void runsCodeAsItIsWritten()
    {
        QFETCH(const QString, language);
        QFETCH(const QString, code);
        QFETCH(const QString, expected);
        QCOMPARE(shown(language, code), expected);
        QVERIFY(m_gate->takeContacts().isEmpty());
    }

    void failuresSayWhatAndWhere_data()
    {
        QTest::addColumn<QString>("language");
        QTest::addColumn<QString>("code");
        QTest::addColumn<QString>("error");
        const auto row = [](const char* language, const char* name, const char* code, const char* error) {
            QTest::addRow("%s: %s", language, name) << QString(language) << QString(code) << QString(error);
        };
        row(cs, "type", "#r \"System.Xml\"\nint n = \"seven\";", "cell.cs(2,9): error CS0029: ");
        row(cs, "in a loop", "for (;;) { int n = \"\"; }", "cell.cs(1,20): error CS0029: ");
        row(cs, "in a program", "namespace B { class C { int n = \"\"; } }", "cell.cs(1,33): error CS0029: ");
        row(cs, "exception", "int zero = 0;\nConsole.Write(1 / zero);", "by zero.\n   at cell.cs:line 2");
        row(cs, "on a thread", "var t = new Thread(() => throw new(\"odd\")); t.Start(); t.Join();", "odd");
        row(cs, "exit", "try { Environment.Exit(3); } catch (Exception) { }", "exit status 3.");
        row(cs, "status of Main", "class P { static int Main() => 4; }", "exit status 4.");
        row(cs, "returned status", "if (args.Length == 0) return 5;", "exit status 5.");
        row(cs, "asks for ever", "while (Console.ReadLine() != \"q\") { }", "no keyboard input");
        row(cs, "missing library", "\n#r \"none.dll\"", "cell.cs(2,1): error: The library none.dll was not found");
        row(cs, "not a library", "#r \"/etc/passwd\"", "cell.cs(1,1): error: /etc/passwd is not a .NET library");
        row(fs, "type", "let n : int = \"seven\"", "cell.fsx(1,15): error FS0001: ");
        row(fs, "after ;;", "let a = 1;;\nlet b = c;;", "cell.fsx(2,9): error FS0039: ");
        row(fs, "exception", "let a = 1\nfailwith \"boom\"", "boom\n   at cell.fsx:line 2");
        row(fs, "exit", "exit 5", "exit status 5.");
        row(ps, "syntax", "\nif ($x { 1 }", "cell.ps1(2,8): error: Unexpected token");
        row(ps, "throw", "1\n  throw 'boom'", "cell.ps1(2,3): error: boom");
        row(ps, "not terminating", "Get-Item /nope; 'on'", "cell.ps1(1,1): error: Get-Item: Cannot find path");
        row(ps, "Write-Error", "\nWrite-Error bad", "cell.ps1(2,1): error: bad");
        row(ps, "native status", "sh -c 'exit 3'; 'on'", "exit status 3.");
        row(ps, "exit", "exit 4", "exit status 4.");
        row(ps, "asks", "Read-Host Name", "no keyboard input");
    }

    void failuresSayWhatAndWhere()
    {
        QFETCH(const QString, language);
        QFETCH(const QString, code);
        QFETCH(const QString, error);
        const RunOutput output = run(language, code);
        QCOMPARE(output.status, RunStatus::Error);
        VERIFY_HAS(output.error, error);
        QVERIFY(!output.stateLost);
        QCOMPARE(shown(language, "6 * 7").trimmed(), "42");
    }

    void aLineOfAnEarlierCellIsNotTakenForOneOfThis()
    {
        QCOMPARE(shown(cs, "\n\nvoid Boom() => throw new();"), "");
        const QString error = shown(cs, "Boom();");
        VERIFY_HAS(error, "cell.cs:line 1");
        QVERIFY(!error.contains("cell.cs:line 3"));
    }

    void laterCellsUseTheNewestTypesOfAProgram()
    {
        QCOMPARE(shown(cs, "namespace Shop { record Item(int Old); }"), "");
        QCOMPARE(shown(cs, "new Shop.Item(1).Old"), "1");
        QCOMPARE(shown(cs, "namespace Shop { record Item(int New); }"), "");
        QCOMPARE(shown(cs, "new Shop.Item(2).New"), "2");
    }

    void listsOfRecordsAreTables()
    {
        const QMap<QString, QString> cells{{cs, "Enumerable.Range(1, 200).Select(n => new { N = n, Twice = 2 * n })"},
                                           {fs, "[ for n in 1..200 -> {| N = n; Twice = 2 * n |} ]"},
                                           {ps, "1..200 | % { [pscustomobject]@{ N = $_; Twice = 2 * $_ } }"}};
        for (const auto& [language, code] : cells.asKeyValueRange()) {
            const RunOutput output = run(language, code);
            QCOMPARE(shownTables(output).size(), 1);
            const OutputItem item = shownTables(output).first();
            const InlineTable& table = item.table;
            QCOMPARE(table.columns, (QStringList{"N", "Twice"}));
            QCOMPARE(table.rows.value(9), (QStringList{"10", "20"}));
            QCOMPARE(table.rowCount, 200);
            VERIFY_HAS(item.text, "Twice");
            VERIFY_HAS(output.result.value_or(output.out), item.text);
        }
    }

    void languagesShareTheWorkspace()
    {
        QCOMPARE(shown("python", "_ = open('relay', 'w').write('p')"), "");
        QCOMPARE(shown(cs, "File.AppendAllText(\"relay\", \"c\");"), "");
        QCOMPARE(shown(fs, "System.IO.File.AppendAllText(\"relay\", \"f\")"), "");
        QCOMPARE(shown(ps, "Add-Content \"$PSScriptRoot/relay\" s"), "");
        QCOMPARE(shown("bash", "cat relay"), "pcfs\n");
    }

    void stopKeepsTheVariables_data()
    {
        QTest::addColumn<QString>("language");
        QTest::addColumn<QString>("code");
        const auto row = [](const char* language, const char* name, const char* code) {
            const QMap<QString, QString> starts{{cs, "var mark = 7; Console.WriteLine(\"ready\");\n"},
                                                {fs, "printfn \"ready\"\n"},
                                                {ps, "$mark = 7; 'ready'\n"}};
            QTest::addRow("%s: %s", language, name) << QString(language) << starts[language] + code;
        };
        row(cs, "loop", "try { while (true) { } } catch (Exception) { } mark = 0;");
        row(cs, "sleep", "Thread.Sleep(900_000); mark = 0;");
        row(cs, "await", "await Task.Delay(900_000); mark = 0;");
        row(cs, "recursion", "long F(int n) => n < 2 ? n : F(n - 1) + F(n - 2); await Task.Yield(); F(99)");
        row(cs, "parallel", "Parallel.For(0, 4, _ => { for (;;) { } });");
        row(fs, "sleep", "System.Threading.Thread.Sleep 900_000");
        row(fs, "async", "Async.Sleep 900_000 |> Async.RunSynchronously");
        row(fs, "loop", "while true do ()");
        row(ps, "loop", "while ($true) { }");
        row(ps, "program", "sh -c 'exec sleep 900'; $mark = 0");
    }

    void stopKeepsTheVariables()
    {
        QFETCH(const QString, language);
        QFETCH(const QString, code);
        if (language == fs)
            QCOMPARE(shown(fs, "let mark = 7"), "");
        const RunOutput output = m_bench->stopWhenReady({language, code});
        QCOMPARE(output.status, RunStatus::Interrupted);
        QVERIFY2(!output.stateLost, qPrintable(output.err + output.error.value_or("")));
        QCOMPARE(shown(language, language == ps ? "$mark" : "mark").trimmed(), "7");
    }

    void whatCannotBeStoppedIsKilled()
    {
        const RunOutput output =
            m_bench->stopWhenReady({ps, "[Console]::WriteLine('ready'); [Threading.Thread]::Sleep(-1)"});
        QVERIFY(output.stateLost);
        VERIFY_HAS(output.error, "killed");
        QCOMPARE(shown(ps, "$null -eq $mark"), "True\n");
    }

    void refersToLibrariesAndToPackagesInAFolder()
    {
        makeLibrary("Loose");
        makeLibrary("Packed");
        put(m_bench->inside("nuget.config"), feedSettings());
        const QString directives = "#r \"Loose.dll\"\n#i \"nuget: feed\"\n#r \"nuget: Packed, 1.0.0\"\n";
        QCOMPARE(shown(cs, directives + "Loose.Say() + Packed.Say()"), "hihi");
        QCOMPARE(shown(fs, directives + "Loose.Say() + Packed.Say()"), "\"hihi\"");
        QVERIFY(QDir(m_bench->options.chatPackages).exists("nuget/packed/1.0.0"));
        VERIFY_HAS(shown(cs, "\n#r \"nuget: Absent\""), "cell.cs(2,1): error NU1101: ");
        QVERIFY(m_gate->takeContacts().isEmpty());
    }

    void packagesComeThroughTheGate()
    {
        makeLibrary("Remote");
        QString address;
        const LoopbackServer feed([&](const HttpRequest& request, QTcpSocket* socket) {
            const QString index =
                "{'version':'3.0.0','resources':[{'@id':'http://%1/','@type':'PackageBaseAddress/3.0.0'}]}";
            const QMap<QByteArray, QByteArray> pages{
                {"/index.json", index.arg(address).replace('\'', '"').toUtf8()},
                {"/remote/index.json", QByteArray("{'versions':['1.0.0']}").replace('\'', '"')},
                {"/remote/1.0.0/remote.1.0.0.nupkg", contents(m_bench->inside("Remote.nupkg"))}};
            respond(socket, pages.contains(request.path) ? 200 : 404, pages.value(request.path));
        });
        address = QString("host.retort.internal:%1").arg(QUrl(feed.url()).port());
        put(m_bench->inside("nuget.config"), feedSettings("http://" + address + "/index.json"));
        QVERIFY(QFile::rename(m_bench->inside("feed/Remote.1.0.0.nupkg"), m_bench->inside("Remote.nupkg")));

        const QString cell = "#r \"nuget: Remote, 1.0.0\"\nRemote.Say()";
        VERIFY_HAS(shown(cs, cell), "cell.cs(1,1): error NU1301: ");
        QCOMPARE(m_gate->takeContacts(), (QList<Contact>{{address, Contact::Outcome::Refused}}));
        QVERIFY(feed.requests().isEmpty());
        m_gate->grantForNextRun({address});
        QCOMPARE(shown(cs, cell), "hi");
        QCOMPARE(m_gate->takeContacts(), (QList<Contact>{{address, Contact::Outcome::Allowed}}));
    }

    void builtWorkersAreSharedButCannotBeChanged()
    {
        QVERIFY(eventually([&] { return shown("bash", "ls $RETORT_WORKER_CACHE").contains("powershell-"); }));
        VERIFY_HAS(run("bash", "touch $RETORT_WORKER_CACHE/planted").err, "Read-only");
        Workbench other;
        QCOMPARE(other.run({ps, "$env:RETORT_WORKER_CACHE; [AppDomain]::CurrentDomain.GetAssemblies().Location"})
                     .output.out.count("/var/cache/retort-workers"),
                 2);
    }

    void runsUnconfinedToo()
    {
        Workbench host(SandboxKind::Host);
        QCOMPARE(host.run({cs, "6 * 7"}).output.result, "42");
        QCOMPARE(host.run({ps, "6 * 7"}).output.out, "42\n");
    }
};

RETORT_SUITE(DotnetCellsTest)
#include "dotnet_cells_test.moc"
