#include "ui/viewers/output_text.h"

#include "core/base/text.h"
#include "core/runtime/console_text.h"
#include "ui/kit/theme.h"

#include <QTextCursor>

namespace retort {
namespace {

constexpr qsizetype longestValue = 40'000;
constexpr qsizetype longestLine = 2000;

} // namespace

// A value or an error is plain text, so an escape in it must not become a style.
QStringList plainLines(const std::optional<QString>& text, const QString& style)
{
    QStringList lines;
    for (QString line : consoleLines(clipMiddle(text.value_or(QString()), longestValue))) {
        line.replace('\x1b', u'␛');
        do {
            lines << style + line.left(longestLine);
            line.remove(0, longestLine);
        } while (!line.isEmpty());
    }
    return lines;
}

QString unstyled(const QString& console)
{
    QStringList lines = consoleLines(console);
    for (QString& line : lines) {
        for (const ConsoleSpan& span : consoleSpans(std::exchange(line, {})))
            line += span.text;
    }
    return lines.join('\n');
}

QStringList consoleLines(const QString& console)
{
    QStringList lines = console.split('\n');
    if (lines.last().isEmpty())
        lines.removeLast();
    return lines;
}

QStringList errorLines(const RunOutput& output)
{
    const bool refused = output.status == RunStatus::Skipped || output.status == RunStatus::Declined;
    return plainLines(output.error, refused ? "\x1b[90m" : "\x1b[31m");
}

QStringList outputLines(const QList<OutputItem>& items)
{
    QStringList lines;
    for (const OutputItem& item : items)
        lines += consoleLines(item.text);
    return lines;
}

void insertConsoleLine(QTextCursor& cursor, const QString& line)
{
    for (const ConsoleSpan& span : consoleSpans(line)) {
        QTextCharFormat format;
        if (span.colour >= 0)
            format.setForeground(theme::colours().terminal.at(span.colour));
        else if (span.fromStderr)
            format.setForeground(theme::colours()[theme::Tone::Warning].text);
        if (span.bold)
            format.setFontWeight(QFont::Bold);
        cursor.insertText(span.text, format);
    }
}

} // namespace retort
