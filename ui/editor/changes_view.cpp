#include "ui/editor/changes_view.h"

#include "core/base/text.h"
#include "ui/theme/theme.h"

#include <dtl/dtl.hpp>

namespace retort {
namespace {

std::vector<QString> linesOf(const QString& code)
{
    const QStringList lines = revealHidden(code).split('\n');
    return {lines.begin(), lines.end()};
}

// Translucent, so that it suits both schemes.
QTextCharFormat tinted(theme::Tone tone)
{
    QColor tint = theme::colours()[tone].text;
    tint.setAlpha(45);
    QTextCharFormat format;
    format.setBackground(tint);
    return format;
}

} // namespace

ChangesView::ChangesView()
{
    setReadOnly(true);
    setWordWrapMode(QTextOption::WrapAnywhere);
    setFrameShape(NoFrame);
    setFont(theme::codeFont());
    document()->setDocumentMargin(theme::space::large);
    setAccessibleName(tr("Changes"));
    setPlaceholderText(tr("Your edits to the model's code appear here."));
}

void ChangesView::compare(const QString& proposed, const QString& edited)
{
    clear();
    if (proposed == edited)
        return;
    dtl::Diff<QString> difference(linesOf(proposed), linesOf(edited));
    difference.compose();
    QTextCursor cursor(document());
    cursor.beginEditBlock();
    QTextBlockFormat leftToRight;
    leftToRight.setLayoutDirection(Qt::LeftToRight);
    cursor.setBlockFormat(leftToRight);
    for (const auto& [line, change] : difference.getSes().getSequence()) {
        if (change.type == dtl::SES_ADD)
            cursor.insertText("+ " + line + '\n', tinted(theme::Tone::Good));
        else if (change.type == dtl::SES_DELETE)
            cursor.insertText("− " + line + '\n', tinted(theme::Tone::Bad));
        else
            cursor.insertText("  " + line + '\n', QTextCharFormat());
    }
    cursor.endEditBlock();
    moveCursor(QTextCursor::Start);
}

} // namespace retort
