#include "ui/viewers/preview/page_view.h"

#include "core/chat/markdown.h"
#include "core/features/hand_over/formulas.h"
#include "ui/kit/parts.h"
#include "ui/kit/theme.h"
#include "ui/viewers/documents.h"
#include "ui/viewers/preview/links.h"
#include "ui/viewers/typeset_html.h"

#include <QHelpEvent>
#include <QMimeData>
#include <QScrollBar>
#include <QTextDocumentFragment>
#include <QToolTip>

namespace retort {

PageView::PageView()
{
    setFrameShape(NoFrame);
    setOpenLinks(false);
    setAccessibleName(tr("Formatted contents"));
    document()->setDocumentMargin(theme::space::large);
    document()->setIndentWidth(24);
}

void PageView::setPage(const SimpleHtml& page)
{
    m_page = page;
    document()->setDefaultStyleSheet(
        documents::proseStyle() +
        "p, ul, ol, pre, table, blockquote { margin-bottom: 8px; } img { max-width: 100%; }"
        "h1, h2, h3, h4 { margin-top: 10px; margin-bottom: 6px; }" +
        QString("table { border-collapse: collapse; } th, td { padding: 5px 10px; border: 1px solid %1; }"
                "th { background-color: %2; }")
            .arg(theme::colours().border.name(), theme::colours().code.name()));
    m_shown.clear();
    m_formulas ? showWithFormulas() : setHtml(page.html);
}

void PageView::setMarkdown(const QString& markdown, FormulaCache& formulas)
{
    m_formulas = &formulas;
    connect(&formulas, &FormulaCache::drawn, this, &PageView::showWithFormulas, Qt::UniqueConnection);
    setPage({markdownPage(markdown, [](const Fence& fence) { return documents::codeHtml(fence.code, fence.tag); })});
}

void PageView::showWithFormulas()
{
    const TypesetHtml typeset(m_page.html, *m_formulas);
    if (std::exchange(m_shown, typeset.key()) == typeset.key())
        return;
    const int place = verticalScrollBar()->value();
    setHtml(typeset.html());
    typeset.placeIn(*document());
    verticalScrollBar()->setValue(place);
}

// Given nothing for a picture, Qt would open its name as a file.
QVariant PageView::loadResource(int, const QUrl& name)
{
    QImage blank(1, 1, QImage::Format_ARGB32);
    blank.fill(Qt::transparent);
    return name.scheme() == "picture" ? m_page.pictures.value(name.path().toInt(), blank) : blank;
}

void PageView::changeEvent(QEvent* event)
{
    QTextBrowser::changeEvent(event);
    if (event->type() == QEvent::PaletteChange && !m_page.html.isEmpty())
        setPage(m_page);
}

bool PageView::viewportEvent(QEvent* event)
{
    if (event->type() != QEvent::ToolTip)
        return QTextBrowser::viewportEvent(event);
    const auto* help = static_cast<QHelpEvent*>(event);
    QToolTip::showText(help->globalPos(), plainTip(readableLink(anchorAt(help->pos()))), this);
    return true;
}

QMimeData* PageView::createMimeDataFromSelection() const
{
    QTextDocument copy;
    QTextCursor(&copy).insertFragment(textCursor().selection());
    const QString formula(QChar::ObjectReplacementCharacter);
    for (QTextCursor found = copy.find(formula); !found.isNull(); found = copy.find(formula, found))
        found.insertText(formulaSource(found.charFormat()), QTextCharFormat());
    const QString text = m_formulas ? copy.toPlainText() : textCursor().selection().toPlainText();
    auto* selection = new QMimeData;
    selection->setText(m_page.html.contains("<table") ? withoutFormulas(text) : text);
    return selection;
}

} // namespace retort
