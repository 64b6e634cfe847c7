#pragma once

#include <QTextDocument>
#include <QTextOption>

#include <memory>

// The text of the transcript. None of these documents refers to a file.
namespace retort::documents {

using Document = std::shared_ptr<QTextDocument>;

inline constexpr QLatin1StringView lineScheme("line:");

Document plain(const QString& text, const QColor& colour);
/// The same, but what stands between backticks is set as code.
Document withCodeSpans(const QString& text, const QColor& colour);
/// From the HTML of markdownBlocks, markFigures or simplifyHtml.
Document prose(const QString& html);
/// With hidden characters spelled out. If `earlier` is code in the same language, it is changed and returned, and only
/// the lines from the first difference on are coloured and laid out again.
Document code(const QString& code, const QString& tag, const Document& earlier = {});
/// Lines of console text. Each of `links` that is a whole line, indents aside, leads to lineScheme and that text.
Document console(const QStringList& lines, QTextOption::WrapMode wrap = QTextOption::WrapAtWordBoundaryOrAnywhere,
                 const QStringList& links = {});

/// The style sheet of prose, in the current colours.
QString proseStyle();
QString codeHtml(const QString& code, const QString& tag);

} // namespace retort::documents
