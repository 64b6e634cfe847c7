#include "core/features/review/masked_code.h"

#include <QHash>
#include <QRegularExpression>

namespace retort {
namespace {

constexpr int maxNesting = 16;

struct Enclosure {
    enum class Kind { String, Comment, HereDocument };

    QString opening; ///< A pattern that captures nothing.
    QString closing; ///< Empty when the opening is all of it.
    QChar escape;    ///< A quote escapes by being doubled.
    QString hole;    ///< What starts code inside.
    Kind kind = Kind::String;
};

struct Lexicon {
    Lexicon() = default;
    Lexicon(std::initializer_list<Enclosure> list) : enclosures(list)
    {
        QString pattern;
        for (const Enclosure& enclosure : list)
            pattern += '(' + enclosure.opening + ")|";
        next.setPattern(pattern + "[(){}]");
    }

    QList<Enclosure> enclosures;
    QRegularExpression next; ///< An opening, in the group of its index, or a bracket.
};

Enclosure comment(const QString& opening, const QString& closing = "\n")
{
    return {.opening = opening, .closing = closing, .kind = Enclosure::Kind::Comment};
}

const QHash<QString, Lexicon>& lexicons()
{
    static const QString format = R"(\b(?i:f|rf|fr))";
    static const auto dotnet = [](const Enclosure& blockComment) {
        return Lexicon{comment("//"),
                       blockComment,
                       {R"('(?:\\.|[^\\'\n])')"},
                       {"\"\"\"", "\"\"\""},
                       {"(?:\\$@|@\\$)\"", "\"", '"', "{"},
                       {"@\"", "\"", '"'},
                       {"\\$\"(?!\"\")", "\"", '\\', "{"},
                       {"\"", "\"", '\\'}};
    };
    static const QHash<QString, Lexicon> table{
        {"python",
         {comment("#"),
          {format + "\"\"\"", "\"\"\"", '\\', "{"},
          {format + "'''", "'''", '\\', "{"},
          {format + '"', "\"", '\\', "{"},
          {format + '\'', "'", '\\', "{"},
          {"\"\"\"", "\"\"\"", '\\'},
          {"'''", "'''", '\\'},
          {"\"", "\"", '\\'},
          {"'", "'", '\\'}}},
        {"bash",
         {comment(R"((?<![^\s;&|(])#)"),
          {R"(\\[^\w\n])"},
          {.opening = R"((?<!<)<<-?[ \t]*['"\\]?[A-Za-z_]\w*['"]?)", .kind = Enclosure::Kind::HereDocument},
          {"\\$'", "'", '\\'},
          {"'", "'"},
          {"\"", "\"", '\\', "$("}}},
        {"r",
         {comment("#"),
          {R"(\b[rR]"\()", ")\""},
          {R"(\b[rR]'\()", ")'"},
          {"`", "`"},
          {"\"", "\"", '\\'},
          {"'", "'", '\\'}}},
        // MySQL runs what is in a comment that begins with ! or M!.
        {"sql",
         {comment("--"),
          comment(R"(/\*(?!M?!))", "*/"),
          {R"(\b[eE]')", "'", '\\'},
          {"'", "'", '\''},
          {"\"", "\"", '"'},
          {"`", "`", '`'},
          {R"(\$\$)", "$$"}}},
        {"csharp", dotnet(comment(R"(/\*)", "*/"))},
        {"fsharp", dotnet(comment(R"(\(\*(?!\)))", "*)"))},
        {"powershell",
         {comment("<#", "#>"),
          comment(R"((?<![^\s;|(){}])#)"),
          {"`\\W"},
          {"@'", "\n'@"},
          {"@\"", "\n\"@", '`', "$("},
          {"'", "'", '\''},
          {"\"", "\"", '`', "$("}}},
    };
    return table;
}

class Masker {
public:
    Masker(const Lexicon& lexicon, MaskedCode& code) : m_lexicon(lexicon), m_code(code) {}

