using System.Runtime.InteropServices;

namespace Retort;

/// <summary>A failure whose message is all that the reader needs.</summary>
sealed class CellException(string message) : Exception(message);

/// <summary>One cell, from its arrival until it is done.</summary>
sealed class Run(string code, int number, string ending)
{
    const int MaxErrors = 20;

    readonly CancellationTokenSource stop = new();
    readonly List<string> errors = new();
    int errorCount;
    bool isDone;

    public static Run Current { get; set; } = new("", 0, "");

    public string Code => code;
    /// <summary>Numbered, so that a line of an earlier cell is never taken for one of this.</summary>
    public string FileName { get; } = $"cell-{number}.{ending}";
    public CancellationToken Stopped => stop.Token;
    public bool IsDone => isDone;
    public bool IsInterrupted { get; private set; }

    public void Interrupt()
    {
        IsInterrupted = true;
        Stop();
        new Thread(InterruptPrograms) { IsBackground = true }.Start();
    }

    /// <summary>On a thread of its own, because whoever listens may wait for the code to give way.</summary>
    public void Stop() => new Thread(stop.Cancel) { IsBackground = true }.UnsafeStart();

    public void Fail(string error)
    {
        lock (errors)
        {
            if (isDone)
                Console.Error.WriteLine(error);
            else if (++errorCount <= MaxErrors)
                errors.Add(error);
        }
    }

    public void FailWithStatus(int status)
    {
        if (status != 0)
            Fail($"The script ended with exit status {status}.");
    }

    public void Finish()
    {
        lock (errors)
            isDone = true;
        if (errorCount > MaxErrors)
            errors.Add($"[{errorCount - MaxErrors} more errors left out]");
        if (errors.Count > 0)
            Channel.Send("error", Channel.Shortened(string.Join('\n', errors).Replace(FileName, "cell." + ending)));
        Channel.Send("done");
    }

    /// <summary>The code may be reading from one. Any sooner, it would see that one end and carry on.</summary>
    void InterruptPrograms()
    {
        const int OwnGroup = 0, InterruptSignal = 2;
        Thread.Sleep(300);
        lock (errors)
        {
            if (!isDone)
                kill(OwnGroup, InterruptSignal);
        }
    }

    [DllImport("libc")]
    static extern int kill(int process, int signal);
}
