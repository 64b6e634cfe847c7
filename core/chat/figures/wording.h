#pragma once

#include <QList>
#include <QString>

namespace retort {

/// What an answer says about one of its figures. The figures themselves are blanked out.
struct Wording {
    enum class Direction { None, Up, Down };

    QString clause;   ///< In a table, the words of its row and the heading of its column.
    QString sentence; ///< Up to the end of the clause.
    QString setting;  ///< The whole sentence, and what comes just before it.
    /// Equal for the figures of one clause, or of one sentence or row, within a block.
    qsizetype clauseStart = 0;
    qsizetype sentenceStart = 0;
    Direction direction = Direction::None; ///< As in "rose by" and "lower".
    bool mayDropSign = false;              ///< The sentence says in words that something is negative, or a distance.
    bool isBound = false;                  ///< As in "above 500".
};

struct TextSpan {
    qsizetype start = 0;
    qsizetype end = 0;
};

/// One for each figure. The text has a line for each paragraph or row, and a tab after each cell.
QList<Wording> wordingsOf(QString text, const QList<TextSpan>& figures, const QString& earlierText);

} // namespace retort
