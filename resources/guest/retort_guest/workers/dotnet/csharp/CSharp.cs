using System.Reflection;
using Microsoft.CodeAnalysis;
using Microsoft.CodeAnalysis.CSharp;
using Microsoft.CodeAnalysis.CSharp.Syntax;
using Microsoft.CodeAnalysis.Emit;

namespace Retort;

/// <summary>A cell builds on the earlier ones as a submission, or else is a program whose types last.</summary>
sealed class CSharp : ILanguage
{
    const BindingFlags AnyStatic =
        BindingFlags.Static | BindingFlags.Public | BindingFlags.NonPublic | BindingFlags.DeclaredOnly;

    static readonly string[] namespaces = ["System", "System.Collections.Generic", "System.IO", "System.Linq",
        "System.Net.Http", "System.Text", "System.Threading", "System.Threading.Tasks"];
    static readonly CSharpParseOptions asProgram = new(LanguageVersion.Latest, DocumentationMode.None);
    static readonly CSharpParseOptions asScript = asProgram.WithKind(SourceCodeKind.Script);
    static readonly CSharpCompilationOptions options = new(OutputKind.DynamicallyLinkedLibrary, allowUnsafe: true,
        optimizationLevel: OptimizationLevel.Release, warningLevel: 0,
        nullableContextOptions: NullableContextOptions.Annotations,
        assemblyIdentityComparer: DesktopAssemblyIdentityComparer.Default);

    readonly Directives directives = new();
    readonly Dictionary<string, MetadataReference> references = new();
    readonly HashSet<MetadataReference> inherited = new();
    readonly Dictionary<string, string> programOfType = new();
    CSharpCompilation? previous;
    object?[] submissions = new object?[2];
    int number;

    sealed record Built(CSharpCompilation Compilation, MemoryStream Image, MemoryStream Symbols, string[] Errors);

    public CSharp()
    {
        foreach (string path in Directory.GetFiles(Libraries.Framework, "*.dll").Append(typeof(Cell).Assembly.Location))
            references[Path.GetFileName(path)] = MetadataReference.CreateFromFile(path);
    }

    public void Execute(Run run)
    {
        number++;
        var (code, libraries) = directives.Resolve(run);
        foreach (string path in libraries.Where(
            path => references.GetValueOrDefault(Path.GetFileName(path))?.Display != path))
            references[Path.GetFileName(path)] = MetadataReference.CreateFromFile(path);
        var root = CSharpSyntaxTree.ParseText(code, asProgram).GetCompilationUnitRoot();

        Built? script = root.Members.OfType<BaseNamespaceDeclarationSyntax>().Any() ? null : BuildScript(root, run);
        if (script is { Errors: [] })
        {
            RunScript(script, root, run);
            return;
        }
        // Some C# is legal only in a program, such as a Span at the top level.
        string name = ProgramName(root);
        Built program = BuildProgram(name, new Rewrite(root).WithPublicTypes(), root, run);
        if (program.Errors.Length > 0 && Rewrite.OuterTypes(root).Any())
            program = BuildProgram(name, new Rewrite(root), root, run);
        if (program.Errors.Length > 0)
        {
            Array.ForEach((script ?? program).Errors, run.Fail);
            return;
        }
        if (script is not null && root.Members.OfType<GlobalStatementSyntax>().Any())
            Console.Error.WriteLine("This cell ran as a program of its own, so its variables will not last.");
        references[name] = MetadataReference.CreateFromImage(program.Image.ToArray());
        foreach (string type in TypeNames(root))
            programOfType[type] = name;
        MethodInfo? main = CellLoader.Add(program.Image, program.Symbols).EntryPoint;
        new Execution(run, run.Stopped).Perform(() => CallMain(main, run));
    }

    Built BuildScript(CompilationUnitSyntax root, Run run)
    {
        var rewrite = new Rewrite(root).ForScript();
        var compilation = CSharpCompilation.CreateScriptCompilation(
            $"Cell{number}", CSharpSyntaxTree.ParseText(rewrite.Text, asScript, run.FileName, Encoding.UTF8),
            references.Values.Where(reference => !inherited.Contains(reference)),
            options.WithScriptClassName($"Submission#{number}").WithUsings(namespaces.Append(typeof(Globals).FullName!))
                .WithSourceReferenceResolver(
                    new SourceFileResolver(Array.Empty<string>(), Environment.CurrentDirectory)),
            previous);
        return Emit(compilation, rewrite, run);
    }

