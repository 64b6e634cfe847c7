#include "core/chat/figures/label_fit.h"

namespace retort {
namespace {

LabelFit::Fit joined(const LabelFit::Fit& one, const LabelFit::Fit& other)
{
    return {one.shared | other.shared, one.naming | other.naming};
}

} // namespace

LabelFit::LabelFit(const Printout& printout, const QList<QList<LabelWord>>& words, const QString& text)
{
    QHash<QString, quint64> bits;
    quint64 definite = 0;
    for (const LabelWord& word : labelWords(text)) {
        if (!bits.contains(word.stem) && bits.size() < std::numeric_limits<quint64>::digits)
            bits.insert(word.stem, quint64(1) << bits.size());
        definite |= word.isVague ? 0 : bits.value(word.stem);
    }
    for (const QList<LabelWord>& label : words) {
        Fit& fit = m_labels.emplaceBack();
        bool isWhole = true;
        for (const LabelWord& word : label) {
            const quint64 bit = bits.value(word.stem);
            fit.shared |= bit;
            // "March" names a row that also gives its year.
            isWhole = isWhole && (bit != 0 || word.stem.front().isDigit());
        }
        fit.naming = isWhole ? fit.shared & definite : 0;
    }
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
