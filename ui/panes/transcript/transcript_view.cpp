#include "ui/panes/transcript/transcript_view.h"

#include "ui/viewers/preview/file_actions.h"

#include <QRegularExpression>

namespace retort {
namespace {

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
      m_chat(session), m_toLatest(new Button(tr("Latest"), Look::Plain, this))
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
