#include "core/chat/figures/label_words.h"

#include "core/chat/figures/numerals.h"

#include <QHash>

namespace retort {
namespace {

constexpr qsizetype longestLabelText = 400;

/// Each row is a stem and the words for it. Those after "?" are vague, and those of the empty stem say nothing.
QHash<QString, LabelWord> makeSynonyms()
{
    static const std::array rows{
        u" a an the of and or in on at to for by per is are was were with from has had have it its as that this be "
        u"than "
        u"der die das den dem des und ist sind von mit im bei fur el la los las de del en con por es un una le les du "
        u"et est "
        u"dtype name np float int",
        u"mean average averages averaged avg mittel mittelwert durchschnitt durchschnittlich durchschnittliche "
        u"durchschnittlichen schnitt media promedio moyenne moyen 平均 均值",
        u"median mediana mediane 50% 中位",
        u"std stdev sd deviation standardabweichung desviacion 准差 ? spread streuung ecart",
        u"min minimum minimo minima 最小 ? lowest smallest youngest shortest cheapest from niedrigste kleinste menor "
        u"最低",
        u"max maximum maximo maxima 最大 ? highest largest oldest longest peak peaked hochste grosste mayor 最高",
        u"squ squared ²",
        u"count anzahl observations ? number n size rows records numero 数量",
        u"sum summe suma ? total insgesamt gesamt 总计 合计",
        u"25 25%",
        u"75 75%",
        u"coef coefficient koeffizient coeficiente 系数 ? slope effect",
        u"const intercept constant konstante intercepto 截距",
        u"female women woman frauen mujeres femmes 女性",
        u"male men man manner hombres hommes 男性",
        u"m1 jan january januar enero janvier",
        u"m2 feb february februar febrero fevrier",
        u"m3 march marz marzo mars ? mar",
        u"m4 apr april abril avril",
        u"m5 mai mayo ? may",
        u"m6 jun june juni junio juin",
        u"m7 jul july juli julio juillet",
        u"m8 aug august agosto aout",
        u"m9 sep sept september septiembre septembre",
        u"m10 oct october oktober octubre octobre",
        u"m11 nov november noviembre novembre",
        u"m12 dec december dezember diciembre decembre",
        u"mon monday montag lunes",
        u"tue tuesday dienstag martes",
        u"wed wednesday mittwoch miercoles",
        u"thu thur thursday donnerstag jueves",
        u"fri friday freitag viernes",
        u"sat saturday samstag sabado",
        u"sun sunday sonntag domingo",
        u"1 ? first erste ersten primera",
        u"2 ? second zweite zweiten segunda",
        u"3 ? third dritte dritten tercera"};
    QHash<QString, LabelWord> synonyms;
    for (const QStringView row : rows) {
        const QStringList words = row.toString().split(' ');
        bool isVague = words.first().isEmpty() || words.first().front().isDigit();
        for (const QString& word : words) {
            isVague = isVague || word == "?";
            synonyms.insert(word, {words.first(), isVague});
        }
    }
    return synonyms;
}

QString withoutAccents(const QString& word)
{
    if (std::ranges::all_of(word, [](QChar letter) { return letter.unicode() < 0x80; }))
        return word;
    return word.normalized(QString::NormalizationForm_D).replace(u'ß', "ss").removeIf([](QChar letter) {
        return letter.isMark();
    });
}

LabelWord labelWord(QStringView written, bool opensText)
{
    static const QHash<QString, LabelWord> synonyms = makeSynonyms();
    // A letter by itself, as in "product B".
    if (written.size() == 1 && written.front().isUpper())
        return {written.toString().toLower(), opensText || written == u"I"};
    QString word = withoutAccents(written.toString().toLower());
    if (const auto known = synonyms.constFind(word); known != synonyms.cend())
        return *known;
    if (word.front().isDigit()) {
        word.truncate(numeralEnd(word, 0, false));
        return {word, word.size() < 4};
    }
    if (word.endsWith("ies") && word.size() > 4)
        word = word.chopped(3) + 'y';
    else if (word.endsWith('s') && word.size() > 3 && !word.endsWith("ss"))
        word.chop(1);
    return {word, word.size() == 1};
}

} // namespace

QList<LabelWord> labelWords(QStringView text)
{
    static const QRegularExpression token(
        R"((\d{4})-(\d\d)(?:-(\d\d))?|(\d\d?)月|([\p{Han}\p{Hiragana}\p{Katakana}]+)|²|\d+%|\d+(?:st|nd|rd|th)?|)"
        R"(\b[A-Za-z]{1,4}-?\d+\b|\p{Lu}+(?!\p{Ll})|\p{Lu}?[\p{Ll}\p{M}]+|\p{Lo}+)");
    QList<LabelWord> words;
    const auto add = [&](QStringView word) { words << labelWord(word, words.isEmpty()); };
    const auto month = [](QStringView digits) { return LabelWord{'m' + QString::number(digits.toInt())}; };
    for (const QRegularExpressionMatch& match : token.globalMatchView(text.left(longestLabelText))) {
        if (match.hasCaptured(1)) {
            words << LabelWord{match.captured(1)} << month(match.capturedView(2));
            if (match.hasCaptured(3))
                add(QString::number(match.capturedView(3).toInt()));
        } else if (match.hasCaptured(4)) {
            words << month(match.capturedView(4));
        } else if (const QStringView run = match.capturedView(5); run.size() > 1) {
            for (qsizetype start = 0; start + 1 < run.size(); ++start)
                add(run.sliced(start, 2));
        } else {
            add(match.capturedView());
        }
    }
    words.removeIf([](const LabelWord& word) { return word.stem.isEmpty(); });
    return words;
}

QRegularExpression wordPattern(const QString& source)
{
    return QRegularExpression(source, QRegularExpression::CaseInsensitiveOption |
                                          QRegularExpression::UseUnicodePropertiesOption);
}

} // namespace retort
