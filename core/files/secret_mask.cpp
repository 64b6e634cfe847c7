#include "core/files/secret_mask.h"

#include "core/base/json.h"

#include <QRegularExpression>
#include <QUrl>

namespace retort {
namespace {

constexpr QLatin1StringView maskedMark("[masked]");
constexpr qsizetype shortestSecret = 5;
/// A shorter one is masked only where it is whole and is a word of its own.
constexpr qsizetype tellingLength = 16;
constexpr qsizetype mostSecrets = 20'000;

std::size_t startBit(QStringView text)
{
    return (text[0].unicode() * 961U + text[1].unicode() * 31U + text[2].unicode()) % 4096;
}

bool isStandIn(const QString& value)
{
    static const QRegularExpression pattern(
        R"(\A(?:password|secret|token|changeme|false|bearer|basic|\$\{.*\}|\$[A-Z_]+|<.*>|[*x.-]+|[\[{|>].?|(?:\.{0,2}|~)/[\w./-]*\.\w+)\z)",
        QRegularExpression::CaseInsensitiveOption);
    return value.size() < shortestSecret || value.contains(pattern);
}

/// As opposed to words, hosts and paths, in which letters and digits seldom take turns.
bool looksRandom(const QString& word)
{
    static const QRegularExpression change("[A-Za-z][0-9]|[0-9][A-Za-z]|[a-z][A-Z]");
    return word.count(change) * 8 >= word.size();
}

} // namespace

QStringList secretsIn(const QString& text)
{
    constexpr auto options = QRegularExpression::ExtendedPatternSyntaxOption | QRegularExpression::MultilineOption |
                             QRegularExpression::CaseInsensitiveOption;
    static const QRegularExpression named(
        R"re((?: pass(?:word|wd|phrase)? | pwd? | secret | token | key(?:_?id|base)? | credentials? | auth(?:orization)?
               | salt | cookie | (?<![a-z])pat ) s? [_\d]{0,3} ["']? [ \t]* [=:] [ \t]*
             (?| "((?:\\.|[^"\\\n])++)" | '([^'\n]{1,4000})'
               | ([^\s"'] (?:[^\s;] | ;(?!\s|$|[\w ]+=) | [ ](?![ \#]))*+) ))re",
        options);
    // In a URL, in .netrc, in .pgpass, and a file that is nothing but the secret.
    static const QRegularExpression placed(
        R"((?| :// [^\s:/@]{0,200} : ([^\s/]{1,400}) @ | (?<!\S) password [ \t]+ (\S{1,400})
        | ^ [\w.*-]{1,200} : (?:\d+|\*) : [^:\n]{1,200} : [^:\n]{1,200} : (\S{1,400}) | \A \s* ([^\s=:]{8,4000}) \s* \z ))",
        options);
    static const QRegularExpression keyLine(R"(^[A-Za-z0-9+/]{40,}={0,2}(?=\r?$))",
                                            QRegularExpression::MultilineOption);
    static const QRegularExpression longWord(R"([\w+/-]{16,4000}={0,2})");

    QStringList found;
    for (const QRegularExpression* pattern : {&named, &placed}) {
        for (const QRegularExpressionMatch& match : pattern->globalMatch(text)) {
            const QString value = match.captured(1).trimmed();
            if (!value.startsWith("-----"))
                found << value << Json::fromText('"' + value.toUtf8() + '"').toString()
                      << QUrl::fromPercentEncoding(value.toUtf8());
        }
    }
    const QString lines = QString(text).replace("\\n", "\n"); // A key inside JSON.
    for (const QRegularExpressionMatch& match : keyLine.globalMatch(lines))
        found << match.captured();
    for (const QRegularExpressionMatch& match : longWord.globalMatch(lines)) {
        if (looksRandom(match.captured()))
            found << match.captured();
    }
    found.removeIf(isStandIn);
    found.removeDuplicates();
    return found;
}

QStringList spellingsOf(const QString& secret)
{
    return {secret, QString::fromUtf8(Json(secret).dump().sliced(1).chopped(1)),
            QString::fromLatin1(QUrl::toPercentEncoding(secret))};
}

void SecretMask::add(const QStringList& secrets)
{
    for (const QString& secret : secrets) {
        if (secret.size() < shortestSecret || m_byStart.size() >= mostSecrets)
            continue;
        for (const QString& spelling : spellingsOf(secret)) {
            if (QStringList& alike = m_byStart[spelling.first(shortestSecret)]; !alike.contains(spelling))
                alike << spelling;
            m_starts.set(startBit(spelling));
        }
    }
}

qsizetype SecretMask::lengthAt(QStringView text, qsizetype place) const
{
    const QStringView rest = text.sliced(place);
    if (!m_starts.test(startBit(rest)))
        return 0;
    const auto isInWord = [&](qsizetype at) { return at >= 0 && at < text.size() && text[at].isLetterOrNumber(); };
    qsizetype longest = 0;
    for (const QString& secret : m_byStart.value(rest.first(shortestSecret).toString())) {
        const qsizetype shared = std::ranges::mismatch(rest, secret).in1 - rest.begin();
        const bool isPlainWord = std::ranges::all_of(secret, [](QChar each) { return each.isLetter(); }) ||
                                 std::ranges::all_of(secret, [](QChar each) { return each.isDigit(); });
        const bool standsAlone = !isPlainWord || (!isInWord(place - 1) && !isInWord(place + shared));
        if (shared >= tellingLength || (shared == secret.size() && standsAlone))
            longest = std::max(longest, shared);
    }
    return longest;
}

QString SecretMask::applied(const QString& text) const
{
    QString masked;
    qsizetype copied = 0;
    for (qsizetype place = 0; !isEmpty() && place + shortestSecret <= text.size();) {
        const qsizetype length = lengthAt(text, place);
        if (length > 0) {
            masked.append(QStringView(text).sliced(copied, place - copied)).append(maskedMark);
            copied = place + length;
        }
        place += std::max<qsizetype>(length, 1);
    }
    return copied == 0 ? text : masked.append(QStringView(text).sliced(copied));
}

QByteArray SecretMask::applied(const QByteArray& text) const
{
    if (isEmpty())
        return text;
    const QString decoded = QString::fromUtf8(text);
    const QString masked = applied(decoded);
    return masked == decoded ? text : masked.toUtf8();
}

} // namespace retort
