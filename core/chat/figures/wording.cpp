#include "core/chat/figures/wording.h"

#include "core/chat/figures/label_words.h"

namespace retort {
namespace {

constexpr qsizetype widestScope = 300;
constexpr QChar blank = u'¤';

const QString rising =
    "rose|rises?|risen|rising|gr[eo]w[sn]?|growth|increas\\w+|up|gain\\w*|climb\\w+|jump\\w+|higher|"
    "stieg\\w*|gestiegen|anstieg|wuchs|zuwachs|höher|aument\\w+|subi\\w+|creci\\w+|hausse|augment\\w+";
const QString falling =
    "fell|fall\\w*|drop\\w*|declin\\w+|decreas\\w+|down|los[st]|los[ei]\\w*|drawdown|cut\\w*|sanken|slip\\w*|slid|"
    "dip\\w*|contract\\w+"
    "|brach\\w*|schrumpf\\w+|shr[aiu]nk\\w*|lower\\w*|reduc\\w+"
    "|"
    "sank|sinkt|gesunken|fiel|rückgang|verlust|niedriger|dismin\\w+|baj[óa]\\w*|cay\\w+|caída|baiss\\w+|recul\\w*|"
    "chut\\w+|perd\\w+";

/// The part of the text around `inner` that no match of `breaks` divides.
TextSpan spanAround(const QString& text, TextSpan inner, TextSpan within, const QRegularExpression& breaks)
{
    TextSpan span{std::max(within.start, inner.start - widestScope), std::min(within.end, inner.end + widestScope)};
    const qsizetype offset = span.start;
    for (const auto& match : breaks.globalMatchView(QStringView(text).sliced(offset, span.end - offset))) {
        if (offset + match.capturedStart() >= inner.end)
            return {span.start, offset + match.capturedStart()};
        if (offset + match.capturedEnd() <= inner.start)
            span.start = offset + match.capturedEnd();
    }
    return span;
}

Wording::Direction directionOf(const QString& before, const QString& after)
{
    // "Rose to" and "fell from" give a level, not a change.
    const auto ahead = [](const QString& words, const QString& chinese) {
        return wordPattern("(?:\\b(?:" + words +
                           ")(?: (?!(?:to|from|at|auf|von|a|al|hasta)\\b)\\w+){0,3} |(?:" + chinese + ")了?约? ?)\\z");
    };
    const auto behind = [](const QString& words) { return wordPattern("\\A(?: \\w+){0,2}? (?:" + words + ")\\b"); };
    static const std::array up{ahead(rising, "增长|增加|上升|上涨"),
                               behind("increase|rise|gain|higher|more|höher|mehr|más")};
    static const std::array down{ahead(falling, "下降|减少|下跌|降低"),
                                 behind("decrease|decline|drop|fall|loss|lower|less|fewer|niedriger|weniger|menos")};
    const bool isUp = before.contains(up[0]) || after.contains(up[1]);
    const bool isDown = before.contains(down[0]) || after.contains(down[1]);
    return isUp == isDown ? Wording::Direction::None : isUp ? Wording::Direction::Up : Wording::Direction::Down;
}

Wording inSentence(const QString& text, TextSpan figure)
{
    static const QRegularExpression sentenceBreak = wordPattern(R"((?<!\bvs|\bca|approx|\d)[.!?](?=\s)|[。！？\n])");
    static const QRegularExpression clauseBreak = wordPattern(
        R"([,;，；、—而]|\b(?:and|while|whereas|but|versus|vs|than|compared|followed|against|und|während|aber|gegenüber|)"
        R"(als|y|mientras|frente|pero|et|contre|tandis|mais)\b)");
    static const QRegularExpression inOrder = wordPattern(R"(respecti|jeweils|bzw|beziehungsweise|分别)");
    static const QRegularExpression signInWords =
        wordPattern("\\b(?:" + falling +
                    "|negati\\w+|minus|less|fewer|below|behind|short|deficit|absolute|gap|differ\\w+|apart|"
                    "weniger|unterschied|menos|menor|diferencia|moins)\\b|下降|减少|下跌|降低|回撤|亏|负|低|少|差");
    static const QRegularExpression bound = wordPattern(
        R"((?:\b(?:above|below|over|under|than|least|most|exceed\w*|threshold(?: of)?|über|unter|als|(?:más|menos) de) |[<>≤≥] ?|[大小高低]于 ?|超过 ?)\z)");
    const auto textOf = [&](qsizetype start, qsizetype end) { return text.sliced(start, end - start); };
    const TextSpan sentence = spanAround(text, figure, {0, text.size()}, sentenceBreak);
    const QString whole = textOf(sentence.start, sentence.end);
    const TextSpan clause = whole.contains(inOrder) ? sentence : spanAround(text, figure, sentence, clauseBreak);
    return {.clause = textOf(clause.start, clause.end),
            .sentence = textOf(sentence.start, clause.end),
            .setting = whole,
            .clauseStart = clause.start,
            .sentenceStart = sentence.start,
            .direction = directionOf(textOf(clause.start, figure.start), textOf(figure.end, clause.end)),
            .mayDropSign = whole.contains(signInWords),
            .isBound = textOf(sentence.start, figure.start).contains(bound)};
}

} // namespace

QList<Wording> wordingsOf(QString text, const QList<TextSpan>& figures, const QString& earlierText)
{
    for (const TextSpan& figure : figures)
        std::fill(text.begin() + figure.start, text.begin() + figure.end, blank);
    const qsizetype firstTab = text.indexOf('\t');
    const auto lineAt = [&](qsizetype place) {
        const qsizetype start = text.lastIndexOf('\n', place) + 1;
        return TextSpan{start, text.indexOf('\n', place) < 0 ? text.size() : text.indexOf('\n', place)};
    };
    const TextSpan head = firstTab < 0 ? TextSpan() : lineAt(firstTab);
    const QStringList headings = text.sliced(head.start, head.end - head.start).split('\t');

    QList<Wording> wordings;
    for (const TextSpan& figure : figures) {
        Wording wording = inSentence(text, figure);
        const TextSpan line = firstTab < 0 ? TextSpan() : lineAt(figure.start);
        if (const QStringView row = QStringView(text).sliced(line.start, line.end - line.start); row.contains('\t')) {
            const QString heading = headings.value(row.first(figure.start - line.start).count('\t'));
            wording = {.clause = heading + ' ' + row.left(widestScope),
                       .clauseStart = figure.start,
                       .sentenceStart = line.start,
                       .mayDropSign = inSentence(heading, {}).mayDropSign};
            wording.sentence = wording.clause;
        }
        const QString lead =
            earlierText.right(widestScope) + '\n' + text.first(wording.sentenceStart).right(widestScope);
        wording.setting += '\n' + lead.right(widestScope / 2);
        wordings << wording;
    }
    return wordings;
}

} // namespace retort
