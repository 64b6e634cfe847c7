#pragma once

#include <QList>
#include <QString>

#include <functional>

namespace retort {

struct Fence {
    QString tag; ///< The first word after the opening marks.
    QString code;
    int firstLine = 0; ///< Of the opening marks, from 1.
    int lastLine = 0;
    bool closed = false;
};

/// Every fenced block, also inside lists and quotes. The text has Unix line ends.
QList<Fence> fencesIn(const QString& markdown);

/// The first and last line, from 1, of every block of code, fenced or indented.
QList<std::pair<int, int>> codeLinesIn(const QString& markdown);

/// One top-level block of a message: code, or HTML that refers to nothing but the addresses of linkAddress.
struct MarkdownBlock {
    QString html;
    std::optional<Fence> code;
    QList<Fence> nestedCode; ///< Inside its lists and quotes.
    QStringList images;      ///< The paths of the files that it embeds as pictures.
};

/// Gives the HTML for code inside a list or a quote.
using CodeRenderer = std::function<QString(const Fence&)>;

/// HTML in the source stays text, an image becomes a link, and a formula is as formulaHtml writes it.
QList<MarkdownBlock> markdownBlocks(const QString& markdown, const CodeRenderer& renderCode);

/// The same for a whole file, whose headings keep their sizes and whose paragraphs are filled.
QString markdownPage(const QString& markdown, const CodeRenderer& renderCode);

/// What a link may lead to: a web address, or a path under the scheme "workspace", which no browser follows.
/// Empty for any other target.
QString linkAddress(const QString& target);
/// The decoded path of such an address, which may be absolute; empty for a web address.
QString linkedPath(const QString& address);

} // namespace retort
