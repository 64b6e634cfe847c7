#include "core/base/json_repair.h"

#include <QString>

#include <algorithm>
#include <cctype>
#include <limits>
#include <optional>

namespace retort {
namespace {

/// The code unit of the \uXXXX with which `text` starts.
std::optional<char16_t> escapedUnit(QByteArrayView text)
{
    if (text.size() < 6 || !text.startsWith("\\u"))
        return std::nullopt;
    const QByteArrayView digits = text.sliced(2, 4);
    const bool isHex = std::ranges::all_of(digits, [](uchar digit) { return std::isxdigit(digit) != 0; });
    return isHex ? std::optional(char16_t(digits.toUShort(nullptr, 16))) : std::nullopt;
}

class JsonRepair {
public:
    /// Stops once the result is longer than `limit`.
    JsonRepair(QByteArrayView text, qsizetype limit)
    {
        while (used < text.size()) {
            const qsizetype step = m_inString ? inString(text.sliced(used)) : outsideStrings(text.sliced(used));
            if (result.size() > limit)
                break;
            used += step;
        }
    }

    QByteArray result;
    qsizetype used = 0;

private:
    // Each of these writes one piece, and returns how many bytes of `rest` that took.
    qsizetype copy(QByteArrayView piece)
    {
        result += piece;
        return piece.size();
    }

    qsizetype outsideStrings(QByteArrayView rest)
    {
        if (QByteArrayView("-.0123456789").contains(rest[0]))
            return number(rest);
        m_inString = rest[0] == '"';
        return copy(rest[0] == '\0' ? "?" : rest.first(1));
    }

    qsizetype number(QByteArrayView rest)
    {
        const std::size_t end = std::string_view(rest.data(), rest.size()).find_first_not_of("+-.0123456789eE");
        QByteArray digits = (end == std::string_view::npos ? rest : rest.first(qsizetype(end))).toByteArray();
        const qsizetype length = digits.size();
        const qsizetype point = digits.indexOf('.');
        const auto isDigitAt = [&](qsizetype at) { return at >= 0 && at < length && std::isdigit(uchar(digits[at])); };
        if (point >= 0 && isDigitAt(point - 1) != isDigitAt(point + 1))
            digits.insert(isDigitAt(point - 1) ? point + 1 : point, '0');
        result += digits;
        return length;
    }

    qsizetype inString(QByteArrayView rest)
    {
        const uchar byte = rest[0];
        if (byte == '\\' && rest.size() > 1)
            return escape(rest);
        if (byte >= 0x80) {
            const qsizetype length = byte >= 0xF0 ? 4 : byte >= 0xE0 ? 3 : 2;
            if (length <= rest.size() && rest.first(length).isValidUtf8())
                return copy(rest.first(length));
            result += "\\ufffd";
        } else if (byte < ' ') {
            writeUnit(byte);
        } else {
            m_inString = byte != '"';
            result += char(byte);
        }
        return 1;
    }

    qsizetype escape(QByteArrayView rest)
    {
        if (const std::optional<char16_t> unit = escapedUnit(rest)) {
            if (QChar::isHighSurrogate(*unit) && QChar::isLowSurrogate(escapedUnit(rest.sliced(6)).value_or(0)))
                return copy(rest.first(12));
            writeUnit(*unit);
            return 6;
        }
        // A broken \u stays a fault, also where leaving out a later backslash would complete it.
        if (rest[1] == 'u' && rest.mid(2, 4).contains('\\')) {
            result += "\\u?";
            return 2;
        }
        // An unknown escape stands for its character, so only the backslash goes.
        return QByteArrayView("\"\\/bfnrtu").contains(rest[1]) ? copy(rest.first(2)) : 1;
    }

    void writeUnit(char16_t unit)
    {
        result += unit == 0 || QChar::isSurrogate(unit) ? "\\u0000" : "\\u";
        result += QByteArray::number(unit, 16).rightJustified(4, '0');
    }

    bool m_inString = false;
};

} // namespace

QByteArray repairedJson(QByteArrayView text)
{
    return JsonRepair(text, std::numeric_limits<qsizetype>::max()).result;
}

std::string restoredJsonString(std::string_view parsed)
{
    std::string restored;
    for (std::size_t mark = parsed.find('\0'); mark != parsed.npos; mark = parsed.find('\0')) {
        const char16_t unit = QByteArrayView(parsed.substr(mark + 1, 4)).toUShort(nullptr, 16);
        restored += parsed.substr(0, mark);
        restored += unit == 0 ? std::string(1, '\0') : threeByteForm(unit);
        parsed.remove_prefix(std::min(mark + 5, parsed.size()));
    }
    return restored += parsed;
}

qsizetype placeBeforeRepair(QByteArrayView text, qsizetype place)
{
    return JsonRepair(text, place).used;
}

std::string threeByteForm(char16_t unit)
{
    return {char(0xE0 | unit >> 12), char(0x80 | (unit >> 6 & 0x3F)), char(0x80 | (unit & 0x3F))};
}

} // namespace retort
