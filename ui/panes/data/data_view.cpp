#include "ui/panes/data/data_view.h"

#include "core/base/text.h"
#include "ui/kit/parts.h"
#include "ui/panes/data/driver_panel.h"
#include "ui/panes/data/sample_table.h"

#include <QBoxLayout>
#include <QKeyEvent>
#include <QLineEdit>
#include <QStackedWidget>

namespace retort {
namespace {

constexpr int searchPauseMs = 200;
constexpr int sampleRows = 100;

} // namespace

DataView::DataView(GrantedDatabases& databases)
    : m_databases(databases), m_pages(new QStackedWidget), m_invitation(makeInvitation()), m_search(new QLineEdit),
      m_back(new Button({}, Look::Link)), m_refresh(new Button(tr("Refresh"), Look::Link)), m_drivers(new DriverPanel),
      m_problem(new Banner), m_views(new QStackedWidget), m_tree(new CatalogTree(databases)), m_sample(new SampleTable),
      m_note(new ElidedLabel), m_showSample(new Button(tr("Show sample rows"), Look::Link)),
      m_query(new Button(tr("Query in Scratch"), Look::Link))
{
    m_search->setAccessibleName(tr("Search tables and columns"));
    m_search->setPlaceholderText(m_search->accessibleName());
    m_search->setClearButtonEnabled(true);
    m_search->installEventFilter(this);
    m_back->setAccessibleName(tr("Back to the tables"));
    m_back->setTip(m_back->accessibleName());
    m_note->setForegroundRole(QPalette::PlaceholderText);
    m_sample->installEventFilter(this);
    m_views->addWidget(m_tree);
    m_views->addWidget(m_sample);
    QBoxLayout* top = row({m_search, m_back, nullptr, m_refresh}, theme::space::medium);
    top->setStretchFactor(m_search, 1);
    top->setContentsMargins(theme::space::medium, theme::space::small, theme::space::small, theme::space::small);
    QBoxLayout* bottom = row({m_note, m_showSample, m_query});
    bottom->setContentsMargins(theme::space::large, 0, theme::space::small, 0);
    m_browser = holding(column({holding(top), rule(), m_drivers, m_problem, m_views, rule(), holding(bottom)}));
    m_pages->addWidget(m_invitation);
    m_pages->addWidget(m_browser);
    setLayout(column({m_pages}));

    m_typingPause.setSingleShot(true);
    m_typingPause.setInterval(searchPauseMs);
    const auto followChoice = [this] {
        for (Button* button : {m_showSample, m_query})
            button->setEnabled(!m_tree->chosen().table.isEmpty());
    };
    followChoice();
    connect(m_tree, &CatalogTree::currentItemChanged, this, followChoice);
    connect(m_tree->model(), &QAbstractItemModel::modelReset, this, followChoice);
    connect(m_tree, &CatalogTree::tableActivated, this, &DataView::showSample);
    connect(m_tree, &CatalogTree::failed, this, &DataView::showFault);
    connect(m_search, &QLineEdit::textChanged, &m_typingPause, qOverload<>(&QTimer::start));
    connect(&m_typingPause, &QTimer::timeout, this, &DataView::reload);
    connect(m_showSample, &Button::clicked, this, &DataView::showSample);
    connect(m_query, &Button::clicked, this, &DataView::startQuery);
    connect(m_back, &Button::clicked, this, &DataView::showTree);
    connect(m_refresh, &Button::clicked, this, &DataView::refresh);
    connect(m_problem, &Banner::actionClicked, this, &DataView::refresh);
    connect(m_drivers, &DriverPanel::installed, this, &DataView::refresh);
    connect(&databases, &GrantedDatabases::changed, this, &DataView::reload);
}

QWidget* DataView::makeInvitation()
{
    QLabel* words = mutedLabel(tr("Give this chat a database to browse its tables here."));
    words->setAlignment(Qt::AlignCenter);
    auto* choose = new Button(tr("Choose a database"));
    connect(choose, &Button::clicked, this, &DataView::databaseWanted);
    return holding(column({nullptr, words, holding(row({nullptr, choose, nullptr})), nullptr}, theme::space::large));
}

void DataView::showEvent(QShowEvent*)
{
    if (m_isStale)
        reload();
}

bool DataView::eventFilter(QObject* watched, QEvent* event)
{
    const int key = event->type() == QEvent::KeyPress ? static_cast<QKeyEvent*>(event)->key() : 0;
    if (watched == m_search && (key == Qt::Key_Down || key == Qt::Key_Return || key == Qt::Key_Enter))
        m_tree->setFocus();
    else if (watched == m_sample && (key == Qt::Key_Escape || key == Qt::Key_Backspace))
        showTree();
    else
        return QWidget::eventFilter(watched, event);
    return true;
}

void DataView::reload()
{
    m_isStale = !isVisible();
    if (m_isStale)
        return;
    const bool isEmpty = m_databases.all().isEmpty();
    m_pages->setCurrentWidget(isEmpty ? m_invitation : m_browser);
    setFocusProxy(isEmpty ? static_cast<QWidget*>(m_invitation->findChild<Button*>()) : m_search);
    m_drivers->setNeeded(false);
    showTree();
    m_tree->reload(m_search->text());
}

void DataView::refresh()
{
    if (m_views->currentWidget() == m_sample)
        return showSample();
    for (const DatabaseGrant& grant : m_databases.all())
        m_databases.refresh(grant.connection.name);
    reload();
}

void DataView::showTree()
{
    const bool hadFocus = m_sample->hasFocus() || m_back->hasFocus();
    m_sampling.cancel();
    m_problem->clear();
    m_note->clear();
    m_views->setCurrentWidget(m_tree);
    if (hadFocus)
        m_tree->setFocus();
    m_back->hide();
    m_search->show();
    m_showSample->show();
}

void DataView::showSample()
{
    const auto [connection, table] = m_tree->chosen();
    if (table.isEmpty())
        return;
    m_problem->clear();
    m_sample->present({});
    m_note->setText(tr("Reading…"));
    m_views->setCurrentWidget(m_sample);
    m_sample->setFocus();
    m_back->setLabel("‹ " + fontMetrics().elidedText(revealHidden(table), Qt::ElideLeft, theme::scaled(240)));
    m_back->show();
    m_search->hide();
    m_showSample->hide();
    whenDone(m_databases.sample(connection, table, sampleRows), m_sampling.renew(),
             [this, name = connection](const DatabaseResult<InlineTable>& rows) {
                 m_note->clear();
                 if (!rows)
                     return showFault(name, rows.error());
                 m_sample->present(*rows);
                 m_note->setText(rows->rows.isEmpty() ? tr("The table has no rows.")
                                                      : tr("A sample of %n row(s)", nullptr, int(rows->rows.size())));
             });
}

void DataView::showFault(const QString& connection, const DatabaseFault& fault)
{
    if (fault.cause == DatabaseFault::Cause::NoDriver)
        m_drivers->setNeeded(true);
    if (fault.cause != DatabaseFault::Cause::NoDriver || m_drivers->text().isEmpty())
        m_problem->present(
            revealHidden(clipMiddle(
                fault.message.contains(connection) ? fault.message : connection + ": " + fault.message, 600)),
            theme::Tone::Bad, tr("Try again"));
}

void DataView::startQuery()
{
    const auto [connection, table] = m_tree->chosen();
    if (const DatabaseGrant* grant = m_databases.find(connection); grant && !table.isEmpty())
        emit queryStarted("-- on: " + connection + '\n' + databaseKind(grant->connection.kind)->firstRows.arg(table));
}

} // namespace retort
