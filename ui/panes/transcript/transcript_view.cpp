#include "ui/panes/transcript/transcript_view.h"

#include "ui/panes/transcript/chat_find_bar.h"
#include "ui/viewers/preview/file_actions.h"

#include <QRegularExpression>
#include <QTextBlock>

namespace retort {
namespace {

constexpr qsizetype charactersAroundMatch = 120;

/// The line in which the found text begins, which in prose may be a part of its paragraph.
QString lineAt(const QTextCursor& found)
{
    const QTextBlock block = found.document()->findBlock(found.selectionStart());
    const QString text = block.text();
    const qsizetype before =
        QStringView(text).first(found.selectionStart() - block.position()).count(QChar::LineSeparator);
    return text.section(QChar::LineSeparator, before, before).trimmed();
}

/// As the search index compares: in any case, and without accents.
QString folded(const QString& text)
{
    return text.normalized(QString::NormalizationForm_D).toCaseFolded().removeIf([](QChar c) { return c.isMark(); });
}

QString outputOf(const Row& row, const ChatLog& log)
{
    const Cell cell = row.kind == Row::Kind::Card ? log.cell(row.entry) : Cell();
    return cell.result ? cell.result->output.out : QString();
}

} // namespace

TranscriptView::TranscriptView(const ChatSession& session, FileActions& files)
    : RowView(session, files, std::make_unique<TranscriptModel>(session, files.pictures(), files.pages())),
      m_chat(session), m_toLatest(new Button(tr("Go to the end"), Look::Plain, this))
{
    setAccessibleName(tr("Chat"));
    viewport()->setAccessibleName(tr("Messages"));
    m_toLatest->setIcon(theme::icon("down"));
    m_toLatest->hide();

    connect(&m_scroll, &TranscriptScroll::arranged, this, &TranscriptView::placeLatestButton);
    const auto revealCurrent = [this, &session] {
        const bool asks = session.sandbox().waitsForUser() || session.runner().isNearDeadline();
        m_scroll.reveal(std::max(session.reviewing(), session.running()), asks);
    };
    connect(&session, &ChatSession::activityChanged, this, revealCurrent, Qt::QueuedConnection);
    connect(&session.sandbox(), &ChatSandbox::questionsChanged, this, revealCurrent);
    connect(&session.runner(), &CodeRunner::deadlineChanged, this, revealCurrent);
    QTimer::singleShot(0, this, revealCurrent);
    connect(m_toLatest, &Button::clicked, &m_scroll, &TranscriptScroll::followEnd);
}

void TranscriptView::placeLatestButton()
{
    m_toLatest->resize(m_toLatest->sizeHint());
    m_toLatest->move((width() - m_toLatest->width()) / 2, height() - m_toLatest->height() - theme::space::medium);
    m_toLatest->setVisible(!m_scroll.followsEnd());
    if (m_findBar && !m_findBar->isHidden())
        m_findBar->setGeometry(0, 0, viewport()->width(), m_findBar->sizeHint().height());
}

bool TranscriptView::showsEndOf(EntryId cell)
{
    m_scroll.arrange();
    return std::ranges::any_of(m_scroll.placed(), [&](const PlacedRow& row) {
        return m_model->rows().at(row.index).entry == cell &&
               m_scroll.rectOf(row.index).bottom() <= viewport()->height();
    });
}

void TranscriptView::placeFindBar(bool shown)
{
    setViewportMargins(0, shown ? m_findBar->sizeHint().height() : 0, 0, 0);
    m_scroll.arrange();
}

void TranscriptView::find()
{
    if (!m_findBar) {
        m_findBar = new ChatFindBar(m_chat, *m_model, this);
        connect(m_findBar, &ChatFindBar::matchChosen, this, &TranscriptView::showFound);
        connect(m_findBar, &ChatFindBar::cleared, this, [this] {
            leaveFound();
            setMarked({});
            m_selection.select({}, {});
        });
        // The match stays selected and unfolded, to be read.
        connect(m_findBar, &ChatFindBar::closed, this, [this] {
            m_unfoldedByFind.clear();
            setMarked({});
            setFocus();
            placeFindBar(false);
        });
    }
    const QString selected = m_selection.isEmpty() || !m_findBar->isHidden() ? QString() : m_selection.text();
    m_findBar->open(selected.contains('\n') ? QString() : selected,
                    m_scroll.placed().isEmpty() ? 0 : m_scroll.placed().last().index);
    placeFindBar(true);
}

bool TranscriptView::stopFinding()
{
    if (!m_findBar || m_findBar->isHidden())
        return false;
    m_findBar->dismiss();
    return true;
}

void TranscriptView::leaveFound()
{
    model().setExcerpt({});
    const QString key = std::exchange(m_unfoldedByFind, {});
    const QList<Row>& rows = m_model->rows();
    const auto row = std::ranges::find_if(rows, [&](const Row& each) { return each.expanded && each.key() == key; });
    if (row != rows.end())
        m_model->toggle(row - rows.begin());
}

bool TranscriptView::selectFound(const ChatMatch& match, const QString& words, bool anyLine)
{
    const QList<RowLayout::Text> texts = m_model->layout(match.row).texts;
    int before = anyLine ? match.inRow : match.inSameLines;
    for (qsizetype part = 0; part < texts.size(); ++part) {
        const QTextDocument& document = *texts[part].document;
        for (QTextCursor found = document.find(words); !found.isNull(); found = document.find(words, found)) {
            if ((anyLine || lineAt(found) == match.line) && before-- == 0) {
                m_selection.reveal({match.row, part, found.selectionStart()}, {match.row, part, found.selectionEnd()});
                return true;
            }
        }
    }
    return false;
}

void TranscriptView::showFound(const ChatMatch& match, const QString& words)
{
    leaveFound();
    setMarked(words);
    if (match.part == ChatMatch::Part::Name) {
        m_selection.select({}, {});
        return m_scroll.showRow(match.row);
    }
    if (selectFound(match, words, false))
        return;
    const Row row = m_model->rows().at(match.row);
    if (!row.expanded) {
        m_unfoldedByFind = row.key();
        m_model->toggle(match.row);
    }
    // Formulas and figures can make a line of prose read otherwise than its source.
    if (selectFound(match, words, false) || (row.kind != Row::Kind::Card && selectFound(match, words, true)))
        return;
    leaveFound();
    const qsizetype start = std::max<qsizetype>(match.column - charactersAroundMatch, 0);
    const QString text = match.line.mid(start, match.column - start + words.size() + charactersAroundMatch);
    const bool isOutput = match.part == ChatMatch::Part::Output;
    model().setExcerpt(
        {row.key(), text,
         isOutput ? std::optional<ChatAction>(action::ShowOutputLine{row.entry, match.line}) : std::nullopt});
    const qsizetype part = m_model->layout(match.row).texts.size() - 1;
    const int column = int(match.column - start);
    m_selection.reveal({match.row, part, column}, {match.row, part, column + int(words.size())});
}

void TranscriptView::showMatch(const QString& words)
{
    if (m_chat.isLoading()) {
        connect(&m_chat, &ChatSession::loaded, this, [this, words] { showMatch(words); }, Qt::QueuedConnection);
        return;
    }
    static const QRegularExpression gaps(R"([^\w]+|_)", QRegularExpression::UseUnicodePropertiesOption);
    const QStringList wanted = folded(words).split(gaps, Qt::SkipEmptyParts);
    const auto hits = [&](const QString& text) {
        return std::ranges::count_if(wanted,
                                     [whole = folded(text)](const QString& word) { return whole.contains(word); });
    };
    qsizetype best = 0;
    qsizetype mostHits = 0;
    for (qsizetype row = m_model->rows().size() - 1; row >= 0 && mostHits < wanted.size(); --row) {
        const qsizetype found = hits(m_model->textOf(row) + '\n' + outputOf(m_model->rows().at(row), m_chat.log()));
        if (found > mostHits)
            std::tie(best, mostHits) = std::pair(row, found);
    }
    if (mostHits == 0)
        return;
    m_scroll.showRow(best);
    const QString first = words.split(gaps, Qt::SkipEmptyParts).value(0);
    if (m_selection.findWord(best, first))
        return;
    if (!m_model->rows().at(best).expanded && hits(m_model->textOf(best)) > 0) {
        m_model->toggle(best);
        m_scroll.showRow(best);
        if (m_selection.findWord(best, first))
            return;
    }
    m_selection.selectRow(best);
    // A card shows only the ends of a long output.
    if (hits(outputOf(m_model->rows().at(best), m_chat.log())) > 0)
        emit requested(action::ShowOutput{m_model->rows().at(best).entry});
}

} // namespace retort
