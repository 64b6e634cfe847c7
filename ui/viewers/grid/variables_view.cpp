#include "ui/viewers/grid/variables_view.h"

#include "core/base/text.h"
#include "core/runtime/data/reading_options.h"
#include "core/runtime/services/variables/live_variables.h"
#include "core/session/chat_session.h"
#include "ui/kit/button.h"
#include "ui/kit/parts.h"
#include "ui/viewers/grid/data_grid.h"
#include "ui/viewers/grid/grid_headers.h"

#include <QBoxLayout>
#include <QPainter>
#include <QStackedWidget>
#include <QStyledItemDelegate>
#include <QTreeWidget>
#include <QUuid>

namespace retort {
namespace {

enum VariableField { NameField, TypeField, SizeField, PreviewField };

constexpr int frameRole = Qt::UserRole;
constexpr int widestField = 180;

class FieldDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        const theme::Colours& colours = theme::colours();
        const bool isChosen = option.state.testFlag(QStyle::State_Selected);
        const bool opens = index.data(frameRole).isValid();
        const QRect room = option.rect.adjusted(theme::space::large, 0, 0, 0);
        painter->save();
        painter->fillRect(option.rect, isChosen ? colours[theme::Tone::Accent].fill : colours.page);
        painter->setFont(opens ? theme::boldFont() : option.font);
        painter->setPen(opens ? colours.accent() : index.column() == TypeField ? colours.muted() : colours.text);
        painter->drawText(room, Qt::AlignLeft | Qt::AlignVCenter | Qt::TextSingleLine,
                          painter->fontMetrics().elidedText(index.data().toString(), Qt::ElideRight, room.width()));
        painter->restore();
    }
};

QTreeWidgetItem* itemFor(const LiveVariable& variable)
{
    const QString preview = variable.columnNames.isEmpty() ? variable.preview : variable.columnNames.join(", ");
    auto* item = new QTreeWidgetItem(
        {revealHidden(variable.name), revealHidden(variable.type), variable.size(), revealHidden(preview)});
    for (int field = NameField; field <= PreviewField; ++field)
        item->setToolTip(field, plainTip(item->text(field)));
    if (variable.opensInGrid) {
        item->setData(NameField, frameRole, variable.name);
        item->setFont(NameField, theme::boldFont());
    }
    return item;
}

QByteArray csvOf(const InlineTable& table)
{
    QString csv;
    for (QStringList cells : QList<QStringList>{table.columns} + table.rows)
        csv += '"' + cells.replaceInStrings("\"", "\"\"").join("\",\"") + "\"\n";
    return csv.toUtf8();
}

} // namespace

VariablesView::VariablesView(ChatSession& session)
    : m_session(session), m_pages(new QStackedWidget),
      m_none(mutedLabel(tr("The variables of Python code appear here after it has run."))), m_list(new QTreeWidget),
      m_open(new Button(tr("Open in grid"), Look::Link)),
      m_listPage(holding(column({m_list, rule(), holding(row({nullptr, m_open}, theme::space::small))}))),
      m_grid(new DataGrid(session)), m_back(new Button({}, Look::Link)), m_reload(new Button(tr("Reload"), Look::Link)),
      m_copies(session.folders().own + "/frames")
{
    m_none->setAlignment(Qt::AlignCenter);
    m_list->setAccessibleName(tr("Variables"));
    m_list->setHeader(new ListHeader);
    m_list->setHeaderLabels({tr("Name"), tr("Type"), tr("Size"), tr("Preview")});
    m_list->setRootIsDecorated(false);
    m_list->setUniformRowHeights(true);
    m_list->setAllColumnsShowFocus(true);
    m_list->setFrameShape(QFrame::NoFrame);
    m_list->setItemDelegate(new FieldDelegate(m_list));
    m_back->setAccessibleName(tr("Back to the variables"));
    m_back->setTip(m_back->accessibleName());
    m_reload->setTip(tr("Code has run since this table was opened."));
    m_grid->addToBar(m_back, m_reload);
    for (QWidget* page : QList<QWidget*>{m_none, m_listPage, m_grid})
        m_pages->addWidget(page);
    setLayout(column({m_pages}));

    const auto openChosen = [this] {
        if (!chosenFrame().isEmpty())
            openFrame(chosenFrame());
    };
    connect(m_list, &QTreeWidget::itemActivated, this, openChosen);
    connect(m_list, &QTreeWidget::itemClicked, this, [this, openChosen](QTreeWidgetItem*, int field) {
        if (field == NameField && !m_showsGrid)
            openChosen();
    });
    connect(m_open, &Button::clicked, this, openChosen);
    connect(m_list, &QTreeWidget::currentItemChanged, this, [this] { m_open->setEnabled(!chosenFrame().isEmpty()); });
    connect(m_back, &Button::clicked, this, &VariablesView::closeFrame);
    connect(m_reload, &Button::clicked, this, [this] { openFrame(QString(m_frame)); });
    connect(&session.sandbox(), &ChatSandbox::variablesChanged, this, &VariablesView::refresh);
    connect(&session.sandbox(), &ChatSandbox::changed, this, &VariablesView::refresh);
    connect(&session.sandbox(), &ChatSandbox::finished, this, [this] { m_reload->setVisible(m_hasCopy); });
}

