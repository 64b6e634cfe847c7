#pragma once

#include <QTimer>

#include <KSyntaxHighlighting/SyntaxHighlighter>

namespace retort {

/// Colours a document from its top, a few milliseconds at a time, so that long code never stalls the window.
class GradualHighlighter : public KSyntaxHighlighting::SyntaxHighlighter {
public:
    explicit GradualHighlighter(QTextDocument* document);

    /// In the current theme. An empty tag takes the colours away.
    void setLanguage(const QString& tag);

protected:
    void highlightBlock(const QString& text) override;

private:
    void resume();

    QTimer m_nextTurn;
    std::chrono::nanoseconds m_spent{}; ///< In this turn of the event loop.
};

} // namespace retort
