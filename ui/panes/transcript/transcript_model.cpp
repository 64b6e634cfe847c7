#include "ui/panes/transcript/transcript_model.h"

#include "core/session/edit_review.h"
#include "ui/kit/syntax.h"
#include "ui/panes/transcript/figure_tracer.h"
#include "ui/panes/transcript/message_rows.h"

namespace retort {
namespace {

constexpr int streamPauseMs = 40;

} // namespace

TranscriptModel::TranscriptModel(const ChatSession& session, PictureCache& pictures, PageCache& pages)
    : RowModel(session, pictures, pages), m_tracer(new FigureTracer(session, this))
{
    makeRows();

    m_streamPause.setSingleShot(true);
    m_streamPause.setInterval(streamPauseMs);
    const auto streamed = [this] {
        if (!m_streamPause.isActive())
            m_streamPause.start();
    };
    connect(&session.responder(), &Responder::progressed, this, streamed);
    connect(&session.sandbox(), &ChatSandbox::consoleChanged, this, streamed);
    connect(&session.runner(), &CodeRunner::deadlineChanged, this, streamed);
    connect(&session.sandbox(), &ChatSandbox::progressed, this, streamed);
    connect(&session.sandbox(), &ChatSandbox::questionsChanged, this, streamed);
    connect(&session.sandbox(), &ChatSandbox::promptChanged, this, streamed);
    connect(&m_streamPause, &QTimer::timeout, this,
            [this] { refresh([this](const Row& row, const RowLayout&) { return row.entry == m_session.running(); }); });
    connect(&session, &ChatSession::entryAppended, this, &TranscriptModel::onEntry);
    connect(&session, &ChatSession::loaded, this, &TranscriptModel::onLoaded);
    connect(&session, &ChatSession::activityChanged, this, &TranscriptModel::refreshAll);
    connect(&session.edits(), &EditReview::compared, this, &TranscriptModel::refreshAll);
    connect(m_tracer, &FigureTracer::traced, this, [this](EntryId reply) {
        refresh([reply](const Row& row, const RowLayout&) { return row.entry == reply; });
    });
    connect(
        &session, &ChatSession::entryAppended, this,
        [this] { QTimer::singleShot(streamPauseMs, this, syntax::prepare); }, Qt::SingleShotConnection);
    connect(&session, &ChatSession::infoChanged, this, [this] {
        refresh([this](const Row& row, const RowLayout&) { return row.entry == m_session.reviewing(); });
    });
}

void TranscriptModel::makeRows()
{
    m_rows = {Row()};
    for (const Entry& entry : m_session.log().entries())
        addRows(m_rows, entry);
}

void TranscriptModel::onLoaded()
{
    const QList<Row> latest = m_rows;
    makeRows();
    const qsizetype older = std::ranges::find(m_rows, latest.first().entry, &Row::entry) - m_rows.begin();
    std::map<qsizetype, Cached> layouts;
    for (qsizetype row = 0; row < std::min(latest.size(), m_rows.size() - older); ++row) {
        Row& same = m_rows[row + older];
        same.expanded = latest[row].expanded;
        same.height = latest[row].height;
        if (const auto cached = m_layouts.find(row); cached != m_layouts.end())
            layouts[row + older] = {std::move(cached->second.layout), true};
    }
    m_layouts = std::move(layouts);
    emit rowsPrepended(older);
}

void TranscriptModel::onEntry(EntryId id)
{
    const qsizetype firstChanged = addRows(m_rows, *m_session.log().entry(id));
    for (auto& [row, cached] : m_layouts)
        cached.stale = cached.stale || row >= firstChanged;
    emit changed();
}

void TranscriptModel::layOut(RowCanvas& canvas, const Row& row)
{
    canvas.inset(std::max(theme::space::page, (canvas.width() - theme::scaled(theme::widestColumn)) / 2));
    canvas.y = theme::space::large;
    if (row.kind == Row::Kind::Card)
        layOutCard(canvas, row, m_sources, m_review);
    else
        layOutMessage(canvas, row, m_sources, *m_tracer);
    if (row.key() == m_excerpt.rowKey)
        addExcerpt(canvas);
    const bool empty = canvas.y == theme::space::large;
    canvas.y = (empty ? 0 : canvas.y) + (row.kind == Row::Kind::Live ? theme::space::large : 0);
}

void TranscriptModel::addExcerpt(RowCanvas& canvas) const
{
    canvas.y += theme::space::medium;
    canvas.addBox(theme::cornerRadius, theme::colours().code, [&] {
        QRect line = canvas.nextLine(theme::scaled(24));
        if (m_excerpt.showAll)
            canvas.takeRight(line, {tr("Show in the output"), *m_excerpt.showAll});
        canvas.captionLeft(line, tr("Found in a part that is left out above:"), theme::colours().muted());
        canvas.addPlain(m_excerpt.text, theme::colours().text);
    });
}

void TranscriptModel::setReview(const CodeInReview& review)
{
    // The last of the cards that wait has a button for all of them.
    if (std::exchange(m_review, review) != review)
        refresh([this](const Row& row, const RowLayout&) { return row.entry >= m_session.reviewing(); });
}

void TranscriptModel::setExcerpt(const Excerpt& excerpt)
{
    const QString former = std::exchange(m_excerpt, excerpt).rowKey;
    refresh([&](const Row& row, const RowLayout&) { return row.key() == former || row.key() == excerpt.rowKey; });
}

QString TranscriptModel::textOf(qsizetype row) const
{
    return sourceText(m_rows.at(row), m_session.log());
}

} // namespace retort
