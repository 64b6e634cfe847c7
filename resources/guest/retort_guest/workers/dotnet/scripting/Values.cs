using System.Collections;
using System.Reflection;
using System.Runtime.CompilerServices;

namespace Retort;

/// <summary>Shows values as text, and lists of records as tables too.</summary>
static class Values
{
    const int MaxItems = 100;
    const int MaxDepth = 3;
    const int TextRows = 50;
    const int MaxCountedRows = 1_000_000;

    public static void Show(object? value, Func<object?, string> format, bool isResult)
    {
        (string text, Table? table) = Present(value, format);
        Channel.Display(text, table, isResult);
    }

    /// <summary>Its text, and the table if it is one.</summary>
    static (string, Table?) Present(object? value, Func<object?, string> format)
    {
        if (value?.GetType().FullName == "System.Data.DataTable")
            return WithText(FromDataTable(value));
        if (value is not IEnumerable items || HasOwnText(value) && !IsFSharpCollection(value))
            return (format(value), null);
        // A lazy sequence is gone through once, and an endless one only so far.
        var rest = items.Cast<object?>().GetEnumerator();
        var head = new List<object?>();
        while (head.Count <= MaxItems && rest.MoveNext())
            head.Add(rest.Current);
        Dictionary<string, string>?[] records = head.Take(TextRows).Select(Fields).ToArray();
        if (head.Count == 0 || records.Contains(null))
            return (value is ICollection || IsFSharpCollection(value) ? format(value) : Format(head), null);
        int count = (value as ICollection)?.Count ?? head.Count;
        while (value is not ICollection && head.Count > MaxItems && count < MaxCountedRows && rest.MoveNext())
            count++;
        string[] columns = records.SelectMany(record => record!.Keys).Distinct().ToArray();
        var rows = records.Select(record => columns.Select(name => record!.GetValueOrDefault(name, "")).ToArray());
        return WithText(new Table(columns, rows.ToList(), count));
    }

    public static string Format(object? value) => value as string ?? Format(value, 0);

    static string Format(object? value, int depth)
    {
        if (value is null or bool)
            return value is null ? "null" : (bool)value ? "true" : "false";
        if (value is string text)
            return $"\"{text}\"";
        if (HasOwnText(value) && value is not DictionaryEntry && !value.GetType().Name.StartsWith("KeyValuePair`"))
            return value.ToString() ?? "";
        if (depth >= MaxDepth)
            return "…";
        if (value is IEnumerable items)
        {
            var shown = items.Cast<object?>().Take(MaxItems + 1)
                .Select((item, index) => index < MaxItems ? Format(item, depth + 1) : "…");
            return $"[{string.Join(", ", shown)}]";
        }
        var members = Members(value).Select(member => $"{member.Name} = {Format(member.Value, depth + 1)}");
        return $"{value.GetType().Name.Split('`')[0]} {{ {string.Join(", ", members)} }}";
    }

    static (string, Table?) WithText(Table table) => (table.ToString(), table);

    static Table FromDataTable(object value)
    {
        var table = (System.Data.DataTable)value;
        var rows = table.Rows.Cast<System.Data.DataRow>().Take(TextRows)
            .Select(row => row.ItemArray.Select(CellText).ToArray());
        string[] columns = table.Columns.Cast<System.Data.DataColumn>().Select(column => column.ColumnName).ToArray();
        return new Table(columns, rows.ToList(), table.Rows.Count);
    }

    /// <summary>Null for anything but a record.</summary>
    static Dictionary<string, string>? Fields(object? item)
    {
        var fields = new Dictionary<string, string>();
        if (item is IDictionary entries)
        {
            foreach (DictionaryEntry entry in entries)
                fields[CellText(entry.Key)] = CellText(entry.Value);
        }
        else if (item is not (null or IEnumerable) && !IsPlain(item.GetType()))
        {
            foreach (var (name, value) in Members(item))
                fields[name] = CellText(value);
        }
        return fields.Count > 0 ? fields : null;
    }

    static string CellText(object? value)
    {
        if (value?.GetType() is { Name: "FSharpOption`1" } option)
            value = option.GetProperty("Value")!.GetValue(value);
        return value is null ? "" : value as string ?? Format(value, MaxDepth - 1);
    }

    static IEnumerable<(string Name, object? Value)> Members(object value)
    {
        const BindingFlags Visible = BindingFlags.Public | BindingFlags.Instance;
        // A task's Result would wait.
        var properties = value.GetType().GetProperties(Visible).Where(
            property => property.CanRead && property.GetIndexParameters().Length == 0
                && !(value is Task && property.Name == "Result"));
        return properties.Select(property => (property.Name, Read(property, value)))
            .Concat(value.GetType().GetFields(Visible).Select(field => (field.Name, field.GetValue(value))));
    }

    static object? Read(PropertyInfo property, object owner)
    {
        try
        {
            return property.GetValue(owner);
        }
        catch (Exception error) when (error is TargetInvocationException or NotSupportedException)
        {
            return $"({(error.InnerException ?? error).GetType().Name})";
        }
    }

    /// <summary>Numbers, dates, F# unions and their like, which have properties but are no records.</summary>
    static bool IsPlain(Type type)
    {
        string space = type.Namespace ?? "";
        bool isScalar = space.StartsWith("System.Text") || space == "Microsoft.FSharp.Core"
            || space.StartsWith("System") && type.IsAssignableTo(typeof(IFormattable));
        bool isUnion = type.GetProperties()
            .Any(each => each.Name == "Tag" && each.IsDefined(typeof(CompilerGeneratedAttribute)));
        return isScalar || isUnion || type.IsPrimitive || type.IsEnum || type.IsAssignableTo(typeof(Delegate));
    }

    static bool HasOwnText(object value) =>
        value.GetType().GetMethod(nameof(ToString), Type.EmptyTypes)?.DeclaringType is { } owner
        && owner != typeof(object) && owner != typeof(ValueType);

    static bool IsFSharpCollection(object value) => value.GetType().Name.StartsWith("FSharp");
}
