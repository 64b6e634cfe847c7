#include "core/chat/figures/figures.h"

#include "core/chat/figures/conventions.h"
#include "core/chat/figures/label_words.h"
#include "core/chat/figures/numerals.h"

#include <QRegularExpression>

#include <cmath>

namespace retort {
namespace {

constexpr qsizetype maxFigures = 1000;
constexpr qsizetype maxHtml = 300'000;
constexpr qsizetype reach = 80;
constexpr double loosestHedge = 0.05;

/// What a reader sees of HTML: a line for each paragraph or row, and a tab after each cell.
struct Prose {
    QString text;
    QList<qsizetype> places; ///< Of each character in the HTML.
    QList<bool> isCode;      ///< Code and links may name a column, but state no figure.

    explicit Prose(QStringView html)
    {
        int hidden = 0;
        for (qsizetype place = 0; place < html.size(); ++place) {
            const QChar character = html[place];
            const qsizetype close = character == '<'   ? html.indexOf('>', place)
                                    : character == '&' ? html.indexOf(';', place)
                                                       : place;
            if (close < 0)
                break;
            const QStringView inside = html.sliced(place + 1, std::max<qsizetype>(close - place - 1, 0));
            if (character == '<')
                addTag(inside, place, hidden);
            else
                add(inside == u"lt" ? '<' : inside == u"gt" ? '>' : character, place, hidden > 0);
            place = close;
        }
    }

private:
    void add(QChar character, qsizetype place, bool inCode = false)
    {
        text += character;
        isCode << inCode;
        places << place;
    }

