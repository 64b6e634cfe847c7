using System.Collections.Concurrent;
using System.Globalization;
using System.Runtime.InteropServices;

namespace Retort;

interface ILanguage
{
    /// <summary>Returns soon after <c>run.Stopped</c>, or else the supervisor kills the process.</summary>
    void Execute(Run run);
}

/// <summary>Runs cells one after another, and listens for Stop meanwhile.</summary>
static class Worker
{
    const int StackBytes = 16 << 20;

    static readonly BlockingCollection<Run> runs = new();

    public static void Serve(string ending, Func<ILanguage> makeLanguage)
    {
        Channel.Open();
        using var interrupts = PosixSignalRegistration.Create(PosixSignal.SIGINT, signal => signal.Cancel = true);
        Console.OutputEncoding = new UTF8Encoding(false);
        // The invariant culture would print money as ¤1.00.
        if (Environment.GetEnvironmentVariable("DOTNET_SYSTEM_GLOBALIZATION_INVARIANT") is null)
            CultureInfo.DefaultThreadCurrentCulture = new CultureInfo("en-US");
        new Thread(() => ExecuteAll(makeLanguage()), StackBytes) { IsBackground = true }.Start();
        try
        {
            Listen(ending);
        }
        catch (EndOfStreamException)
        {
            Environment.Exit(0);
        }
    }

    static void Listen(string ending)
    {
        Run? latest = null;
        for (int number = 1; ;)
        {
            var (type, code) = Channel.Receive();
            if (type == "run")
                runs.Add(latest = new Run(code, number++, ending));
            else if (type == "seen")
                Channel.NoteSeen();
            else
                latest?.Interrupt();
        }
    }

    static void ExecuteAll(ILanguage language)
    {
        TextWriter output = Console.Out, errors = Console.Error;
        foreach (Run run in runs.GetConsumingEnumerable())
        {
            Run.Current = run;
            Console.SetIn(new NoKeyboard());
            Channel.Send("began");
            try
            {
                language.Execute(run);
            }
            catch (Exception error)
            {
                if (!run.Stopped.IsCancellationRequested)
                    run.Fail(error is CellException ? error.Message : error.ToString());
            }
            FlushOwnWriter();
            Console.SetOut(output);
            Console.SetError(errors);
            run.Finish();
        }
    }

    /// <summary>The cell may have set one with a buffer, and may have closed it since.</summary>
    static void FlushOwnWriter()
    {
        try
        {
            Console.Out.Flush();
        }
        catch (Exception error) when (error is ObjectDisposedException or IOException) { }
    }
}

/// <summary>Says why there is no input, and ends a loop that would ask for ever.</summary>
sealed class NoKeyboard : TextReader
{
    public const string Reason = "There is no keyboard input here. Put the values in the code or in a file.";
    const int MaxReads = 20;

    int reads;

    public override int Read()
    {
        if (++reads > MaxReads)
            throw new EndOfStreamException(Reason);
        if (reads == 1)
            Console.Error.WriteLine(Reason);
        return -1;
    }
}
