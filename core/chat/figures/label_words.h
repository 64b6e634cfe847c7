#pragma once

#include <QRegularExpression>
#include <QStringList>

namespace retort {

/// A word in the form by which an answer is compared with the labels of an output: without case, accents or ending,
/// and in one language for months and statistics.
struct LabelWord {
    QString stem;
    /// Such as "highest" or "5", which may name a row or a column, but often do not.
    bool isVague = false;
};

/// Without words such as "the". Chinese and Japanese give each pair of characters.
QList<LabelWord> labelWords(QStringView text);

/// For words of any script, in any case.
QRegularExpression wordPattern(const QString& source);

} // namespace retort