    void addTag(QStringView tag, qsizetype place, int& hidden)
    {
        const bool closes = tag.startsWith('/');
        const QStringView name = tag.sliced(closes ? 1 : 0).split(' ').first();
        if (name == u"code" || name == u"pre" || name == u"a") {
            hidden += closes ? -1 : 1;
            add(QChar::ObjectReplacementCharacter, place);
        } else if (name == u"td" || name == u"th") {
            if (closes)
                add('\t', place);
        } else if (name != u"em" && name != u"strong" && name != u"s" && name != u"span") {
            add('\n', place);
        }
    }
};

/// The decimal marks that the reply may be using, which decide what 1.234 and 1,234 are.
QString decimalMarksOf(const QString& text)
{
    static const QRegularExpression point(R"((?<![\d.,])\d+\.(?:\d{1,2}|\d{4,})(?![.,]?\d))");
    static const QRegularExpression comma(R"((?<![\d.,])[\d.]+,(?:\d{1,2}|\d{4,})(?![.,]?\d))");
    static const QRegularExpression english = wordPattern(R"(\b(?:the|is|are|of|and|were|has|have|with)\b)");
    if (text.contains(comma))
        return text.contains(point) || text.contains(english) ? ".," : ",";
    return text.contains(point) || text.contains(english) ? "." : ".,";
}

QList<Numeral> readingsOf(const QString& numeral, const QString& decimalMarks)
{
    const std::optional<Numeral> withPoint = readNumeral(numeral, '.');
    const std::optional<Numeral> withComma = readNumeral(numeral, ',');
    QList<Numeral> readings;
    if (withPoint && (!withComma || decimalMarks.contains('.')))
        readings << *withPoint;
    if (withComma && (readings.isEmpty() || (decimalMarks.contains(',') && withComma->value != withPoint->value)))
        readings << *withComma;
    return readings;
}

/// After a word such as "about", the zeros that end an integer are rounding too.
double toleranceOf(const Numeral& numeral, const QString& before)
{
    static const QRegularExpression hedge = wordPattern(
        R"((?:\b(?:about|around|roughly|approximately|approx\.|nearly|almost|some|over|under|than|etwa|rund|ca\.|knapp|)"
        R"(unos|unas|aproximadamente|casi)|[~≈约]) ?[-+−]?\p{Sc}?\z)");
    double unit = std::pow(10.0, -numeral.decimals);
    if (numeral.decimals > 0 || numeral.value == 0 || !before.contains(hedge))
        return unit / 2;
    while (unit < numeral.value && std::fmod(numeral.value, unit * 10) == 0)
        unit *= 10;
    return std::max(0.5, std::min(unit / 2, numeral.value * loosestHedge));
}

/// The first figure of a range such as 1.2–1.5 million shares what follows the second.
Magnitude magnitudeOfRange(const QString& after)
{
    static const QRegularExpression second(R"(\A(?: ?[-–] ?| to | and | bis )\p{Sc}?[\d.,]*\d)");
    const QRegularExpressionMatch range = second.match(after);
    return range.hasMatch() ? magnitudeAt(after, range.capturedEnd()) : Magnitude();
}

void addMeanings(Figure& figure, const Surroundings& around, const Magnitude& magnitude, const QString& decimalMarks)
{
    static const QRegularExpression percentWord =
        wordPattern(R"(\A\s?(?:per ?cent|puntos porc|pp\b|points?\b|pts\b|prozent|por ciento|pour cent|个百分点))");
    static const QRegularExpression points = wordPattern(R"(\A\s?(?:points?|pts)\b)");
    const Magnitude shared = magnitudeOfRange(around.after);
    const bool isPercent = magnitude.kind == Magnitude::Kind::Percent || shared.kind == Magnitude::Kind::Percent ||
                           around.after.contains(percentWord);
    figure.isPercent = isPercent && !around.after.contains(points);
    for (const Numeral& numeral : readingsOf(around.numeral, decimalMarks)) {
        const double tolerance = toleranceOf(numeral, around.before);
        figure.digits = std::max(1, numeral.digits);
        figure.decimals = numeral.decimals;
        figure.meanings.append({numeral.value * magnitude.factor, tolerance * magnitude.factor});
        if (isPercent)
            figure.meanings.append({numeral.value / 100, tolerance / 100, true});
        if (shared.kind == Magnitude::Kind::Word)
            figure.meanings.append({numeral.value * shared.factor, tolerance * shared.factor});
        // The output may itself count in millions.
        for (const double unit : {1e3, 1e4, 1e6, 1e8, 1e9, 1e12}) {
            if (const double factor = magnitude.factor / unit; magnitude.kind == Magnitude::Kind::Word && factor >= 1)
                figure.meanings.append({numeral.value * factor, tolerance * factor, false, unit});
        }
        // "1.8m" may as well be in metres.
        if (around.after.startsWith('m') && magnitude.kind == Magnitude::Kind::Word)
            figure.meanings.append({numeral.value, tolerance});
    }
    // The very same characters always match.
    if (const std::optional<Numeral> printed = readPrinted(around.numeral); printed && decimalMarks == ",")
        figure.meanings.append(Figure::Meaning{printed->value * magnitude.factor});
}

QList<Figure> figuresOf(const Prose& prose, const QString& earlierText, const QString& decimalMarks, qsizetype room)
{
    static const QRegularExpression numeralStart(R"((?<![^\s(=&\-−])\.[0-9]|[0-9])");
    const QString& text = prose.text;
    QList<Figure> figures;
    QList<TextSpan> spans;
    int rank = 0;
    qsizetype next = 0;
    for (qsizetype tries = 0; tries < 4 * maxFigures && figures.size() < room; ++tries) {
        const qsizetype start = text.indexOf(numeralStart, next);
        if (start < 0)
            break;
        if (prose.isCode[start]) {
            next = std::max(prose.isCode.indexOf(false, start), start + 1);
            continue;
        }
        const qsizetype end = numeralEnd(text, start, true);
        const Magnitude magnitude = magnitudeAt(text, end);
        next = magnitude.end;
        const qsizetype from = std::max<qsizetype>(0, start - reach);
        const Surroundings around{text.sliced(from, start - from).section('\n', -1), text.sliced(start, end - start),
                                  text.mid(end, reach).section('\n', 0, 0)};
        if (around.before.isEmpty() && around.after.startsWith('\t') && around.numeral == QString::number(rank + 1)) {
            ++rank;
            continue;
        }
        const qsizetype sign = signBefore(text, start);
        const bool hasCurrency = start > 0 && text[start - 1].category() == QChar::Symbol_Currency;
        const bool isBare = magnitude.kind == Magnitude::Kind::None && !hasCurrency;
        if (isPartOfLabel(text, start, end) || (isBare && isName(around, sign >= 0)) || isConvention(around)) {
            // What follows a space may be a figure, as in "Q3 120".
            next = numeralEnd(text, start, false);
            continue;
        }
        const qsizetype first = sign >= 0 ? sign : start - (hasCurrency ? 1 : 0);
        Figure figure{
            .text = text.sliced(first, next - first), .start = prose.places[first], .end = prose.places[next - 1] + 1};
        if (sign >= 0)
            figure.sign = text[sign] == '+' ? 1 : -1;
        addMeanings(figure, around, magnitude, decimalMarks);
        if (!figure.meanings.isEmpty()) {
            figures << figure;
            spans.append({first, next});
        }
    }
    const QList<Wording> wordings = wordingsOf(text, spans, earlierText);
    for (qsizetype index = 0; index < figures.size(); ++index)
        figures[index].wording = wordings[index];
    return figures;
}

} // namespace

QList<QList<Figure>> figuresIn(const QStringList& htmlBlocks)
{
    QList<Prose> blocks;
    QString whole;
    qsizetype room = maxHtml;
    for (const QString& html : htmlBlocks) {
        blocks << Prose(QStringView(html).left(room));
        room -= std::min(room, html.size());
        whole += blocks.last().text + '\n';
    }
    const QString decimalMarks = decimalMarksOf(whole);
    QList<QList<Figure>> figures;
    room = maxFigures;
    QString earlierText;
    for (const Prose& prose : std::as_const(blocks)) {
        figures << figuresOf(prose, earlierText, decimalMarks, room);
        earlierText = prose.text;
        room -= figures.last().size();
    }
    return figures;
}

} // namespace retort
