#include "ui/panes/editor/notebook_cell.h"

#include "core/chat/markdown.h"
#include "core/session/chat_session.h"
#include "ui/kit/button.h"
#include "ui/kit/parts.h"
#include "ui/kit/theme.h"
#include "ui/viewers/code/code_editor.h"
#include "ui/viewers/preview/links.h"
#include "ui/viewers/preview/page_view.h"

#include <QAbstractTextDocumentLayout>
#include <QBoxLayout>
#include <QTextBlock>

namespace retort {
namespace {

/// A taller cell scrolls by itself.
constexpr int tallestCell = 4000;

} // namespace

NotebookCell::NotebookCell(const CodeCell& content, int number, FormulaCache& formulas) : m_content(content)
{
    if (content.language.isEmpty()) {
        auto* page = new PageView;
        page->setAccessibleName(tr("Text cell"));
        page->setFocusPolicy(Qt::ClickFocus);
        page->setMarkdown(content.code, formulas);
        page->document()->setDocumentMargin(theme::space::medium);
        connect(page, &PageView::anchorClicked, this, [this](const QUrl& address) {
            if (linkedPath(address.toString()).isEmpty())
                offerWebLink(this, address.toString(QUrl::FullyEncoded));
        });
        connect(page->document()->documentLayout(), &QAbstractTextDocumentLayout::documentSizeChanged, this,
                &NotebookCell::fitHeight, Qt::QueuedConnection);
        setLayout(row({m_view = page}, theme::space::medium));
    } else {
        m_view = m_editor = new CodeEditor;
        m_editor->setAccessibleName(tr("Cell %1").arg(number));
        m_editor->setLanguage(content.language);
        m_editor->setCode(content.code);
        m_editor->setFrameShape(QFrame::StyledPanel);
        Button* run = iconButton("run", tr("Run cell %1").arg(number));
        run->setFocusPolicy(Qt::NoFocus);
        m_state = plainLabel();
        m_state->setForegroundRole(QPalette::WindowText);
        m_state->setAlignment(Qt::AlignCenter);
        m_state->setFixedWidth(theme::scaled(14));
        QBoxLayout* parts = row({run, m_editor, m_state}, theme::space::small);
        parts->setSpacing(theme::space::small);
        parts->setAlignment(run, Qt::AlignTop);
        setLayout(parts);
        connect(run, &Button::clicked, this, &NotebookCell::runClicked);
        connect(m_editor, &CodeEditor::textChanged, this, &NotebookCell::fitHeight);
        connect(m_editor->document()->documentLayout(), &QAbstractTextDocumentLayout::documentSizeChanged, this,
                &NotebookCell::fitHeight, Qt::QueuedConnection);
    }
    m_view->setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_view->viewport()->installEventFilter(this);
    fitHeight();
}

CodeCell NotebookCell::content() const
{
    return m_editor ? CodeCell{m_content.language, m_editor->code()} : m_content;
}

bool NotebookCell::eventFilter(QObject*, QEvent* event)
{
    if (event->type() == QEvent::Resize)
        QMetaObject::invokeMethod(this, &NotebookCell::fitHeight, Qt::QueuedConnection);
    return false;
}

void NotebookCell::fitHeight()
{
    qreal height = 0;
    if (m_editor) {
        const QTextDocument& text = *m_editor->document();
        height = text.documentMargin() + 2;
        for (QTextBlock line = text.firstBlock(); line.isValid() && height <= tallestCell; line = line.next())
            height += text.documentLayout()->blockBoundingRect(line).height();
    } else {
        height = static_cast<PageView*>(m_view)->document()->size().height();
    }
    m_view->setVerticalScrollBarPolicy(height > tallestCell ? Qt::ScrollBarAlwaysOn : Qt::ScrollBarAlwaysOff);
    m_view->setFixedHeight(std::min(qCeil(height), tallestCell) + 2 * m_view->frameWidth());
}

const CellMarks& NotebookCell::showState(const ChatSession& session, const Cell& run, bool isQueued,
                                         const ErrorPlace& followed)
{
    const bool waits = isQueued || (run && !run.result);
    const bool succeeded = run.result && run.result->output.status == RunStatus::Ok;
    const theme::Tone tone = waits ? theme::Tone::Accent : succeeded ? theme::Tone::Good : theme::Tone::Bad;
    m_state->setText(waits ? "…" : !run ? "" : succeeded ? "✓" : "✕");
    m_state->setToolTip(waits       ? tr("Running, or waiting its turn")
                        : !run      ? QString()
                        : succeeded ? tr("This code has run")
                                    : tr("This code did not succeed"));
    m_state->setAccessibleName(m_state->toolTip());
    QPalette colours = m_state->palette();
    colours.setColor(QPalette::WindowText, theme::colours()[tone].text);
    m_state->setPalette(colours);

    const QString code = m_editor->code();
    const QString source = QString("%1 %2 %3 ").arg(run.id).arg(run.result != nullptr).arg(followed.cell) + code;
    if (std::exchange(m_marked, source) != source) {
        m_marks = marksFor(session, m_content.language, code, run, followed);
        m_editor->setMarks(m_marks.lines);
    }
    return m_marks;
}

} // namespace retort
