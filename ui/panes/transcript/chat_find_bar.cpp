#include "ui/panes/transcript/chat_find_bar.h"

#include "ui/kit/parts.h"
#include "ui/panes/transcript/row_model.h"

#include <QBoxLayout>
#include <QKeyEvent>
#include <QLineEdit>
#include <QtConcurrentRun>

namespace retort {
namespace {

constexpr int searchPauseMs = 120;
constexpr int longestSought = 200;

} // namespace

ChatFindBar::ChatFindBar(const ChatSession& session, const RowModel& model, QWidget* parent)
    : QWidget(parent), m_session(session), m_model(model), m_field(new QLineEdit), m_count(mutedLabel())
{
    m_field->setPlaceholderText(tr("Find in this chat"));
    m_field->setAccessibleName(m_field->placeholderText());
    m_field->setMaxLength(longestSought);
    m_count->setWordWrap(false);
    auto* previous = new Button(tr("Previous"), Look::Link);
    auto* next = new Button(tr("Next"), Look::Link);
    Button* close = iconButton("close", tr("Close"));
    setLayout(column({bar({m_field, m_count, previous, next, close}), rule()}));
    setAutoFillBackground(true);
    setFocusProxy(m_field);
    setFocusPolicy(Qt::ClickFocus);
    hide();

    m_pause.setSingleShot(true);
    m_pause.setInterval(searchPauseMs);
    connect(&m_pause, &QTimer::timeout, this, &ChatFindBar::search);
    connect(m_field, &QLineEdit::textChanged, &m_pause, qOverload<>(&QTimer::start));
    connect(&session, &ChatSession::entryAppended, &m_pause, qOverload<>(&QTimer::start));
    connect(&model, &RowModel::rowsPrepended, this, [this](qsizetype count) {
        m_startRow += count;
        for (ChatMatch& match : m_matches)
            match.row += count;
        search();
    });
    connect(previous, &Button::clicked, this, [this] { step(-1); });
    connect(next, &Button::clicked, this, [this] { step(1); });
    connect(close, &Button::clicked, this, &ChatFindBar::dismiss);
}

void ChatFindBar::open(const QString& words, qsizetype row)
{
    m_startRow = row;
    show();
    if (!words.isEmpty())
        m_field->setText(words);
    m_field->setFocus();
    m_field->selectAll();
    search();
}

void ChatFindBar::dismiss()
{
    m_searching.renew();
    m_words.clear();
    m_matches.clear();
    emit closed();
    hide();
}

void ChatFindBar::search()
{
    m_pause.stop();
    if (isHidden())
        return;
    const QString words = m_field->text().trimmed();
    whenDone(QtConcurrent::run(searchChat, m_session.log(), m_model.rows(), words), m_searching.renew(),
             [this, words](const QList<ChatMatch>& matches) { take(matches, words); });
}

void ChatFindBar::take(const QList<ChatMatch>& matches, const QString& words)
{
    // A chat that only grew leaves the reader where they are.
    const bool stays = std::exchange(m_words, words) == words && !m_matches.isEmpty();
    const auto placeOf = [](const ChatMatch& match) { return std::pair(match.row, match.inRow); };
    const auto place = stays ? placeOf(m_matches.at(m_current)) : std::pair(m_startRow, int(mostChatMatches));
    m_matches = matches;
    m_current = std::max<qsizetype>(std::ranges::upper_bound(matches, place, {}, placeOf) - matches.begin() - 1, 0);
    showCount();
    if (matches.isEmpty())
        emit cleared();
    else if (!stays)
        emit matchChosen(matches.at(m_current), words);
}

void ChatFindBar::step(int direction)
{
    if (m_field->text().trimmed() != m_words)
        return search();
    if (m_matches.isEmpty())
        return;
    m_current = (m_current + direction + m_matches.size()) % m_matches.size();
    m_startRow = m_matches.at(m_current).row;
    showCount();
    emit matchChosen(m_matches.at(m_current), m_words);
}

void ChatFindBar::showCount()
{
    const QString place = m_matches.size() < mostChatMatches ? tr("%L1 of %L2") : tr("%L1 of the latest %L2");
    m_count->setText(m_words.isEmpty()     ? QString()
                     : m_matches.isEmpty() ? tr("No match")
                                           : place.arg(m_current + 1).arg(m_matches.size()));
}

void ChatFindBar::keyPressEvent(QKeyEvent* event)
{
    if (event->key() == Qt::Key_Escape)
        dismiss();
    else if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter || event->key() == Qt::Key_F3)
        step(event->modifiers().testFlag(Qt::ShiftModifier) ? -1 : 1);
    else
        QWidget::keyPressEvent(event);
}

} // namespace retort
