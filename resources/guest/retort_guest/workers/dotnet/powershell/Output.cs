using System.Management.Automation;

namespace Retort;

/// <summary>Prints what a cell emits, in order. Objects wait for their neighbours, to be formatted together.</summary>
sealed class Output
{
    public const int Width = 200;
    const int MaxWaiting = 20_000;

    readonly List<PSObject> waiting = new();
    readonly Thread owner = Thread.CurrentThread;
    bool isInFormat;

    public void Add(PSObject? item)
    {
        if (item is null)
            return;
        if (item.BaseObject is string or int or long or bool)
        {
            Write(item.BaseObject + "\n");
            return;
        }
        // Format-Table and its like emit a start, entries and an end, which make sense only together.
        string kind = item.BaseObject.GetType().Name;
        if (kind == "FormatStartData" || !isInFormat && waiting.Count > 0 && !AreAlike(waiting[0], item))
            Flush();
        waiting.Add(item);
        isInFormat = kind == "FormatStartData" || isInFormat && kind != "FormatEndData";
        if (kind == "FormatEndData" || waiting.Count >= MaxWaiting || item.BaseObject is IFormattable)
            Flush();
    }

    public void Write(string text)
    {
        Flush();
        Console.Out.Write(text);
    }

    public void WriteError(string text)
    {
        Flush();
        Console.Error.Write(text);
    }

    public void Flush(bool force = false)
    {
        if (Thread.CurrentThread != owner || waiting.Count == 0 || isInFormat && !force)
            return;
        PSObject[] items = waiting.ToArray();
        waiting.Clear();
        isInFormat = false;
        using var shell = PowerShell.Create(RunspaceMode.CurrentRunspace);
        string text = string.Concat(shell.AddCommand("Microsoft.PowerShell.Utility\\Out-String")
            .AddParameter("Width", Width).Invoke(items));
        string trimmed = string.Join('\n', text.Split('\n').Select(line => line.TrimEnd())).Trim('\n');
        if (trimmed == "")
            return;
        if (items.Length > 1 && items[0].BaseObject is PSCustomObject && Columns(items[0]) is [_, ..] columns)
        {
            var rows = items.Take(Table.ShownRows)
                .Select(item => columns.Select(name => CellText(item.Properties[name])).ToArray());
            Channel.Display(trimmed, new Table(columns, rows.ToList(), items.Length), isResult: false);
        }
        else
        {
            Console.Out.WriteLine(trimmed);
        }
        if (text.StartsWith('\n'))
            Console.Out.WriteLine();
    }

    /// <summary>PowerShell takes the columns from the first record, and shows another kind as an empty row.</summary>
    static bool AreAlike(PSObject first, PSObject next) => first.BaseObject is PSCustomObject
        ? next.BaseObject is PSCustomObject && Columns(first).SequenceEqual(Columns(next))
        : first.TypeNames[0] == next.TypeNames[0]
            || first.BaseObject is FileSystemInfo && next.BaseObject is FileSystemInfo;

    static string[] Columns(PSObject record) => record.Properties.Select(property => property.Name).ToArray();

    static string CellText(PSPropertyInfo property)
    {
        try
        {
            return LanguagePrimitives.ConvertTo<string>(property.Value) ?? "";
        }
        catch (RuntimeException)
        {
            return "";
        }
    }
}
