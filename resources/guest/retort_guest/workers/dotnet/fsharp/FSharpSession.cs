using FSharp.Compiler.Diagnostics;
using FSharp.Compiler.Interactive;
using Microsoft.FSharp.Control;
using Microsoft.FSharp.Core;

namespace Retort;

/// <summary>Cells are the interactions of one F# Interactive session.</summary>
sealed class FSharpSession : ILanguage
{
    const int ValueRestriction = 30;
    const string OwnExit = "let exit (status: int) : 'T = Retort.Cell.Exit status; Unchecked.defaultof<'T>";

    readonly Directives directives = new();
    readonly HashSet<string> referenced = new();
    readonly Shell.FsiEvaluationSession session;
    (object? Value, Type Type)? last;
    Action? onCompiled;
    bool hasOwnExit;

    public FSharpSession()
    {
        string[] arguments = ["fsi", "--noninteractive", "--nologo", "--gui-", "--quiet", "--debug:portable",
            "--tailcalls+"];
        session = Shell.FsiEvaluationSession.Create(Shell.FsiEvaluationSession.GetDefaultConfiguration(), arguments,
            TextReader.Null, TextWriter.Null, TextWriter.Null, null, null);
        session.ValueBound.AddHandler((_, bound) =>
        {
            if (bound.Item3 == "it")
                last = (bound.Item1, bound.Item2);
        });
        // The session tells nobody when it turns from compiling to running, but it loads what it has compiled.
        AppDomain.CurrentDomain.AssemblyLoad += (_, loaded) =>
        {
            if (loaded.LoadedAssembly.FullName!.StartsWith("FSI-ASSEMBLY"))
                Interlocked.Exchange(ref onCompiled, null)?.Invoke();
        };
    }

    public void Execute(Run run)
    {
        var (code, libraries) = directives.Resolve(run);
        if (!hasOwnExit && code.Contains("exit"))
        {
            Refer([typeof(Cell).Assembly.Location], run);
            hasOwnExit = Evaluate(OwnExit, run);
        }
        Refer(libraries.Where(path => Path.GetFileName(path) != "FSharp.Core.dll"), run);
        string main = AsScript(ref code);
        last = null;

        // Aborting the compiler would spoil the session, so until the code runs it is only asked to give up.
        var abort = new CancellationTokenSource();
        CancellationTokenRegistration onStop = default;
        onCompiled = () => onStop = run.Stopped.Register(() =>
        {
            FSharpAsync.CancelDefaultToken();
            abort.Cancel();
        });
        new Execution(run, abort.Token).Perform(() =>
        {
            if (!Interactions(code).All(part => Evaluate(part, run)))
                return;
            if (main != "" && Evaluate(main + " [||]", run))
                run.FailWithStatus(last?.Value as int? ?? 0);
            else if (last is var (value, type) && type != typeof(Unit))
                Values.Show(value, shown => session.FormatValue(shown, type), isResult: true);
        });
        onCompiled = null;
        onStop.Unregister();
    }

    /// <summary>Blanks what only a project's file may have, and returns the name of its entry point, if any.</summary>
    static string AsScript(ref string code)
    {
        if (code.Contains("module ") || code.Contains("namespace "))
            code = Regex.Replace(code, @"\A(( *(//.*)?\n)*)(module|namespace) [\w. ]+$", "$1", RegexOptions.Multiline);
        if (!code.Contains("[<EntryPoint>]"))
            return "";
        Match main = Regex.Match(code, @"^( *)\[<EntryPoint>\]\s*let\s+(\w+)", RegexOptions.Multiline);
        if (!main.Success)
            return "";
        Match module = Regex.Match(code[..main.Index], @"^module\s+(\w+)\s*=",
            RegexOptions.Multiline | RegexOptions.RightToLeft);
        return (main.Groups[1].Length > 0 && module.Success ? module.Groups[1].Value + "." : "") + main.Groups[2].Value;
    }

    /// <summary>The session would stop reading at the first ";;". Each part keeps its line numbers.</summary>
    static IEnumerable<string> Interactions(string code)
    {
        const string TextOrEnd = """"
            """[\s\S]*?"""|@"(""|[^"])*"|"(\\[\s\S]|[^"\\])*"|'\\?.'|//.*|\(\*(?!\))[\s\S]*?\*\)|;;
            """";
        var ends = code.Contains(";;") ? Regex.Matches(code, TextOrEnd).Where(each => each.Value == ";;") : [];
        int start = 0;
        foreach (int end in ends.Select(each => each.Index).Append(code.Length))
        {
            if (start < end && !string.IsNullOrWhiteSpace(code[start..end]))
                yield return new string('\n', code.AsSpan(0, start).Count('\n')) + code[start..end];
            start = end + ";;".Length;
        }
    }

    void Refer(IEnumerable<string> libraries, Run run)
    {
        string lines = string.Concat(libraries.Where(referenced.Add)
            .Select(path => $"#r @\"{path.Replace("\"", "\"\"")}\"\n"));
        if (lines != "")
            Evaluate(lines, run);
    }

    bool Evaluate(string code, Run run, bool isRetry = false)
    {
        last = null;
        var (outcome, diagnostics) = session.EvalInteractionNonThrowing(code, run.FileName, run.Stopped);
        run.Stopped.ThrowIfCancellationRequested();
        var errors = diagnostics.Where(each => each.Severity.IsError).ToList();
        // A last expression of any type, such as failwith "why", is legal in a program.
        if (!isRetry && errors is [{ ErrorNumber: ValueRestriction } only] && only.Message.Contains("'it'"))
            return Evaluate(code + "\n()", run, isRetry: true);
        foreach (FSharpDiagnostic error in errors)
        {
            string message = Regex.Replace(error.Message.Trim(), @"\s+", " ");
            string place = $"{Path.GetFileName(error.FileName)}({error.StartLine},{error.StartColumn + 1})";
            run.Fail($"{place}: error {error.ErrorNumberText}: {message}");
        }
        if (errors.Count == 0 && outcome is FSharpChoice<FSharpOption<Shell.FsiValue>, Exception>.Choice2Of2 failure)
            Execution.Report(run, failure.Item);
        return errors.Count == 0 && outcome.IsChoice1Of2;
    }
}
