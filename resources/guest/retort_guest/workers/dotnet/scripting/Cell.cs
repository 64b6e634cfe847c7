using System.Runtime.CompilerServices;

namespace Retort;

/// <summary>What C# cells see without naming a class.</summary>
public static class Globals
{
    public static string[] args { get; } = [];

    public static void display(object? value) => Values.Show(value, Values.Format, isResult: false);
}

/// <summary>What rewritten cells call.</summary>
public static class Cell
{
    static readonly Stack<object?> disposables = new();
    static volatile bool isStopped;

    /// <summary>In every C# loop and recursive function, so that Stop reaches tasks and threads too.</summary>
    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public static void Poll()
    {
        if (isStopped)
            GiveUp();
    }

    /// <summary>Ends the cell rather than the process.</summary>
    public static void Exit(int status)
    {
        Run.Current.FailWithStatus(status);
        Run.Current.Stop();
        GiveUp();
    }

    public static void DisposeAtEnd(object? value) => disposables.Push(value);

    internal static void SetStopped(bool stopped) => isStopped = stopped;

    internal static void DisposeAll(Action<Exception> onError)
    {
        while (disposables.TryPop(out object? value))
        {
            try
            {
                if (value is IDisposable disposable)
                    disposable.Dispose();
                else if (value is IAsyncDisposable later)
                    later.DisposeAsync().AsTask().GetAwaiter().GetResult();
            }
            catch (Exception error)
            {
                onError(error);
            }
        }
    }

    static void GiveUp()
    {
        // An abort is worth waiting for where one will come, because no catch block can end it.
        if (SynchronizationContext.Current is Execution)
            Thread.Sleep(TimeSpan.FromSeconds(1));
        throw new StoppedException();
    }
}

sealed class StoppedException() : OperationCanceledException("The cell was stopped.");
