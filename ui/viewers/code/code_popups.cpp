#include "ui/viewers/code/code_popups.h"

#include "core/base/text.h"
#include "ui/kit/theme.h"

#include <QAccessible>
#include <QHeaderView>
#include <QLabel>
#include <QPlainTextEdit>
#include <QScrollBar>
#include <QTreeWidget>

namespace retort {
namespace {

constexpr int matchesInView = 9;
constexpr qsizetype mostMatchesListed = 300;
constexpr qsizetype longestSignature = 150;

template <typename Widget>
Widget* makePopup(const QPlainTextEdit& editor, const QString& name)
{
    auto* popup = new Widget(editor.window());
    popup->setAccessibleName(name);
    popup->setFocusPolicy(Qt::NoFocus);
    // Or a click would go on to a parent that takes the focus.
    popup->setAttribute(Qt::WA_NoMousePropagation);
    popup->setFrameStyle(QFrame::StyledPanel | QFrame::Sunken);
    popup->setAutoFillBackground(true);
    return popup;
}

/// Beside the line of that position: on the side that is asked for if there is room, and always inside the window.
void placePopup(QWidget& popup, const QPlainTextEdit& editor, int position, QSize size, bool above)
{
    QPalette colours = editor.palette();
    for (const QPalette::ColorRole role : {QPalette::Base, QPalette::Window})
        colours.setColor(role, theme::colours().panel);
    popup.setPalette(colours);

    QTextCursor cursor = editor.textCursor();
    cursor.setPosition(position);
    const QWidget& window = *editor.window();
    const QRect line = editor.cursorRect(cursor).translated(editor.viewport()->mapTo(&window, QPoint()));
    size = size.boundedTo(window.size());
    const int over = line.top() - size.height() - 2;
    const int under = line.bottom() + 3;
    const bool goesAbove = over >= 0 && (above || under + size.height() > window.height());
    popup.setGeometry({{std::clamp(line.left() - theme::space::medium, 0, window.width() - size.width()),
                        goesAbove ? over : std::min(under, window.height() - size.height())},
                       size});
    popup.raise();
    popup.show();
}

void announce(QWidget& widget, const QString& text)
{
    if (!QAccessible::isActive())
        return;
    QAccessibleAnnouncementEvent announcement(&widget, text);
    QAccessible::updateAccessibility(&announcement);
}

/// The active parameter stays in view however many there are.
QString signatureHtml(const Signature& signature)
{
    const QStringList& all = signature.parameters;
    qsizetype first = 0;
    while (first < signature.active &&
           all.mid(first, signature.active - first + 1).join(", ").size() > longestSignature)
        ++first;
    QStringList shown(first > 0 ? 1 : 0, "…");
    qsizetype length = 0;
    for (qsizetype index = first; index < all.size(); ++index) {
        if (length += all[index].size() + 2; length > longestSignature && index > signature.active) {
            shown << "…";
            break;
        }
        const QString text = all[index].toHtmlEscaped();
        shown << (index == signature.active
                      ? QString("<b style='color:%1'>%2</b>").arg(theme::colours().accent().name(), text)
                      : text);
    }
    return signature.name.toHtmlEscaped() + '(' + shown.join(", ") + ')';
}

} // namespace

CodePopups::~CodePopups()
{
    delete m_matches;
    delete m_line;
    delete m_help;
}

void CodePopups::showMatches(QPlainTextEdit& editor, int start, const QList<Completion>& matches)
{
    if (!m_matches) {
        m_matches = makePopup<QTreeWidget>(editor, tr("Completions"));
        m_matches->setColumnCount(2);
        m_matches->setHeaderHidden(true);
        m_matches->setRootIsDecorated(false);
        m_matches->setUniformRowHeights(true);
        m_matches->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
        m_matches->header()->setStretchLastSection(false);
        m_matches->header()->setSectionResizeMode(0, QHeaderView::Stretch);
        connect(m_matches, &QTreeWidget::itemClicked, this, &CodePopups::matchClicked, Qt::QueuedConnection);
    }
    m_matches->setFont(editor.font());
    m_matches->clear();
    QList<QTreeWidgetItem*> items;
    qsizetype longestText = 0;
    qsizetype longestKind = 0;
    for (const Completion& match : matches.mid(0, mostMatchesListed)) {
        items << new QTreeWidgetItem({revealHidden(match.text), match.kind});
        items.last()->setForeground(1, theme::colours().muted());
        items.last()->setTextAlignment(1, Qt::AlignRight | Qt::AlignVCenter);
        longestText = std::max(longestText, match.text.size());
        longestKind = std::max(longestKind, match.kind.size());
    }
    m_matches->addTopLevelItems(items);
    m_matches->setCurrentItem(items.first());
    const int letter = editor.fontMetrics().horizontalAdvance('m');
    m_matches->setColumnWidth(1, letter * int(longestKind + 3));
    const int rows = std::min(int(items.size()), matchesInView);
    placePopup(*m_matches, editor, start,
               {letter * int(std::clamp<qsizetype>(longestText, 14, 50) + longestKind + 9),
                rows * m_matches->sizeHintForRow(0) + 2 * m_matches->frameWidth()},
               false);
    announce(editor, chosenMatch());
}

void CodePopups::showSignature(QPlainTextEdit& editor, const Signature& signature)
{
    showLine(editor, signatureHtml(signature));
}

void CodePopups::showRemark(QPlainTextEdit& editor, const QString& text)
{
    showLine(editor, text.toHtmlEscaped());
    announce(editor, text);
}

void CodePopups::showLine(QPlainTextEdit& editor, const QString& html)
{
    if (!m_line) {
        m_line = makePopup<QLabel>(editor, {});
        m_line->setTextFormat(Qt::RichText);
        m_line->setMargin(theme::space::small);
        m_line->setAttribute(Qt::WA_TransparentForMouseEvents);
    }
    m_line->setFont(editor.font());
    m_line->setWordWrap(false);
    m_line->setText(html);
    const int width = std::min(m_line->sizeHint().width() + 2, theme::scaled(560));
    m_line->setWordWrap(true);
    placePopup(*m_line, editor, editor.textCursor().position(), {width, m_line->heightForWidth(width)}, true);
}

void CodePopups::showHelp(QPlainTextEdit& editor, const CodeHelp& help)
{
    if (!m_help) {
        m_help = makePopup<QPlainTextEdit>(editor, tr("Help"));
        m_help->setReadOnly(true);
        m_help->document()->setDocumentMargin(theme::space::medium);
    }
    m_help->setFont(editor.font());
    m_help->setPlainText((help.title + "\n\n" + help.text).trimmed());
    QTextCursor title(m_help->document());
    title.select(QTextCursor::BlockUnderCursor);
    QTextCharFormat bold;
    bold.setFontWeight(QFont::Bold);
    title.mergeCharFormat(bold);
    const QFontMetrics metrics = editor.fontMetrics();
    const int lines = std::min(m_help->blockCount() + int(help.text.size()) / 160 + 1, 20);
    placePopup(*m_help, editor, editor.textCursor().position(),
               {metrics.horizontalAdvance('m') * 84, lines * metrics.lineSpacing() + 2 * theme::space::medium}, false);
    announce(editor, m_help->toPlainText().left(2000));
}

bool CodePopups::showsMatches() const
{
    return m_matches && m_matches->isVisible();
}

bool CodePopups::showsLine() const
{
    return m_line && m_line->isVisible();
}

bool CodePopups::showsHelp() const
{
    return m_help && m_help->isVisible();
}

void CodePopups::hideMatches()
{
    if (m_matches)
        m_matches->hide();
}

void CodePopups::hideLine()
{
    if (m_line)
        m_line->hide();
}

void CodePopups::hideHelp()
{
    if (m_help)
        m_help->hide();
}

QString CodePopups::chosenMatch() const
{
    return m_matches && m_matches->currentItem() ? m_matches->currentItem()->text(0) : QString();
}

void CodePopups::move(int rows)
{
    if (showsHelp())
        return m_help->verticalScrollBar()->setValue(m_help->verticalScrollBar()->value() + rows);
    const int row = std::clamp(m_matches->currentIndex().row() + rows, 0, m_matches->topLevelItemCount() - 1);
    m_matches->setCurrentItem(m_matches->topLevelItem(row));
    announce(*m_matches, chosenMatch());
}

} // namespace retort
