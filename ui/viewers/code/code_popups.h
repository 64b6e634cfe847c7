#pragma once

#include "core/runtime/services/assist/code_assist.h"

#include <QPointer>

class QLabel;
class QPlainTextEdit;
class QTreeWidget;

namespace retort {

/// What floats beside an editor's cursor: completions or help below it, and a line about the call above it. They lie
/// inside the window and never take the focus, so every key and shortcut still reaches the editor.
class CodePopups : public QObject {
    Q_OBJECT

public:
    ~CodePopups() override;

    /// `start` is where in the editor the text to be completed begins.
    void showMatches(QPlainTextEdit& editor, int start, const QList<Completion>& matches);
    void showSignature(QPlainTextEdit& editor, const Signature& signature);
    /// In the signature's place.
    void showRemark(QPlainTextEdit& editor, const QString& text);
    void showHelp(QPlainTextEdit& editor, const CodeHelp& help);

    bool showsMatches() const;
    bool showsLine() const;
    bool showsHelp() const;
    void hideMatches();
    void hideLine();
    void hideHelp();

    QString chosenMatch() const;
    /// Moves through the matches, or scrolls the help.
    void move(int rows);

signals:
    void matchClicked();

private:
    void showLine(QPlainTextEdit& editor, const QString& html);

    QPointer<QTreeWidget> m_matches;
    QPointer<QLabel> m_line;
    QPointer<QPlainTextEdit> m_help;
};

} // namespace retort
