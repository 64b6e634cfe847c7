#include "core/chat/figures/conventions.h"

#include "core/chat/figures/label_words.h"
#include "core/chat/figures/numerals.h"

namespace retort {
namespace {

/// As in "2050 orders", but not in "the 2023 orders".
bool countsSomething(const Surroundings& around)
{
    static const QRegularExpression timeBefore = wordPattern(
        R"(\b(?:in|since|until|by|for|from|to|\d{4} and|the|its|their|our|your|year|fy|vs\.?|im|seit|bis|jahr|en|desde|hasta|año) \z)");
    static const QRegularExpression amountBefore = wordPattern(
        R"(\b(?:ha[ds]|have|were|are|with|total of|only|about|contains?|placed|sold|gab|gibt|insgesamt|hay|hubo|las|los|les) \z)");
    static const QRegularExpression things = wordPattern(
        R"(\A(?: (?:rows|records|entries|orders|units|items|customers|people|observations|transactions|users|zeilen|)"
        R"(bestellungen|kunden|filas|registros|pedidos|clientes)\b| ?[个条行笔人件]))");
    static const QRegularExpression word(R"(\A (?!(?:and|or|to|as|was|is|has)\b)\p{L})");
    const bool isFarOff = around.numeral < "1930" || around.numeral > "2040";
    return !around.before.contains(timeBefore) &&
           (around.after.contains(things) ||
            (around.after.contains(word) && (isFarOff || around.before.contains(amountBefore))));
}

bool isYearOrDay(const Surroundings& around)
{
    static const QString months =
        "(?:jan(?:uary?)?|feb(?:ruary?)?|march|mar|märz|apr(?:il)?|(?-i:May)|mai|jun[ei]?|jul[yi]?|aug(?:ust)?|"
        "sep(?:t|tember)?|o[ck]t(?:ober)?|nov(?:ember)?|de[cz](?:ember)?|enero|febrero|marzo|abril|mayo|junio|julio|"
        "agosto|septiembre|octubre|noviembre|diciembre|"
        "janvier|février|mars|avril|juin|juillet|août|septembre|octobre|novembre|décembre)";
    static const QRegularExpression year(R"(\A(?:19|20)\d\d\z)");
    static const QRegularExpression day(R"(\A(?:[012]?\d|3[01])\z)");
    static const QRegularExpression monthBefore = wordPattern(R"(\b)" + months + R"(\.? (?:\d\d?[-–])?\z)");
    static const QRegularExpression monthAfter =
        wordPattern(R"(\A(?:[-–]\d\d?|/(?:19|20)\d\d\b|)(?:(?<=\d{4})|\.? (?:de |of )?)" + months + R"(\b))");
    static const QRegularExpression yearBefore = wordPattern(R"(\b(?:19|20)\d\d–\z)");
    return (around.numeral.contains(year) && !countsSomething(around)) ||
           (around.numeral.size() == 2 && around.before.contains(yearBefore)) ||
           (around.numeral.contains(day) && (around.before.contains(monthBefore) || around.after.contains(monthAfter)));
}

bool namesSomething(const Surroundings& around)
{
    static const QRegularExpression labelBefore = wordPattern(
        R"((?:\b(?:top|first|last|step|figure|fig\.|table|section|chapter|option|task|phase|line|row|column|cell|page|week|no\.|nr\.|)"
        R"(id|version|release|python|pandas|numpy|matplotlib|scipy|scikit-learn|duckdb|bash|\.net|schritt|abbildung|)"
        R"(tabelle|zeile|paso|figura|tabla|versión) |[#§第]|(?:://|www\.|[\\@])\S*|\p{L}\.|\p{L}{2}/)\z)");
    static const QRegularExpression labelAfter =
        wordPattern(R"(\A(?:(?:st|nd|rd|th|er)\b|\.?[ºª年月日号]|[-a-z\d_.]*\.(?-i:[a-z][a-z\d]{1,6}|[A-Z]{2,4})\b))");
    static const QRegularExpression groupBefore = wordPattern(
        R"(\b(?:p?class|group|cluster|level|category|store|tier|grade|type|zone|quarter|day|month|model|fold|bottom|exp[eé]ri\w+|trial|wave|round|batch|)"
        R"(klasse|gruppe|stufe|clase|grupo|nivel|classe|groupe) \z)");
    static const QRegularExpression clockAfter = wordPattern(R"(\A(?: ?[ap]\.?m\b(?! \p{L}+sten)| o.clock| uhr\b))");
    return around.before.contains(labelBefore) || (around.numeral.size() <= 2 && around.after.contains(clockAfter)) ||
           around.after.contains(labelAfter) || (around.numeral.size() <= 2 && around.before.contains(groupBefore));
}

bool isListNumber(const Surroundings& around)
{
    static const QRegularExpression closing(R"(\A[.)] +\S)");
    const bool isAlone = around.before.trimmed().isEmpty();
    const bool isBracketed = around.before.trimmed() == "(";
    return around.numeral.size() <= 2 && (isAlone || isBracketed) && around.after.contains(closing);
}

bool runsIntoAName(QStringView after)
{
    static const QRegularExpression unit =
        wordPattern(R"(\A(?:x|pp|bps|[mµn]?s|min|h|hrs?|[kmgt]i?b|[km]?g|[kcm]m|ml|l|kwh?|px|lbs?|ft|eur|usd)\b)");
    return !after.isEmpty() && isWordLetter(after.first()) && !unit.matchView(after).hasMatch();
}

} // namespace

bool isName(const Surroundings& around, bool isSigned)
{
    return runsIntoAName(around.after) || namesSomething(around) || isListNumber(around) ||
           (!isSigned && isYearOrDay(around));
}

bool isConvention(const Surroundings& around)
{
    // The numeral stands between « and ».
    static const QRegularExpression custom = wordPattern(QStringList{
        R"(«(?:80|90|95|99|99[.,]9)»[- ]?%[- ]?的?(?:ci\b|ki\b|ic\b|conf|konf|cred|predic|interval|level|de confian|置信))",
        R"((?:\b(?:ci|ic|ki)|confidence(?: level| interval)?|konfidenz\w*|confian\w+|置信\w\w)[ (:]*(?:of|at|von|del|al|de|à|为)? ?«(?:90|95|99)» ?%)",
        R"((?:[<>≤≥]=?|\b(?:below|above|under|than|unter|über|als|(?:menor|mayor|inferior|superior) (?:que|a)|à)|[小大低高]于) ?(?:the )?«0?[.,](?:05|0{1,3}1)»)",
        R"((?:\balpha|α|\blevel|threshold|niveau|nivel|seuil|水平)[^\d«]{0,24}«(?:0?[.,](?:05|01|10?)»|(?:1|5|10)» ?%))",
        R"(«(?:0?[.,](?:05|01|10?)»|(?:1|5|10)» ?%)[- ]?的?(?:level|signif|threshold|niveau|显著|水平))",
        R"(«\d{1,3}»-(?:second|minute|hour|day|week|month|quarter|year|way|sample|sided|tailed|digit|fold cross|tage|monat|jahres))",
        R"(«\d»(?: decimal| nachkomma| dezimal| décimales| standard dev| sigma| ?σ| ?位小数))",
        R"(«1[.,]5» ?(?:[×x*·]|times(?: the)?|-fachen?|veces el|倍)? ?(?:iqr|interquartil|ric\b))",
        R"((?:\b(?:per|pro|por|pour|auf|cada|je)|每(?:增加|减少)?) ?«1(?:[0, .\s]*0)?»)",
        R"((?:\^|\*\*|\b[a-z] ?[-−] ?)«\d»)",
        R"(\bscale (?:of|from) (?:\d(?: to |[-–]))?«\d+»|«\d+»(?:(?: to |[-–])\d+)? scale\b)"}
                                                             .join('|'));
    constexpr qsizetype reach = 40;
    const QString marked = around.before.right(reach) + u'«' + around.numeral + u'»' + around.after.left(reach);
    return marked.contains(custom);
}

} // namespace retort
