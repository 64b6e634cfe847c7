#pragma once

#include <QColor>
#include <QList>

#include <KSyntaxHighlighting/Definition>
#include <KSyntaxHighlighting/Theme>

namespace retort::syntax {

inline constexpr qsizetype longestHighlightedLine = 2000;

/// By language id, fence tag or file ending; invalid when unknown.
KSyntaxHighlighting::Definition definitionFor(const QString& tag);
KSyntaxHighlighting::Theme currentTheme();

struct Span {
    QString text;
    QColor colour; ///< Invalid for plain text.
};

/// Pieces that together are exactly the code.
QList<Span> highlight(const QString& code, const QString& tag);

/// As people write it: "Python" for python.
QString languageName(const QString& tag);

} // namespace retort::syntax
