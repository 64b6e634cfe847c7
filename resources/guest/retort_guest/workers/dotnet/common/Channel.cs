using System.Buffers.Binary;
using System.Runtime.InteropServices;
using System.Text.Json;
using Microsoft.Win32.SafeHandles;

namespace Retort;

/// <summary>The worker's end of its control pipes. The frames are those of frames.py.</summary>
static class Channel
{
    const int MaxPayload = 64 << 10;
    const int MaxText = 200_000;

    static readonly SemaphoreSlim seen = new(0);
    static Stream commands = Stream.Null;
    static Stream reports = Stream.Null;

    [DllImport("libc")]
    static extern int fcntl(int descriptor, int command, int value);

    public static void Open()
    {
        string[] descriptors = Environment.GetEnvironmentVariable("RETORT_CHANNEL")!.Split(',');
        Environment.SetEnvironmentVariable("RETORT_CHANNEL", null);
        commands = Adopt(int.Parse(descriptors[0]), FileAccess.Read);
        reports = Adopt(int.Parse(descriptors[1]), FileAccess.Write);
    }

    /// <exception cref="EndOfStreamException">The supervisor is gone.</exception>
    public static (string Type, string Text) Receive()
    {
        var payload = new MemoryStream();
        while (true)
        {
            byte[] sizes = Read(8);
            using var header = JsonDocument.Parse(Read(BinaryPrimitives.ReadInt32BigEndian(sizes)));
            payload.Write(Read(BinaryPrimitives.ReadInt32BigEndian(sizes.AsSpan(4))));
            if (!header.RootElement.GetProperty("more").GetBoolean())
                return (header.RootElement.GetProperty("type").GetString()!,
                    Encoding.UTF8.GetString(payload.ToArray()));
        }
    }

    public static void Send(string type, string text = "") => Send(type, "", Encoding.UTF8.GetBytes(text));

    /// <summary>Shows a value after all that was printed so far.</summary>
    public static void Display(string text, Table? table, bool isResult)
    {
        byte[] plain = Encoding.UTF8.GetBytes(Shortened(text));
        byte[] rich = table?.ToJson() ?? [];
        string parts = $"[[\"text/plain\",{plain.Length}],[\"application/vnd.retort.table+json\",{rich.Length}]]";
        Console.Out.Flush();
        // Between cells nobody would answer a thread.
        bool waits = !Run.Current.IsDone;
        string fields = $"\"parts\":{parts},\"result\":{Literal(isResult)},\"ack\":{Literal(waits)},";
        try { }
        finally
        {
            lock (seen)
            {
                Send("display", fields, [.. plain, .. rich]);
                if (waits)
                    seen.Wait();
            }
        }
    }

    /// <summary>The supervisor has read all that came before the last display.</summary>
    public static void NoteSeen() => seen.Release();

    static string Literal(bool value) => value ? "true" : "false";

    static void Send(string type, string fields, byte[] payload)
    {
        var frames = new MemoryStream();
        for (int start = 0; start == 0 || start < payload.Length; start += MaxPayload)
        {
            int size = Math.Min(MaxPayload, payload.Length - start);
            string more = Literal(start + size < payload.Length);
            byte[] header = Encoding.UTF8.GetBytes("{\"type\":\"" + type + "\"," + fields + "\"more\":" + more + "}");
            byte[] sizes = new byte[8];
            BinaryPrimitives.WriteInt32BigEndian(sizes, header.Length);
            BinaryPrimitives.WriteInt32BigEndian(sizes.AsSpan(4), size);
            frames.Write(sizes);
            frames.Write(header);
            frames.Write(payload, start, size);
        }
        try { }
        finally
        {
            // Stop does not abort a thread in a finally block, so no frame is torn.
            lock (reports)
                frames.WriteTo(reports);
        }
    }

    public static string Shortened(string text) => text.Length <= MaxText
        ? text
        : $"{text[..(MaxText / 2)]}\n[{text.Length - MaxText} characters left out]\n{text[^(MaxText / 2)..]}";

    static Stream Adopt(int descriptor, FileAccess access)
    {
        const int SetFlags = 2, CloseOnExec = 1;
        fcntl(descriptor, SetFlags, CloseOnExec);
        return new FileStream(new SafeFileHandle(descriptor, ownsHandle: false), access, bufferSize: 0);
    }

    static byte[] Read(int size)
    {
        byte[] bytes = new byte[size];
        commands.ReadExactly(bytes);
        return bytes;
    }
}
