#pragma once

#include "ui/viewers/code/bracket_pairs.h"
#include "ui/viewers/code/line_marks.h"

#include <QPlainTextEdit>

namespace retort {

class Folding;
class GradualHighlighter;
class Gutter;

/// Edits code without changing a byte of it. Hidden characters are spelled out, and long lines wrap.
class CodeEditor : public QPlainTextEdit {
    Q_OBJECT

public:
    explicit CodeEditor(QWidget* parent = nullptr);

    QString code() const;
    void setCode(const QString& code);
    /// Like setCode, but it can be undone.
    void replaceCode(const QString& code);
    void setLanguage(const QString& tag);
    const QString& language() const { return m_language; }

    /// Comments the selected lines out, or in again if all are comments.
    void toggleComment();
    /// Whether the cursor is in a string or a comment, as far as its line tells.
    LineState stateAtCursor() const;

    void setMarks(const QList<LineMark>& marks) { m_marks->set(marks); }
    QList<LineMark> marksOn(int line) const { return m_marks->on(line); }
    /// Both count from 1; column 0 is the start of the line's code.
    void goTo(int line, int column);

    /// Each with the height at which it starts.
    QList<std::pair<QTextBlock, int>> linesInView() const;

signals:
    /// Unlike textChanged, it is not sent for a change of colours.
    void edited();
    /// The user has left with Esc.
    void escaped();

protected:
    bool viewportEvent(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void showEvent(QShowEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void changeEvent(QEvent* event) override;
    QMimeData* createMimeDataFromSelection() const override;
    void insertFromMimeData(const QMimeData* source) override;

private:
    void placeGutter();
    /// False for a key that needs no special treatment.
    bool edit(const QKeyEvent& press);
    void prepareFor(const QString& text);
    QString commentMark() const;
    void breakLine();
    void shiftLines(bool right);
    bool deleteIndent();

    GradualHighlighter* m_highlighter;
    Folding* m_folding;
    LineMarks* m_marks;
    Gutter* m_gutter;
    BracketPairs m_pairs;
    QString m_language;
    bool m_hasLongLines = false;
    bool m_wasShown = false;
    bool m_isEdited = false;
};

} // namespace retort
