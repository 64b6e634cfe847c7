#include "ui/panes/editor/known_words.h"

#include "core/runtime/languages.h"
#include "core/runtime/services/variables/live_variables.h"
#include "core/session/chat_session.h"
#include "ui/panes/editor/sql_words.h"

#include <QRegularExpression>

namespace retort {
namespace {

constexpr qsizetype mostWords = 200;
constexpr qsizetype wordsReach = 20'000;

Completions knownColumns(const QList<LiveVariable>& variables, const CodePlace& place, const LineState& state)
{
    static const QRegularExpression breaks(R"(\W+)", QRegularExpression::UseUnicodePropertiesOption);
    const QString line = place.code.left(place.cursor).section('\n', -1);
    const QStringList names = line.left(state.stringStart).split(breaks);
    const QString typed = line.mid(state.stringStart);
    Completions found{.start = place.cursor - typed.size()};
    for (const LiveVariable& variable : variables) {
        for (const QString& column : names.contains(variable.name) ? variable.columnNames : QStringList()) {
            // A long name was cut, and these would need escapes.
            if (column.startsWith(typed) && !column.endsWith(u'…') && !column.contains(state.quote) &&
                !column.contains('\\'))
                found.matches.append({column, "column"});
        }
    }
    return found;
}

} // namespace

qsizetype wordStart(const CodePlace& place)
{
    qsizetype start = place.cursor;
    while (start > 0 && (place.code[start - 1].isLetterOrNumber() || place.code[start - 1] == '_'))
        --start;
    return start;
}

Completions knownWords(const ChatSession& session, const CodePlace& place, const LineState& state)
{
    static const QRegularExpression word(R"(\b[^\W\d]\w{2,80}\b)", QRegularExpression::UseUnicodePropertiesOption);
    const LiveVariables* live = languageOf(place.language).isMain ? session.sandbox().variables() : nullptr;
    const QList<LiveVariable> variables = live ? live->variables() : QList<LiveVariable>();
    if (!state.quote.isNull())
        return knownColumns(variables, place, state);

    Completions found{.start = wordStart(place)};
    const QString typed = place.code.sliced(found.start, place.cursor - found.start);
    if (typed.isEmpty() || place.code.left(found.start).endsWith('.'))
        return found;
    QSet<QString> seen{typed};
    const auto add = [&](const QString& text, const QString& kind) {
        if (text.startsWith(typed) && !seen.contains(text) && seen.size() <= mostWords) {
            seen << text;
            found.matches.append({text, kind});
        }
    };
    if (languageOf(place.language).isForQueries && !state.inComment) {
        for (const QString& keyword : SqlWords::keywordsAt(place)) {
            seen << keyword;
            found.matches.append({keyword, "keyword"});
        }
    }
    for (const LiveVariable& variable : variables)
        add(variable.name, variable.type.left(24));
    const qsizetype from = std::max<qsizetype>(place.cursor - wordsReach, 0);
    const QString around = place.code.mid(from, 2 * wordsReach);
    for (const QRegularExpressionMatch& match : word.globalMatch(around)) {
        if (from + match.capturedStart() != found.start)
            add(match.captured(), {});
    }
    return found;
}

} // namespace retort
