#include "ui/viewers/code/gradual_highlighter.h"

#include "ui/kit/syntax.h"

#include <QElapsedTimer>
#include <QTextBlock>
#include <QTextDocument>

#include <ranges>

namespace retort {
namespace {

constexpr std::chrono::milliseconds longestColouring{5};

// Qt goes on to the next line for as long as a line's state changes, and a new line has neither of these. So the
// coloured lines are always the first ones.
enum LineColouring { PutOff, Coloured };

} // namespace

GradualHighlighter::GradualHighlighter(QTextDocument* document) : SyntaxHighlighter(document)
{
    m_nextTurn.setSingleShot(true);
    connect(&m_nextTurn, &QTimer::timeout, this, &GradualHighlighter::resume);
}

void GradualHighlighter::setLanguage(const QString& tag)
{
    if (tag.isEmpty() && !definition().isValid())
        return;
    const bool recolours = theme().isValid() && theme().name() != syntax::currentTheme().name();
    setTheme(syntax::currentTheme());
    setDefinition(syntax::definitionFor(tag));
    if (recolours)
        rehighlight();
}

void GradualHighlighter::highlightBlock(const QString& text)
{
    if (!definition().isValid())
        return;
    if (!m_nextTurn.isActive())
        m_nextTurn.start(0);
    const bool waits = m_spent > longestColouring || previousBlockState() == PutOff;
    setCurrentBlockState(waits ? PutOff : Coloured);
    if (waits) {
        // With its former state, each line would queue the next one as well when its turn comes.
        return setCurrentBlockUserData(nullptr);
    }
    QElapsedTimer clock;
    clock.start();
    SyntaxHighlighter::highlightBlock(text);
    m_spent += clock.durationElapsed();
}

void GradualHighlighter::resume()
{
    m_spent = {};
    const auto isDone = [this](int line) { return document()->findBlockByNumber(line).userState() != PutOff; };
    const auto lines = std::views::iota(0, document()->blockCount());
    if (const auto first = std::ranges::partition_point(lines, isDone); first != lines.end())
        rehighlightBlock(document()->findBlockByNumber(*first));
}

} // namespace retort
