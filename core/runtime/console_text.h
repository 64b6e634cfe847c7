#pragma once

#include <QList>
#include <QString>

namespace retort {

// Console text is output ready to show: lines of bounded length and number, with a line that counts what was left
// out between head and tail. Its only escapes set colour and weight, and no style carries over a line end.

struct ConsoleSpan {
    QString text;
    int colour = -1; ///< One of the 16 terminal colours, or -1 for the default.
    bool bold = false;
    bool fromStderr = false;
};

QList<ConsoleSpan> consoleSpans(QStringView line);

/// A stretch of one stream, without styles.
struct StreamText {
    QString text;
    bool fromStderr = false;
};

QList<StreamText> streamTexts(QStringView console);
/// Plain text as console text that came from stderr.
QString asStderr(const QString& text);

/// The escape that starts a span. Each sets the whole style.
QString consoleEscape(int colour, bool bold, bool fromStderr);

} // namespace retort
