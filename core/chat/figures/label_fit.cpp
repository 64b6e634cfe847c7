#include "core/chat/figures/label_fit.h"

#include <QSet>

namespace retort {
namespace {

// A word in so many labels does not tell them apart.
constexpr int commonUses = 3;

LabelFit::Fit joined(const LabelFit::Fit& one, const LabelFit::Fit& other)
{
    return {one.shared | other.shared, one.naming | other.naming};
}

/// As "pop" does for "population", and "Rwanda" for "Ruanda".
bool standsFor(QStringView label, QStringView word)
{
    constexpr qsizetype shortestAbbreviation = 3;
    constexpr qsizetype shortestName = 5;
    if (label.size() < shortestAbbreviation || word.front() != label.front() || label.front().isDigit())
        return false;
    if (word.startsWith(label))
        return word.size() > label.size() + 1;
    if (label.size() < shortestName || std::abs(label.size() - word.size()) > 1)
        return false;
    const qsizetype same = std::ranges::mismatch(label, word).in1 - label.begin();
    return label.endsWith(word.mid(same + 1)) && word.endsWith(label.mid(same + 1));
}

} // namespace

LabelIndex::LabelIndex(const Printout& printout)
{
    for (const QString& label : printout.labels()) {
        for (const LabelWord& word : words.emplaceBack(labelWords(label))) {
            QList<qsizetype>& users = labelsOf[word.stem];
            if (users.isEmpty())
                stemsByInitial[word.stem.front()] << word.stem;
            users << words.size() - 1;
        }
    }
}

LabelFit::LabelFit(const Printout& printout, const LabelIndex& labels, const QString& text)
    : m_labels(labels.words.size())
{
    static const QRegularExpression date(R"(\A(?:\d{4}|m\d\d?)\z)");
    QHash<QString, quint64> bits;
    quint64 definite = 0;
    for (const LabelWord& word : labelWords(text)) {
        if (!bits.contains(word.stem) && bits.size() < std::numeric_limits<quint64>::digits)
            bits.insert(word.stem, quint64(1) << bits.size());
        definite |= word.isVague ? 0 : bits.value(word.stem);
        m_dates |= word.stem.contains(date) ? bits.value(word.stem) : 0;
    }
    // Any other label has nothing in common with the text.
    QSet<qsizetype> touched;
    for (const auto& [word, bit] : bits.asKeyValueRange()) {
        const QList<qsizetype> users = labels.labelsOf.value(word);
        touched.unite({users.cbegin(), users.cend()});
        for (const QString& stem : users.isEmpty() ? labels.stemsByInitial.value(word.front()) : QStringList()) {
            for (const qsizetype label : standsFor(stem, word) ? labels.labelsOf.value(stem) : QList<qsizetype>()) {
                m_labels[label].shared |= bit;
                touched << label;
            }
        }
    }
    for (const qsizetype label : std::as_const(touched)) {
        Fit& fit = m_labels[label];
        bool isSpelled = true;
        bool lacksOnlyCommonWords = true;
        bool isTold = false;
        for (const LabelWord& word : labels.words[label]) {
            const quint64 bit = bits.value(word.stem);
            fit.shared |= bit;
            isTold = isTold || (bit != 0 && labels.labelsOf.value(word.stem).size() < commonUses);
            isSpelled = isSpelled && (bit != 0 || word.stem.front().isDigit());
            // "March" names a row that also gives its year, and "Asia" one called "C(continent)[T.Asia]".
            lacksOnlyCommonWords =
                lacksOnlyCommonWords && (bit != 0 || labels.labelsOf.value(word.stem).size() >= commonUses);
        }
        fit.naming = isSpelled || (isTold && lacksOnlyCommonWords) ? fit.shared & definite : 0;
    }
    m_rows.reserve(printout.rows().size());
    for (const Printout::Row& row : printout.rows()) {
        Fit& fit = m_rows.emplaceBack();
        for (const qsizetype label : row.labels)
            fit = joined(fit, m_labels[label]);
    }
}

LabelFit::Fit LabelFit::of(const Printout::Cell& cell) const
{
    return joined(m_rows[cell.row], m_labels[cell.column]);
}

} // namespace retort
