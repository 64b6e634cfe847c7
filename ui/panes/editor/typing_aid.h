#pragma once

#include "ui/panes/editor/sql_words.h"
#include "ui/viewers/code/bracket_pairs.h"
#include "ui/viewers/code/code_popups.h"

class QKeyEvent;

namespace retort {

class ChatSession;
class CodeEditor;

/// Completion, signatures and help for the editors of one chat. It never waits: an answer is shown when it comes, if
/// the code still fits it.
class TypingAid : public QObject {
    Q_OBJECT

public:
    explicit TypingAid(ChatSession& session);

    void serve(CodeEditor& editor);
    /// A single match is inserted at once.
    void complete(CodeEditor& editor);
    void showHelp(CodeEditor& editor);
    void dismiss();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    /// What the last question brought.
    struct Offer {
        QString before; ///< The code up to the cursor at that time.
        Completions found;
    };

    bool takeKey(const QKeyEvent& press);
    bool takeKeyInPopup(const QKeyEvent& press);
    void followCursor();
    bool invitesCompletion(const CodePlace& place) const;
    void askForMatches();
    void onMatches(const CodePlace& asked, const LineState& state, Completions found);
    /// Those of the offer that fit what has been typed since; nothing if the code has changed in another way.
    std::optional<QList<Completion>> fittingMatches() const;
    void showMatches();
    void insert(const QString& match);
    void askForSignature();
    void tellOfNothing(const QString& text);
    CodePlace place() const;
    /// Null while there is no sandbox.
    CodeAssist* worker() const;

    ChatSession& m_session;
    SqlWords m_sqlWords;
    QPointer<CodeEditor> m_editor;
    CodePopups m_popups;
    std::optional<Offer> m_offer;
    Latest m_completing;
    Latest m_describing;
    QTimer m_moved;
    QString m_typed;         ///< By the key that was pressed last.
    bool m_isWanted = false; ///< The user asked for the matches or moved through them, so Enter takes one.
    std::function<void()> m_onceStarted;
};

} // namespace retort
