#include "core/features/review/sql_heading.h"

#include <QRegularExpression>

namespace retort {

SqlHeading SqlHeading::of(const QString& cell)
{
    static const QRegularExpression named(R"(\A--\s*(?:(on)|into)\s*:\s*(.*))",
                                          QRegularExpression::CaseInsensitiveOption);
    SqlHeading heading;
    qsizetype read = 0;
    for (const QStringView line : QStringView(cell).tokenize(u'\n')) {
        const QStringView words = line.trimmed();
        if (!words.isEmpty() && !words.startsWith(u"--"))
            break;
        if (const QRegularExpressionMatch found = named.matchView(words); !found.hasMatch())
            heading.rest += cell.mid(read, line.size() + 1);
        else if (QString& value = found.hasCaptured(1) ? heading.connection : heading.variable; value.isEmpty())
            value = found.captured(2);
        read += line.size() + 1;
    }
    heading.rest += cell.mid(read);
    return heading;
}

} // namespace retort