VariablesView::~VariablesView()
{
    dropCopy();
}

void VariablesView::showEvent(QShowEvent*)
{
    refresh();
}

QString VariablesView::chosenFrame() const
{
    return m_list->currentItem() ? m_list->currentItem()->data(NameField, frameRole).toString() : QString();
}

void VariablesView::refresh()
{
    if (!isVisible() || m_showsGrid)
        return;
    const LiveVariables* live = m_session.sandbox().variables();
    QList<LiveVariable> variables = live ? live->variables() : QList<LiveVariable>();
    std::ranges::sort(variables, {},
                      [](const LiveVariable& each) { return std::pair(!each.opensInGrid, each.name.toLower()); });
    const QString chosen = m_list->currentItem() ? m_list->currentItem()->text(NameField) : QString();
    m_list->clear();
    for (const LiveVariable& variable : std::as_const(variables))
        m_list->addTopLevelItem(itemFor(variable));
    m_list->setCurrentItem(m_list->findItems(chosen, Qt::MatchExactly, NameField).value(0));
    m_open->setEnabled(!chosenFrame().isEmpty());
    for (int field = NameField; field < PreviewField; ++field) {
        m_list->resizeColumnToContents(field);
        m_list->setColumnWidth(field, std::min(m_list->columnWidth(field) + theme::space::large, widestField));
    }
    m_pages->setCurrentWidget(variables.isEmpty() ? m_none : m_listPage);
}

void VariablesView::openTable(const InlineTable& table, const QString& variable)
{
    dropCopy();
    m_frame = variable;
    m_showsGrid = true;
    // Such a name is the worker's own, for a table that no variable of the user's holds.
    setTitle(variable.startsWith("_table") ? tr("Table") : revealHidden(variable));
    m_reload->hide();
    m_pages->setCurrentWidget(m_grid);
    if (isVisible())
        m_grid->setFocus();
    LiveVariables* live = m_session.sandbox().variables();
    if (!table.columns.isEmpty() && (!live || variable.isEmpty()))
        return showCells(table);
    if (!live)
        return m_grid->showNote(tr("The sandbox has ended. Its saved variables come back with the next run."));
    m_grid->showNote(m_session.running() ? tr("The table opens when the code that is running has ended.")
                                         : tr("Reading…"));
    const QString path = newCopyPath();
    whenDone(live->saveFrame(variable, path), m_saving.renew(), [this, path, table](const Result<>& saved) {
        m_hasCopy = saved.has_value();
        if (saved)
            m_grid->showData({path, revealHidden(m_frame) + ".parquet"});
        else if (!table.columns.isEmpty())
            showCells(table);
        else
            m_grid->showNote(saved.error());
    });
}

void VariablesView::showCells(const InlineTable& table)
{
    setTitle(table.rows.size() < table.rowCount ? tr("First %L1 of %L2 rows").arg(table.rows.size()).arg(table.rowCount)
                                                : tr("Table"));
    QFile file(newCopyPath());
    if (!file.open(QIODevice::WriteOnly) || file.write(csvOf(table)) < 0 || !file.flush())
        return m_grid->showNote(tr("The table could not be written to a file: %1").arg(file.errorString()));
    ReadingOptions asShown{.headerRow = 1, .encoding = "utf-8", .split = false};
    for (const char* kind : {"totals", "notes", "units", "headers"})
        asShown.keepsRows[kind] = true;
    for (const int column : table.textColumns) {
        if (const QString name = table.columns.value(column); !name.isEmpty())
            asShown.types[name] = ColumnType::Text;
    }
    m_grid->showData({file.fileName(), "table.csv"}, asShown.toJson());
}

void VariablesView::setTitle(const QString& title)
{
    m_back->setLabel("‹ " + fontMetrics().elidedText(title, Qt::ElideRight, widestField));
}

QString VariablesView::newCopyPath()
{
    QDir().mkpath(m_copies);
    m_madeFolder = true;
    return m_copies + '/' + QUuid::createUuid().toString(QUuid::Id128);
}

void VariablesView::closeFrame()
{
    m_showsGrid = false;
    m_grid->showNote({});
    dropCopy();
    refresh();
    m_list->setFocus();
}

// The whole folder goes, and with it whatever a crash left there.
void VariablesView::dropCopy()
{
    m_hasCopy = false;
    m_saving.cancel();
    if (std::exchange(m_madeFolder, false))
        QDir(m_copies).removeRecursively();
}

} // namespace retort