    void RunScript(Built script, CompilationUnitSyntax root, Run run)
    {
        previous = script.Compilation;
        inherited.UnionWith(references.Values);
        if (script.Image.Length == 0)
            return; // It had only using directives.
        Assembly assembly = CellLoader.Add(script.Image, script.Symbols);
        if (submissions.Length <= number)
            Array.Resize(ref submissions, number * 2);
        var submit = assembly.GetType($"Submission#{number}")!.GetMethod("<Factory>", AnyStatic)!
            .CreateDelegate<Func<object?[], Task<object?>>>();
        List<SyntaxNode> ownCode = TopLevelCode(root).ToList();
        bool returnsStatus = ownCode.OfType<ReturnStatementSyntax>().Any();
        bool callsMain = ownCode.OfType<IdentifierNameSyntax>().Any(name => name.Identifier.Text == "Main");
        new Execution(run, run.Stopped).Perform(() =>
        {
            object? value = submit(submissions).GetAwaiter().GetResult();
            if (returnsStatus && value is int status)
                run.FailWithStatus(status);
            else if (value is not null)
                Values.Show(value, Values.Format, isResult: true);
            if (!callsMain && run.Code.Contains("Main"))
                CallMain(FindMain(assembly), run);
        });
    }

    static IEnumerable<SyntaxNode> TopLevelCode(CompilationUnitSyntax root) =>
        root.Members.OfType<GlobalStatementSyntax>().SelectMany(statement => statement.DescendantNodes(
            node => node is not (LocalFunctionStatementSyntax or AnonymousFunctionExpressionSyntax)));

    Built BuildProgram(string name, Rewrite rewrite, CompilationUnitSyntax root, Run run)
    {
        string preamble = string.Concat(namespaces.Select(space => $"global using {space};"))
            + $"global using static Retort.Globals; [assembly: System.Reflection.AssemblyVersion(\"{number}.0\")]";
        bool starts = root.Members.OfType<GlobalStatementSyntax>().Any()
            || root.DescendantNodes().OfType<MethodDeclarationSyntax>()
                .Any(method => method.Identifier.Text == "Main" && method.Modifiers.Any(SyntaxKind.StaticKeyword));
        var compilation = CSharpCompilation.Create(name,
            [CSharpSyntaxTree.ParseText(rewrite.Text, asProgram, run.FileName, Encoding.UTF8),
                CSharpSyntaxTree.ParseText(preamble, asProgram)],
            references.Where(reference => reference.Key != name).Select(reference => reference.Value),
            starts ? options.WithOutputKind(OutputKind.ConsoleApplication) : options);
        return Emit(compilation, rewrite, run);
    }

    /// <summary>A program that declares a type again takes the place of the earlier one, as its next version.</summary>
    string ProgramName(CompilationUnitSyntax root) =>
        TypeNames(root).Select(programOfType.GetValueOrDefault).FirstOrDefault(name => name is not null)
            ?? $"Program{number}";

    static IEnumerable<string> TypeNames(CompilationUnitSyntax root) =>
        Rewrite.OuterTypes(root)
            .Select(type => $"{(type.Parent as BaseNamespaceDeclarationSyntax)?.Name}.{type.Identifier}");

    static Built Emit(CSharpCompilation compilation, Rewrite rewrite, Run run)
    {
        MemoryStream image = new(), symbols = new();
        var portable = new EmitOptions(debugInformationFormat: DebugInformationFormat.PortablePdb);
        var errors = compilation.Emit(image, symbols, options: portable, cancellationToken: run.Stopped).Diagnostics
            .Where(each => each.Severity == DiagnosticSeverity.Error).OrderBy(each => each.Location.SourceSpan.Start);
        string[] lines = errors.Select(error => Describe(error, rewrite, run)).Distinct().ToArray();
        return new Built(compilation, image, symbols, lines);
    }

    static string Describe(Diagnostic error, Rewrite rewrite, Run run)
    {
        if (error.Location.SourceTree?.FilePath != run.FileName)
            return error.ToString();
        var place = rewrite.Origin(error.Location.SourceSpan.Start);
        return $"{run.FileName}({place.Line + 1},{place.Character + 1}): error {error.Id}: {error.GetMessage()}";
    }

    static MethodInfo? FindMain(Assembly assembly) => assembly.GetTypes().SelectMany(type => type.GetMethods(AnyStatic))
        .Where(method => method.Name == "Main")
        .FirstOrDefault(method => method.GetParameters().All(each => each.ParameterType == typeof(string[])));

    static void CallMain(MethodInfo? main, Run run)
    {
        object[] arguments = main?.GetParameters().Length == 0 ? [] : [Globals.args];
        object? result = main?.Invoke(null, BindingFlags.DoNotWrapExceptions, null, arguments, null);
        (result as Task)?.GetAwaiter().GetResult();
        run.FailWithStatus(result is Task<int> later ? later.Result : result as int? ?? 0);
    }
}
