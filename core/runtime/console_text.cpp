#include "core/runtime/console_text.h"

namespace retort {
namespace {

constexpr int boldCode = 1;
constexpr int firstColour = 30;
constexpr int firstBrightColour = 90;
constexpr int stderrCode = 51; // "Framed", which terminals ignore.

ConsoleSpan styleOf(QStringView parameters)
{
    ConsoleSpan style;
    for (const QStringView parameter : parameters.split(';')) {
        const int code = parameter.toInt();
        style.bold |= code == boldCode;
        style.fromStderr |= code == stderrCode;
        if (code >= firstColour && code < firstColour + 8)
            style.colour = code - firstColour;
        else if (code >= firstBrightColour && code < firstBrightColour + 8)
            style.colour = code - firstBrightColour + 8;
    }
    return style;
}

} // namespace

QList<ConsoleSpan> consoleSpans(QStringView line)
{
    QList<ConsoleSpan> spans;
    ConsoleSpan span;
    while (!line.isEmpty()) {
        const qsizetype start = line.indexOf(u"\x1b[");
        const qsizetype end = start < 0 ? -1 : line.indexOf('m', start);
        span.text = (start < 0 ? line : line.first(start)).toString();
        if (!span.text.isEmpty())
            spans << span;
        if (end < 0)
            break;
        span = styleOf(line.first(end).sliced(start + 2));
        line = line.sliced(end + 1);
    }
    return spans;
}

QList<StreamText> streamTexts(QStringView console)
{
    QList<StreamText> pieces;
    const auto add = [&](const QString& text, bool fromStderr) {
        if (pieces.isEmpty() || pieces.last().fromStderr != fromStderr)
            pieces.append({.fromStderr = fromStderr});
        pieces.last().text += text;
    };
    // A line end has no style, so it goes with what came before it.
    bool fromStderr = false;
    const QList<QStringView> lines = console.split('\n');
    for (const QStringView& line : lines) {
        for (const ConsoleSpan& span : consoleSpans(line))
            add(span.text, fromStderr = span.fromStderr);
        if (&line != &lines.last())
            add("\n", fromStderr);
    }
    return pieces;
}

QString asStderr(const QString& text)
{
    QStringList lines = text.split('\n');
    for (QString& line : lines)
        line = line.isEmpty() ? line : consoleEscape(-1, false, true) + line + consoleEscape(-1, false, false);
    return lines.join('\n');
}

QString consoleEscape(int colour, bool bold, bool fromStderr)
{
    QString escape = "\x1b[0";
    if (bold)
        escape += ';' + QString::number(boldCode);
    if (colour >= 0)
        escape += ';' + QString::number(colour < 8 ? firstColour + colour : firstBrightColour + colour - 8);
    if (fromStderr)
        escape += ';' + QString::number(stderrCode);
    return escape + 'm';
}

} // namespace retort
