#include "core/chat/figures/numerals.h"

#include <QHash>
#include <QRegularExpression>

#include <cmath>

namespace retort {
namespace {

constexpr qsizetype longestNumeral = 60;
constexpr qsizetype longestScaleWord = 12;

QChar at(QStringView text, qsizetype position)
{
    return position >= 0 && position < text.size() ? text[position] : QChar();
}

bool isDigit(QChar character)
{
    return character.unicode() >= '0' && character.unicode() <= '9';
}

/// Counts no further than 5.
int digitsFrom(QStringView text, qsizetype position, int step)
{
    int count = 0;
    for (; count < 5 && isDigit(at(text, position)); position += step)
        ++count;
    return count;
}

bool isTightSpace(QChar character)
{
    return character == u'\u00a0' || character == u'\u202f' || character == u'\u2009';
}

/// As in .5, but not after a word or among the dots of an ellipsis.
bool opensFraction(QStringView text, qsizetype position)
{
    const QChar before = at(text, position - 1);
    return text[position] == '.' && isDigit(at(text, position + 1)) && before != '.' && !before.isLetterOrNumber();
}

std::optional<Magnitude> exponentAt(QStringView text, qsizetype position)
{
    const QChar first = at(text, position);
    if (first == 'e' || first == 'E') {
        const QChar sign = at(text, position + 1);
        const bool negative = sign == '-' || sign == u'−';
        const qsizetype start = position + (negative || sign == '+' ? 2 : 1);
        const int length = digitsFrom(text, start, 1);
        if (length == 0 || length > 3 || isWordLetter(at(text, start + length)))
            return {};
        const int power = text.sliced(start, length).toInt();
        return Magnitude{Magnitude::Kind::Exponent, std::pow(10.0, negative ? -power : power), start + length};
    }
    if (!QStringView(u"×x·").contains(first.isSpace() ? at(text, position + 1) : first))
        return {};
    static const QRegularExpression timesTen(R"(\A.?[×x·].?10(?:\^[{(]?([-−+]?)(\d{1,3})[})]?|(⁻?)([⁰¹²³⁴-⁹]{1,3})))");
    const QRegularExpressionMatch found = timesTen.matchView(text.mid(position, longestScaleWord));
    if (!found.hasMatch())
        return {};
    const int power = (found.captured(2) + found.captured(4)).normalized(QString::NormalizationForm_KC).toInt();
    const bool negative = !(found.captured(1) + found.captured(3)).remove('+').isEmpty();
    return Magnitude{Magnitude::Kind::Exponent, std::pow(10.0, negative ? -power : power),
                     position + found.capturedLength()};
}

void visitList(QStringView line, QStringView list, bool negative,
               const std::function<void(const PrintedNumber&)>& visit)
{
    for (const QStringView part : list.tokenize(u',')) {
        const qsizetype start = part.data() - line.data();
        if (const std::optional<Numeral> numeral = readNumeral(part, '.'))
            visit({negative ? -numeral->value : numeral->value, false, numeral->decimals, start, start + part.size()});
        negative = false;
    }
}

} // namespace

std::optional<Numeral> readNumeral(QStringView text, QChar decimalMark)
{
    if (text.size() > longestNumeral)
        return {};
    Numeral numeral;
    QChar groupMark;
    int group = 0;
    bool inFraction = false;
    for (const QChar character : text) {
        if (isDigit(character)) {
            numeral.value = numeral.value * 10 + (character.unicode() - '0');
            numeral.digits += numeral.value > 0 ? 1 : 0;
            ++(inFraction ? numeral.decimals : group);
        } else if (inFraction) {
            return {};
        } else if (character == decimalMark) {
            inFraction = true;
        } else {
            // Groups of two are India's.
            const bool fits = groupMark.isNull()
                                  ? group <= 3 && numeral.value > 0
                                  : character == groupMark && (group == 3 || (group == 2 && character == ','));
            if (!fits)
                return {};
            groupMark = character;
            group = 0;
        }
    }
    if (!groupMark.isNull() && group != 3)
        return {};
    numeral.value /= std::pow(10.0, numeral.decimals);
    return numeral;
}

std::optional<Numeral> readPrinted(QStringView text)
{
    const std::optional<Numeral> withPoint = readNumeral(text, '.');
    return withPoint ? withPoint : readNumeral(text, ',');
}

qsizetype numeralEnd(QStringView text, qsizetype start, bool spacesGroup)
{
    bool mayGroup = digitsFrom(text, start, 1) <= 3;
    for (qsizetype end = start;; ++end) {
        const QChar character = at(text, end);
        if (isDigit(character))
            continue;
        const bool isMark = character == '.' || character == ',';
        const bool isGap =
            isTightSpace(character) || character == '\'' || character == u'’' || (spacesGroup && character == ' ');
        if (isMark ? !isDigit(at(text, end + 1)) : !(isGap && mayGroup && digitsFrom(text, end + 1, 1) == 3))
            return end;
        mayGroup = mayGroup && !isMark;
    }
}

bool isWordLetter(QChar character)
{
    return character == '_' || (character.unicode() < 0x2E80 && character.isLetter());
}

bool isPartOfLabel(QStringView text, qsizetype start, qsizetype end)
{
    const QChar before = at(text, start - 1);
    if (isWordLetter(before) || (before == '-' && isWordLetter(at(text, start - 2))))
        return true;
    if (end - start > 4 && before != ':')
        return false;
    const int own = digitsFrom(text, start, 1);
    for (const int step : {-1, 1}) {
        const qsizetype joint = step < 0 ? start - 1 : end;
        const QChar mark = at(text, joint);
        const int other = mark == ':' || mark == '-' || mark == '/' ? digitsFrom(text, joint + step, step) : 0;
        if (other == 0)
            continue;
        const qsizetype beyond = joint + step * (other + 1);
        const qsizetype opposite = step < 0 ? end : start - 1;
        const bool hasThreeParts = (at(text, beyond) == mark && isDigit(at(text, beyond + step))) ||
                                   (at(text, opposite) == mark && isDigit(at(text, opposite - step)));
        const auto [left, right] = step < 0 ? std::pair(other, own) : std::pair(own, other);
        const QStringView century = text.mid(step < 0 ? joint - other : start, 2);
        const bool isMonth = left == 4 && right == 2 && (century == u"19" || century == u"20");
        if (hasThreeParts || (mark == ':' ? left <= 2 && right == 2 : isMonth))
            return true;
    }
    return false;
}

qsizetype signBefore(QStringView text, qsizetype start)
{
    const qsizetype place = start - (at(text, start - 1).category() == QChar::Symbol_Currency ? 2 : 1);
    const QChar sign = at(text, place);
    if (sign != '-' && sign != '+' && sign != u'−' && sign != u'–')
        return -1;
    // Otherwise it is the dash of a range.
    const QChar before = at(text, place - 1);
    return isDigit(before) || isWordLetter(before) || before == '%' || before == '-' ? -1 : place;
}

double scaleOfWord(const QString& word)
{
    static const QHash<QString, double> words{
        {"k", 1e3},         {"thousand", 1e3},  {"tsd", 1e3},       {"tausend", 1e3},    {"mil", 1e3},
        {"千", 1e3},        {"万", 1e4},        {"lakh", 1e5},      {"m", 1e6},          {"mn", 1e6},
        {"million", 1e6},   {"millions", 1e6},  {"mio", 1e6},       {"millionen", 1e6},  {"millón", 1e6},
        {"millones", 1e6},  {"crore", 1e7},     {"亿", 1e8},        {"b", 1e9},          {"bn", 1e9},
        {"billion", 1e9},   {"mrd", 1e9},       {"milliarde", 1e9}, {"milliarden", 1e9}, {"milliard", 1e9},
        {"milliards", 1e9}, {"trillion", 1e12}, {"tn", 1e12},       {"billionen", 1e12}, {"billones", 1e12},
        {"thousands", 1e3}, {"billions", 1e9}};
    return words.value(word);
}

Magnitude magnitudeAt(QStringView text, qsizetype position)
{
    if (const std::optional<Magnitude> exponent = exponentAt(text, position))
        return *exponent;
    const qsizetype start = position + (at(text, position) == ' ' || isTightSpace(at(text, position)) ? 1 : 0);
    const QChar first = at(text, start);
    static const std::array<std::pair<QStringView, double>, 4> compounds{
        {{u"mil millones", 1e9}, {u"百万", 1e6}, {u"千万", 1e7}, {u"万亿", 1e12}}};
    for (const auto& [words, factor] : compounds) {
        if (text.mid(start).startsWith(words))
            return {Magnitude::Kind::Word, factor, start + words.size()};
    }
    if (first == '%' || first == u'％')
        return {Magnitude::Kind::Percent, 1, start + 1};
    qsizetype end = start + (first.isLetter() ? 1 : 0);
    while (end - start < longestScaleWord && isWordLetter(first) && isWordLetter(at(text, end)))
        ++end;
    const double factor = end == start ? 0 : scaleOfWord(text.sliced(start, end - start).toString().toLower());
    // Set apart, a single small letter is rather a unit.
    if (factor == 0 || (start > position && end == start + 1 && first.isLower() && first != 'k'))
        return {.end = position};
    return {Magnitude::Kind::Word, factor, end};
}

void forEachNumber(QStringView line, const std::function<void(const PrintedNumber&)>& visit)
{
    for (qsizetype start = 0; start < line.size(); ++start) {
        if (!isDigit(line[start]) && !opensFraction(line, start))
            continue;
        const qsizetype end = numeralEnd(line, start, false);
        const QStringView text = line.sliced(start, end - start);
        const Magnitude magnitude = magnitudeAt(line, end);
        const qsizetype signAt = signBefore(line, start);
        const qsizetype first = signAt >= 0 ? signAt : start;
        const bool negative = signAt >= 0 && line[signAt] != '+';
        const double sign = negative ? -1 : 1;
        const bool isPercent = magnitude.kind == Magnitude::Kind::Percent;
        if (isPartOfLabel(line, start, end)) {
            // As in a row of CSV that starts with Q3 or a date.
            if (const qsizetype comma = text.indexOf(','); comma >= 0)
                visitList(line, text.sliced(comma + 1), false, visit);
        } else {
            if (const std::optional<Numeral> numeral = readPrinted(text)) {
                visit({sign * numeral->value * magnitude.factor, isPercent, numeral->decimals, first, magnitude.end});
                if (magnitude.kind == Magnitude::Kind::Word)
                    visit({sign * numeral->value, false, numeral->decimals, first, magnitude.end});
            }
            if (text.contains(',') && (!readNumeral(text, '.') || at(line, start - 1) == ','))
                visitList(line, text, negative, visit);
            const QStringView near = line.mid(start, longestNumeral);
            if (const qsizetype length = numeralEnd(near, 0, true); length > text.size()) {
                if (const std::optional<Numeral> spaced = readPrinted(near.first(length)))
                    visit({sign * spaced->value, false, spaced->decimals, first, start + length});
            }
        }
        start = magnitude.end - 1;
    }
}

} // namespace retort
