#pragma once

#include <QStringList>

#include <functional>

namespace retort {

/// A piece of LaTeX in Markdown.
struct Formula {
    qsizetype start = 0; ///< In the text that was searched.
    qsizetype length = 0;
    QString source;         ///< With its delimiters, and without the marks of a quote that it stands in.
    QString tex;            ///< Without either.
    bool isDisplay = false; ///< It stands on a line of its own.

    /// Also takes LaTeX with no delimiters, as a display.
    static Formula from(const QString& source);
};

/// What stands between $…$, $$…$$, \(…\) or \[…\], and environments such as `equation`. Code, addresses and prices are
/// not formulas. The text has Unix line ends.
QList<Formula> formulasIn(const QString& markdown);

/// A character that the text lacks, or none.
QString unusedMark(const QString& text);

/// Markdown would take a formula's backslashes, stars and bars for its own, so each is a number while it is parsed.
class HiddenFormulas {
public:
    explicit HiddenFormulas(const QString& markdown);

    const QString& text() const { return m_text; }

    QString asSource(const QString& parsed) const;
    QString asHtml(const QString& parsed) const;
    /// With what `write` makes of each formula's source.
    QString restored(const QString& parsed, const std::function<QString(const QString&)>& write) const;

private:
    QString m_mark;
    QString m_text;
    QStringList m_sources;
};

/// How a formula stands in the HTML of markdownBlocks: as code that shows its source.
QString formulaHtml(const QString& source);
/// Puts other HTML in the place of each of those.
QString replaceFormulas(const QString& html, const std::function<QString(const Formula&)>& render);

} // namespace retort
