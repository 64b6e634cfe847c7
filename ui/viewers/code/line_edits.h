#pragma once

#include <QTextBlock>
#include <QTextCursor>

// Work on the lines that a cursor touches.
namespace retort {

/// Without the line at whose very start a selection ends.
QList<QTextBlock> selectedLines(const QTextCursor& cursor);

/// In one step of undo.
void toggleComments(QTextCursor cursor, const QString& mark);

/// A part of an editor's code that can run alone.
struct CodePiece {
    QString code;      ///< Without the indent that its lines share.
    int firstLine = 0; ///< From 0.
    int lastLine = 0;
    int indent = 0;
    QTextCursor span; ///< Selects it in the editor.
};

/// The selection, or else the cursor's line with the lines that it needs: its block, or the rest of its brackets.
CodePiece pieceAt(const QTextCursor& cursor);

} // namespace retort
