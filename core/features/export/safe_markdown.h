#pragma once

#include <QString>

namespace retort {

/// Plain text as one line of Markdown that reads the same.
QString markdownEscaped(const QString& text);

/// Written anew, so that it cannot reach beyond itself or load anything: HTML becomes text, an image becomes a link,
/// only web links stay links, every fence is closed, and headings begin at the third level. LaTeX stays whole.
QString safeMarkdown(const QString& markdown);

} // namespace retort
