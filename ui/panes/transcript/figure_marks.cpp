#include "ui/panes/transcript/figure_marks.h"

#include "core/base/text.h"
#include "ui/kit/theme.h"

#include <QCoreApplication>
#include <QRegularExpression>
#include <QTextBlock>
#include <QTextCursor>
#include <QUrl>

namespace retort {
namespace {

using Doubt = TracedNumber::Doubt;
using Origin = NumberSource::Kind;

constexpr QLatin1StringView scheme("figure:");

QString addressOf(const TracedNumber& number)
{
    const auto encoded = [](const QString& text) { return QString::fromLatin1(QUrl::toPercentEncoding(text)); };
    return scheme + QStringList{QString::number(int(number.origin)), QString::number(number.entry),
                                encoded(number.figure.text), encoded(number.line), QString::number(int(number.doubt))}
                        .join('/');
}

/// Emphasis may begin or end inside a figure, so each piece between tags is a link of its own.
QString linked(const QString& html, const QString& address)
{
    static const QRegularExpression tags("(?:<[^>]*>)+");
    const QString opening = "<a href=\"" + address + "\">";
    QString pieces;
    qsizetype done = 0;
    for (const QRegularExpressionMatch& tag : tags.globalMatch(html)) {
        pieces += opening + html.sliced(done, tag.capturedStart() - done) + "</a>" + tag.captured();
        done = tag.capturedEnd();
    }
    return pieces + opening + html.sliced(done) + "</a>";
}

QString explanationOf(Doubt doubt, const QString& line)
{
    switch (doubt) {
    case Doubt::Absent:
        break;
    case Doubt::Literal:
        return QCoreApplication::translate(
            "Figures", "Not computed here: this figure was written into the code, which only printed it.");
    case Doubt::Disagrees:
        return QCoreApplication::translate("Figures",
                                           "An output has these digits, but with another label, sign or scale:") +
               '\n' + line;
    case Doubt::Chance:
        return QCoreApplication::translate("Figures",
                                           "An output has this figure, but among so many that it may be chance:") +
               '\n' + line;
    }
    return QCoreApplication::translate(
        "Figures", "Not computed here: no output, attachment or message of yours in this chat shows this figure.");
}

struct MarkedSpan {
    int position = 0;
    int length = 0;
    QTextCharFormat format;
    FigureLink link;
};

QList<MarkedSpan> spansIn(const QTextDocument& document)
{
    QList<MarkedSpan> spans;
    for (QTextBlock block = document.begin(); block.isValid(); block = block.next()) {
        for (const QTextLayout::FormatRange& range : block.textFormats()) {
            if (const std::optional<FigureLink> link = FigureLink::from(range.format.anchorHref()))
                spans.append({block.position() + range.start, range.length, range.format, *link});
        }
    }
    return spans;
}

} // namespace

MarkedProse markFigures(const ChatLog& log, EntryId reply, const QStringList& htmlBlocks)
{
    const QList<TracedNumber> numbers = traceNumbers(log, reply, htmlBlocks);
    MarkedProse marked{htmlBlocks, doubtsAbout(numbers)};
    for (auto number = numbers.crbegin(); number != numbers.crend(); ++number) {
        QString& html = marked.htmlBlocks[number->block];
        const qsizetype start = number->figure.start;
        const qsizetype length = number->figure.end - start;
        html.replace(start, length, linked(html.sliced(start, length), addressOf(*number)));
    }
    return marked;
}

void styleFigures(QTextDocument& document)
{
    QTextCursor cursor(&document);
    cursor.beginEditBlock();
    for (MarkedSpan span : spansIn(document)) {
        span.format.clearForeground();
        span.format.setUnderlineStyle(span.link.origin == Origin::None ? QTextCharFormat::WaveUnderline
                                                                       : QTextCharFormat::NoUnderline);
        span.format.setUnderlineColor(theme::colours()[theme::Tone::Warning].text);
        cursor.setPosition(span.position);
        cursor.setPosition(span.position + span.length, QTextCursor::KeepAnchor);
        cursor.setCharFormat(span.format);
    }
    cursor.endEditBlock();
}

std::optional<FigureLink> FigureLink::from(const QString& address)
{
    if (!address.startsWith(scheme))
        return {};
    const QStringList parts = address.sliced(scheme.size()).split('/');
    const auto decoded = [&](qsizetype index) { return QUrl::fromPercentEncoding(parts.value(index).toLatin1()); };
    return FigureLink{Origin(parts.value(0).toInt()), parts.value(1).toLongLong(), decoded(2), decoded(3),
                      Doubt(parts.value(4).toInt())};
}

QString FigureLink::tip() const
{
    QString heading;
    switch (origin) {
    case Origin::None:
        return explanationOf(doubt, revealHidden(line.simplified()));
    case Origin::Message:
        heading = QCoreApplication::translate("Figures", "From your message:");
        break;
    case Origin::Instructions:
        heading = QCoreApplication::translate("Figures", "From the instructions that the model was given:");
        break;
    case Origin::Attachment:
        heading = QCoreApplication::translate("Figures", "From the description of an attached file:");
        break;
    case Origin::Run:
        heading = QCoreApplication::translate("Figures", "From this line of output:");
        break;
    }
    return heading + '\n' + revealHidden(line.simplified()) + "\n\n" +
           QCoreApplication::translate("Figures", "This shows where the figure comes from, not that it is correct.");
}

QStringList outputLinksIn(const QTextDocument& document)
{
    QStringList addresses;
    for (const MarkedSpan& span : spansIn(document)) {
        if (span.link.leadsToOutput())
            addresses << span.format.anchorHref();
    }
    addresses.removeDuplicates();
    return addresses;
}

} // namespace retort
