#include "ui/panes/editor/history_dialog.h"

#include "core/agent/turn.h"
#include "core/base/text.h"
#include "core/runtime/languages.h"
#include "ui/kit/button.h"
#include "ui/kit/dialogs.h"
#include "ui/kit/parts.h"
#include "ui/viewers/code/code_editor.h"

#include <QApplication>
#include <QBoxLayout>
#include <QHeaderView>
#include <QKeyEvent>
#include <QLineEdit>
#include <QTreeWidget>

namespace retort {
namespace {

constexpr int mostRunsListed = 500;

} // namespace

HistoryDialog::HistoryDialog(const ChatLog& log, QWidget* parent)
    : QDialog(parent), m_words(new QLineEdit), m_list(new QTreeWidget), m_code(new CodeEditor),
      m_edit(new Button(tr("Open in Scratch"), Look::Primary)), m_run(new Button(tr("Run again")))
{
    QSet<QString> seen;
    for (auto entry = log.entries().crbegin(); entry != log.entries().crend(); ++entry) {
        const Cell cell = log.cell(entry->as<RunStart>() ? entry->as<RunStart>()->proposal : 0);
        if (cell && !isEdit(cell.proposal->language) && !seen.contains(cell.code())) {
            seen << cell.code();
            m_runs.append({{cell.proposal->language, cell.code()}, entry->time, hasFailed(cell)});
        }
    }

    setWindowTitle(tr("History of what was run"));
    setAttribute(Qt::WA_DeleteOnClose);
    m_words->setPlaceholderText(tr("Search the code"));
    m_words->setAccessibleName(m_words->placeholderText());
    m_words->installEventFilter(this);
    m_list->setAccessibleName(tr("Runs"));
    m_list->setColumnCount(2);
    m_list->setHeaderHidden(true);
    m_list->setRootIsDecorated(false);
    m_list->setUniformRowHeights(true);
    m_list->setFocusPolicy(Qt::NoFocus);
    m_list->header()->setStretchLastSection(false);
    m_list->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    m_list->header()->setSectionResizeMode(1, QHeaderView::ResizeToContents);
    m_code->setAccessibleName(tr("Code"));
    m_code->setReadOnly(true);
    m_code->setFrameShape(QFrame::StyledPanel);
    auto* cancel = new Button(tr("Close"));
    m_edit->setDefault(true);
    setLayout(column({m_words, m_list, m_code, holding(row({nullptr, cancel, m_run, m_edit}))}, theme::space::medium));
    layout()->setContentsMargins(theme::space::large, theme::space::large, theme::space::large, theme::space::large);
    resizeOnScreen(*this, {theme::scaled(680), theme::scaled(520)});

    connect(m_words, &QLineEdit::textChanged, this, &HistoryDialog::refill);
    connect(m_list, &QTreeWidget::currentItemChanged, this, &HistoryDialog::showChosen);
    connect(m_list, &QTreeWidget::itemDoubleClicked, m_edit, &Button::click);
    connect(m_edit, &Button::clicked, this, [this] { choose(&HistoryDialog::editChosen); });
    connect(m_run, &Button::clicked, this, [this] { choose(&HistoryDialog::runChosen); });
    connect(cancel, &Button::clicked, this, &QDialog::reject);
    refill();
}

void HistoryDialog::refill()
{
    const QStringList words = m_words->text().split(' ', Qt::SkipEmptyParts);
    m_list->clear();
    for (qsizetype index = 0; index < m_runs.size() && m_list->topLevelItemCount() < mostRunsListed; ++index) {
        const Run& run = m_runs[index];
        if (!std::ranges::all_of(
                words, [&](const QString& word) { return run.cell.code.contains(word, Qt::CaseInsensitive); }))
            continue;
        const QString time = QLocale().toString(run.time.toLocalTime(), QLocale::ShortFormat);
        auto* item = new QTreeWidgetItem(m_list, {revealHidden(run.cell.code.left(200).simplified()),
                                                  run.failed ? tr("Failed · %1").arg(time) : time});
        item->setData(0, Qt::UserRole, index);
        item->setFont(0, theme::codeFont());
        item->setForeground(1, theme::colours().muted());
        item->setTextAlignment(1, Qt::AlignRight | Qt::AlignVCenter);
    }
    m_code->setPlaceholderText(m_runs.isEmpty() ? tr("No code has run in this chat yet.") : tr("Nothing matches."));
    m_list->setCurrentItem(m_list->topLevelItem(0));
    showChosen();
}

void HistoryDialog::showChosen()
{
    const QTreeWidgetItem* item = m_list->currentItem();
    const CodeCell cell = item ? m_runs.at(item->data(0, Qt::UserRole).toInt()).cell : CodeCell();
    m_code->setLanguage(cell.language);
    m_code->setCode(cell.code);
    m_edit->setEnabled(item);
    m_run->setEnabled(item);
}

void HistoryDialog::choose(void (HistoryDialog::*signal)(const CodeCell&))
{
    accept();
    emit(this->*signal)({m_code->language(), m_code->code()});
}

bool HistoryDialog::eventFilter(QObject* watched, QEvent* event)
{
    static const QList<int> movingKeys{Qt::Key_Up, Qt::Key_Down, Qt::Key_PageUp, Qt::Key_PageDown};
    if (watched != m_words || event->type() != QEvent::KeyPress ||
        !movingKeys.contains(static_cast<QKeyEvent*>(event)->key()))
        return QDialog::eventFilter(watched, event);
    QApplication::sendEvent(m_list, event);
    return true;
}

} // namespace retort
