using System.Text.Json;

namespace Retort;

/// <summary>The start of a list of records, as text, and the size of the whole.</summary>
sealed record Table(string[] Columns, List<string[]> Rows, int RowCount)
{
    public const int ShownRows = 10;
    const int ShownColumns = 500;
    const int MaxCell = 200;

    public byte[] ToJson()
    {
        var json = new MemoryStream();
        using (var writer = new Utf8JsonWriter(json))
        {
            writer.WriteStartObject();
            writer.WritePropertyName("columns");
            Write(writer, Columns);
            writer.WriteStartArray("rows");
            foreach (string[] row in Rows.Take(ShownRows))
                Write(writer, row);
            writer.WriteEndArray();
            writer.WriteNumber("row_count", RowCount);
            writer.WriteNumber("column_count", Columns.Length);
            writer.WriteEndObject();
        }
        return json.ToArray();
    }

    public override string ToString()
    {
        var lines = Rows.Prepend(Columns).Select(row => row.Select(OneLine).ToArray()).ToList();
        int[] widths = Columns.Select((_, column) => lines.Max(line => line[column].Length)).ToArray();
        string text = string.Join('\n', lines.Select(
            line => string.Join("  ", line.Select((cell, column) => cell.PadRight(widths[column]))).TrimEnd()));
        return RowCount > Rows.Count ? $"{text}\n[{RowCount - Rows.Count} more rows]" : text;
    }

    static string OneLine(string cell) =>
        (cell.Length > MaxCell ? cell[..MaxCell] + "…" : cell).ReplaceLineEndings(" ");

    // As bytes, because the writer refuses half a surrogate pair.
    static void Write(Utf8JsonWriter writer, string[] cells)
    {
        writer.WriteStartArray();
        foreach (string cell in cells.Take(ShownColumns))
            writer.WriteStringValue(Encoding.UTF8.GetBytes(OneLine(cell)));
        writer.WriteEndArray();
    }
}
