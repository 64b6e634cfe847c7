#pragma once

#include <QStringView>

#include <functional>
#include <optional>

namespace retort {

/// Digits with their separators, read in one way.
struct Numeral {
    double value = 0;
    int decimals = 0;
    int digits = 0; ///< From the first that is not a zero.
};

/// Nothing unless all other separators stand where those of thousands would.
std::optional<Numeral> readNumeral(QStringView text, QChar decimalMark);
/// As a program would mean it: with a decimal point where that is possible.
std::optional<Numeral> readPrinted(QStringView text);

/// Where the digits and separators that begin at `start` end.
qsizetype numeralEnd(QStringView text, qsizetype start, bool spacesGroup);
/// Whether the numeral belongs to a name such as Q3 or COVID-19, a date or a time.
bool isPartOfLabel(QStringView text, qsizetype start, qsizetype end);
/// Where a sign before the numeral stands, also ahead of a currency; else -1.
qsizetype signBefore(QStringView text, qsizetype start);
/// A letter of a script that sets its words apart from numbers.
bool isWordLetter(QChar character);

/// What follows a numeral and changes its size.
struct Magnitude {
    enum class Kind { None, Exponent, Percent, Word };

    Kind kind = Kind::None;
    double factor = 1; ///< Stays 1 for Percent.
    qsizetype end = 0;
};

Magnitude magnitudeAt(QStringView text, qsizetype position);

/// Of a word such as "million" or "bn", in lower case; 0 for any other.
double scaleOfWord(const QString& word);

struct PrintedNumber {
    double value = 0;
    bool isPercent = false;
    int decimals = 0;
    qsizetype start = 0; ///< In its line, with its sign.
    qsizetype end = 0;
};

/// Each number in a line of output, in each way that it may be read. Takes time in proportion to the line.
void forEachNumber(QStringView line, const std::function<void(const PrintedNumber&)>& visit);

} // namespace retort
