#include "core/files/mentions.h"

namespace retort {
namespace {

constexpr qsizetype longestMention = 500;
constexpr qsizetype mostPatterns = 200;
constexpr qsizetype mostWildcards = 4;
constexpr qsizetype contextLength = 40;
constexpr qsizetype mostValuesFollowed = 30;

QString lastName(const QString& path)
{
    return path.sliced(path.lastIndexOf('/') + 1);
}

bool isOneOf(const QString& word, const char* words)
{
    return QString::fromLatin1(words).split(' ').contains(word);
}

/// The lines that use a variable, once more with each path that it was given, since they tell what the path is for.
QString linesWithValues(const QString& code, bool isShell)
{
    static const QRegularExpression inShell(R"re((?|\bfor +(\w+) +in +([^;\n]++)|\b(\w+)=([^\s;(`]++)))re");
    static const QRegularExpression elsewhere(
        R"re((?:^|;)[ \t]*+(\w++) *(?:=|<-) *(?:[\w.]*Path\()?[rf]?["']([^"'\n]++)["'])re",
        QRegularExpression::MultilineOption);
    static const QRegularExpression quotes(R"(["'])");
    const QStringList lines = code.split('\n');
    QString more;
    qsizetype followed = 0;
    for (const QRegularExpressionMatch& match : (isShell ? inShell : elsewhere).globalMatch(code)) {
        const QString name = match.captured(1);
        const QRegularExpression inText(QString(isShell ? R"(\$%1\b|\$\{%1\})" : R"(\{%1\})").arg(name));
        const QRegularExpression bare(QString(R"((?<![\w.'"/{])%1\b(?!['"/}]|\.\w+['"]| *(?:=|<-)))").arg(name));
        const QString given = match.captured(2).remove(quotes).remove('\\');
        for (const QString& value : isShell ? given.split(' ', Qt::SkipEmptyParts) : QStringList{given}) {
            if (value.size() > longestMention || ++followed > mostValuesFollowed)
                continue;
            for (const QString& line : lines) {
                if (line.size() <= longestMention && (line.contains(inText) || (!isShell && line.contains(bare))))
                    more += '\n' + (isShell ? QString(line) : QString(line).replace(bare, '"' + value + '"'))
                                       .replace(inText, value);
            }
        }
    }
    return more;
}

} // namespace

Mentions::Mentions(const QString& code, bool isShell)
{
    static const QRegularExpression comment(R"(^[ \t]*(?:#|//|-- ).*$)", QRegularExpression::MultilineOption);
    static const QRegularExpression savedAs(R"(\A\s*(?:#|//)\s*filename:\s*(\S+))");
    static const QRegularExpression shellLine(R"(^[ \t]*!(.*)$)", QRegularExpression::MultilineOption);
    add(savedAs.match(code).captured(1), Writes);
    const QString text = QString(code).remove(comment);
    if (isShell || text.trimmed().startsWith("%%bash") || text.trimmed().startsWith("%%sh")) {
        readShell(text + linesWithValues(text, true));
        return;
    }
    readStrings(text + linesWithValues(text, false));
    for (const QRegularExpressionMatch& line : shellLine.globalMatch(text))
        readShell(line.captured(1));
}

void Mentions::readShell(const QString& script)
{
    static const QRegularExpression token(
        R"(\d?>&\d|&?\d?>>?|<+|[;|&\n()`]|(?:"[^"\n]*+"|'[^'\n]*+'|\$\([^)\n]*+\)|\\.|[^\s;|&<>()`"'\\])++)");
    static const QRegularExpression quoting(R"(["'\\])");
    QStringList words;
    QString redirection;
    for (const QRegularExpressionMatch& match : token.globalMatch(script)) {
        const QString word = match.captured();
        if (word.size() == 1 && QStringView(u";|&\n()`").contains(word)) {
            readCommand(std::exchange(words, {}));
        } else if (word.endsWith('>') || word.startsWith('<')) {
            redirection = word;
        } else if (!word.contains(">&")) {
            const QString bare = QString(word).remove(quoting);
            m_namesAllWrites = m_namesAllWrites && !bare.contains('$');
            if (redirection.isEmpty())
                words << bare;
            else
                add(bare, std::exchange(redirection, {}).endsWith('>') ? Writes : Reads, true);
        }
    }
    readCommand(words);
    // For code in another language that the script holds.
    if (!m_namesAllWrites)
        readStrings(script);
}

void Mentions::readCommand(QStringList words)
{
    while (!words.isEmpty() && isOneOf(words.first(), "if then else elif while until do ! { time"))
        words.removeFirst();
    if (words.isEmpty())
        return;
    const QString command = words.takeFirst();
    const auto hasOption = [&](const char* start) {
        return std::ranges::any_of(words, [&](const QString& word) { return word.startsWith(start); });
    };
    const bool onlyReads = (command == "sed" && !hasOption("-i")) || (command == "sort" && !hasOption("-o")) ||
                           isOneOf(command, "cat head tail grep wc cut tr diff cmp ls stat du file test [ [[ md5sum "
                                            "sha256sum seq date pwd sleep true false : set exit fi done }");
    const bool writes = isOneOf(command, "mv rm rmdir touch tee truncate chmod sed gzip gunzip bzip2 xz zstd");
    const bool writesLast = isOneOf(command, "cp ln");
    const bool runsScript = isOneOf(lastName(command), "python python3 Rscript node bash sh source . jq") ||
                            (command == "awk" && !hasOption("-i"));
    if (isOneOf(command, "echo printf cd"))
        return;
    if (!onlyReads && !writes && !writesLast && command != "mkdir") {
        m_namesAllWrites = false;
        add(command.section('=', -1), command.contains('=') ? Names : Reads);
    }
    for (const QString& word : std::as_const(words)) {
        const bool isTarget = writes || (writesLast && &word == &words.constLast());
        const Use use = onlyReads || (writesLast && !isTarget) ? Reads : isTarget ? Writes : Names;
        if (!word.startsWith('-') || word.contains('='))
            add(word.section('=', -1), use, true);
        if (runsScript && !word.startsWith('-'))
            add(word, Reads, true);
        if (command == "gunzip" || (writes && hasOption("-d")))
            add(word.section('.', 0, -2), Writes, true);
    }
}

void Mentions::readStrings(const QString& code)
{
    // Each kind by itself, so that a string of SQL gives up the strings inside it.
    static const QList<QRegularExpression> strings{QRegularExpression(R"re("([^"\n]*+)")re"),
                                                   QRegularExpression(R"('([^'\n]*+)')")};
    constexpr auto anyCase = QRegularExpression::CaseInsensitiveOption;
    static const QRegularExpression beforeWrite(
        R"((?:(?:write|save|dump|sink|export|\bto_)[\w.]*\((?:[^(),]+,\s*)?(?:(?:file|path|con)\w*\s*=\s*)?|)"
        R"((?:copy|move|rename)\w*\([^(),]+,\s*|\bto\s+)[rfb]*$)",
        anyCase);
    static const QRegularExpression afterWrite(
        R"(^(?:\s*,\s*(?:mode\s*=\s*)?|\)?\.open\()["'](?:[wax][bt+]*|r[bt]?\+b?)["']|^\)?\.(?:write_|touch))");
    static const QRegularExpression beforeRead(
        R"((?:(?:read|load|scan|glob|exists|isfile|isdir|listdir|getsize)[\w.]*\(|\b(?:from|join)\s+)[rfb]*$)",
        anyCase);
    static const QRegularExpression afterRead(R"(^\)?\.(?:read|exists|is_|r?glob|iterdir|stat))");
    static const QRegularExpression beforeCommand(R"((?:system|run|call|check_output|popen)\([rf]*$)", anyCase);
    for (const QRegularExpression& string : strings) {
        for (const QRegularExpressionMatch& match : string.globalMatch(code)) {
            const qsizetype start = match.capturedStart();
            const QString before =
                code.sliced(std::max<qsizetype>(start - contextLength, 0), std::min(start, contextLength));
            const QString after = code.mid(match.capturedEnd(), contextLength);
            const QString text = match.captured(1);
            if (before.contains(beforeCommand) && text.size() <= longestMention)
                readShell(text);
            else if (after.contains(afterWrite))
                add(text, Writes);
            else if (before.contains(beforeRead) || after.contains(afterRead))
                add(text, Reads);
            else
                add(text, before.contains(beforeWrite) ? Writes : Names);
        }
    }
}

void Mentions::add(const QString& text, Use use, bool isShellWord)
{
    static const QRegularExpression wildcard(R"((?:\$?\{[^}]*\}|\$\([^)]*\)|\$\w+|%[\d.]*[sdf]|[*?])++)");
    static const QRegularExpression letter(R"([\p{L}\p{N}])");
    if (text.isEmpty() || text.size() > longestMention)
        return;
    QStringList names = QString(text).replace(wildcard, "*").split('/', Qt::SkipEmptyParts);
    while (!names.isEmpty() && !names.first().contains(letter))
        names.removeFirst();
    if (!names.isEmpty() && names.last() == ".")
        names.removeLast();
    if (names.isEmpty() && isShellWord && use == Writes && isOneOf(text, "* . ./ ./*"))
        names << "*";
    const QString path = names.join('/');
    if (path.isEmpty())
        return;
    if (!path.contains('*')) {
        m_literals.insert(names.last(), {text.startsWith('/') ? '/' + path : path, use});
        return;
    }
    QStringList between = (text.startsWith('/') ? names.last() : path).split('*');
    if (between.size() > mostWildcards + 1 || m_patterns.size() >= mostPatterns ||
        (text.startsWith('/') && !names.last().contains(letter)))
        return;
    for (QString& part : between)
        part = QRegularExpression::escape(part);
    m_patterns.append({QRegularExpression("(?:^|/)" + between.join("[^/]*") + '$'), use});
}

// The code may be in any folder of the workspace, which may be anywhere.
bool Mentions::Literal::fits(const QString& path) const
{
    return text.startsWith('/') ? text.endsWith('/' + path) : path == text || path.endsWith('/' + text);
}

Mentions::Uses Mentions::usesOf(const QString& path) const
{
    Uses uses;
    if (path.isEmpty())
        return uses;
    for (auto [literal, end] = m_literals.equal_range(lastName(path)); literal != end; ++literal) {
        if (literal->fits(path))
            uses |= literal->use;
    }
    for (const Pattern& pattern : m_patterns) {
        if (path.contains(pattern.expression))
            uses |= pattern.use;
    }
    return uses;
}

bool Mentions::spellsOut(const QString& path) const
{
    return std::ranges::any_of(m_literals.values(lastName(path)), [&](const Literal& literal) {
        return literal.text.startsWith('/') ? literal.fits(path) : literal.text == path;
    });
}

Mentions Mentions::without(const QStringList& paths) const
{
    Mentions rest = *this;
    for (const QString& path : paths) {
        for (auto [literal, end] = rest.m_literals.equal_range(lastName(path)); literal != end; ++literal) {
            if (literal->fits(path))
                literal->use = Reads;
        }
        rest.m_patterns.removeIf([&](const Pattern& pattern) { return path.contains(pattern.expression); });
    }
    return rest;
}

} // namespace retort
