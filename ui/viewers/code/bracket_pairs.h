#pragma once

#include <QList>
#include <QTextCursor>

class QPlainTextEdit;

namespace retort {

/// What the start of a line leaves open.
struct LineState {
    QChar quote;               ///< Null outside a string.
    qsizetype stringStart = 0; ///< Just after that quote.
    bool inComment = false;
};

LineState stateAfter(const QString& lineStart, const QString& commentMark);

/// Closes brackets and quotes as they are typed. Typing a closing one steps over the one that was added, so code that
/// is typed in full comes out as it was typed.
class BracketPairs {
public:
    // Each returns false if the key needs no special treatment.
    bool type(QPlainTextEdit& editor, QChar typed, const LineState& state);
    bool deleteEmpty(QPlainTextEdit& editor);

private:
    /// The place in `m_added` of the one that follows the cursor, or -1.
    qsizetype addedAt(const QTextCursor& cursor);

    QList<QTextCursor> m_added; ///< Each selects one closing character.
};

} // namespace retort