    /// To the end or, inside a string, to the bracket that closes the hole.
    void readCode(int nesting = 0)
    {
        for (int brackets = 0; m_at < m_code.bare.size();) {
            const auto token = m_lexicon.next.matchView(m_code.bare, m_at, QRegularExpression::NormalMatch,
                                                        QRegularExpression::DontCheckSubjectStringMatchOption);
            m_at = token.hasMatch() ? token.capturedEnd() : m_code.bare.size();
            if (!token.hasMatch())
                return;
            if (token.lastCapturedIndex() > 0) {
                readEnclosed(m_lexicon.enclosures[token.lastCapturedIndex() - 1], token.capturedStart(), nesting);
                continue;
            }
            const QChar bracket = m_code.bare[m_at - 1];
            brackets += bracket == '(' || bracket == '{' ? 1 : -1;
            if (brackets < 0 && nesting > 0)
                return;
        }
    }

private:
    void readEnclosed(const Enclosure& enclosure, qsizetype start, int nesting)
    {
        if (enclosure.kind == Enclosure::Kind::HereDocument) {
            blankHereDocument(start);
        } else if (enclosure.kind == Enclosure::Kind::Comment) {
            const qsizetype end = m_code.bare.indexOf(enclosure.closing, m_at);
            m_at = end < 0 ? m_code.bare.size() : end + enclosure.closing.size();
            blank(m_code.text, start, m_at);
            blank(m_code.bare, start, m_at);
        } else if (enclosure.closing.isEmpty()) {
            blank(m_code.bare, start + 1, start + 2);
        } else {
            readString(enclosure, nesting);
        }
    }

    void readString(const Enclosure& string, int nesting)
    {
        const bool doubles = string.closing == string.escape;
        while (m_at < m_code.bare.size()) {
            const QStringView rest = QStringView(m_code.bare).sliced(m_at);
            const bool escaped = !string.escape.isNull() && rest[0] == string.escape && rest.size() > 1 &&
                                 (!doubles || rest[1] == string.escape);
            if (escaped || rest.startsWith(u"{{")) {
                blank(m_code.bare, m_at, m_at + 2);
                m_at += 2;
            } else if (rest.startsWith(string.closing)) {
                m_at += string.closing.size();
                return;
            } else if (!string.hole.isEmpty() && nesting < maxNesting && rest.startsWith(string.hole)) {
                m_at += string.hole.size();
                readCode(nesting + 1);
            } else {
                blank(m_code.bare, m_at, m_at + 1);
                ++m_at;
            }
        }
    }

    void blankHereDocument(qsizetype start)
    {
        static const QRegularExpression punctuation(R"(\W)");
        const QString marker = m_code.text.sliced(start, m_at - start).remove(punctuation);
        const qsizetype body = m_code.bare.indexOf('\n', m_at);
        if (body < 0 || body < m_hereDocumentEnd)
            return;
        const qsizetype end = m_code.bare.indexOf(QRegularExpression("\n\t*" + marker + "(?:\n|$)"), body);
        m_hereDocumentEnd = end < 0 ? m_code.bare.size() : end;
        blank(m_code.bare, body, m_hereDocumentEnd);
    }

    static void blank(QString& text, qsizetype from, qsizetype to)
    {
        for (; from < to; ++from)
            text[from] = text[from] == '\n' ? '\n' : ' ';
    }

    const Lexicon& m_lexicon;
    MaskedCode& m_code;
    qsizetype m_at = 0;
    qsizetype m_hereDocumentEnd = 0;
};

} // namespace

MaskedCode maskCode(const QString& language, const QString& code)
{
    // Without surrogates, no pattern has to check the whole text again for each match.
    QString text = code;
    std::ranges::replace_if(text, [](QChar unit) { return unit.isSurrogate(); }, QChar::ReplacementCharacter);
    MaskedCode masked{text, text};
    if (const auto lexicon = lexicons().find(language); lexicon != lexicons().end())
        Masker(*lexicon, masked).readCode();
    return masked;
}

} // namespace retort
