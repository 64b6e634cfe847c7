#include "ui/panes/data/catalog_tree.h"

#include "core/base/text.h"
#include "ui/kit/parts.h"
#include "ui/kit/theme.h"

#include <QHeaderView>
#include <QStyledItemDelegate>

namespace retort {
namespace {

enum CatalogLevel { DatabaseLevel = QTreeWidgetItem::UserType, SchemaLevel, TableLevel, ColumnLevel, RemarkLevel };

constexpr int keyRole = Qt::UserRole;
constexpr int isReadRole = Qt::UserRole + 1;
constexpr int commentRole = Qt::UserRole + 2;
constexpr qsizetype mostUnfoldedAtOnce = 3;

class CatalogDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex&) const override
    {
        return {0, option.fontMetrics.height() + theme::space::medium};
    }

protected:
    void initStyleOption(QStyleOptionViewItem* option, const QModelIndex& index) const override
    {
        QStyledItemDelegate::initStyleOption(option, index);
        option->decorationSize = {theme::scaled(14), theme::scaled(14)};
        // Without the room of an icon, a column's name would begin before its table's.
        if (index.column() == 0 && index.parent().isValid())
            option->features |= QStyleOptionViewItem::HasDecoration;
        if (index.column() > 0)
            option->palette.setColor(QPalette::Text, theme::colours().muted());
    }
};

/// Its tip is made when it is asked for, since most never are.
class CatalogItem : public QTreeWidgetItem {
public:
    CatalogItem(CatalogLevel level, const QString& name, const QString& detail = {}, const QString& key = {})
        : QTreeWidgetItem({revealHidden(name).replace('\n', ' '), revealHidden(detail).replace('\n', ' ')}, level)
    {
        setData(0, keyRole, key);
        if (level < ColumnLevel)
            setChildIndicatorPolicy(ShowIndicator);
    }

    QVariant data(int column, int role) const override
    {
        if (role != Qt::ToolTipRole)
            return QTreeWidgetItem::data(column, role);
        return plainTip((text(0) + '\n' + text(1) + '\n' + revealHidden(data(0, commentRole).toString())).trimmed());
    }
};

void addRemark(QTreeWidgetItem* parent, const QString& text)
{
    auto* remark = new CatalogItem(RemarkLevel, text);
    remark->setFlags({});
    parent->addChild(remark);
    remark->setFirstColumnSpanned(true);
}

QString keyAt(const QTreeWidgetItem* item, CatalogLevel level)
{
    while (item && item->type() != level)
        item = item->parent();
    return item ? item->data(0, keyRole).toString() : QString();
}

QString detailOf(const DatabaseTable& table)
{
    if (!table.matchingColumns.isEmpty())
        return table.matchingColumns.join(", ");
    if (table.isView)
        return CatalogTree::tr("view");
    return table.rowEstimate > 0 ? CatalogTree::tr("about %L1 rows").arg(table.rowEstimate) : QString();
}

void addColumns(QTreeWidgetItem* parent, const QList<DatabaseTable>& described)
{
    if (described.isEmpty())
        return addRemark(parent, CatalogTree::tr("This table is gone."));
    const DatabaseTable& table = described.first();
    QList<QTreeWidgetItem*> items;
    for (const DatabaseColumn& column : table.columns) {
        QStringList facts{column.type};
        const bool isKey = table.primaryKey.contains(column.name);
        if (isKey)
            facts << CatalogTree::tr("primary key");
        for (const DatabaseForeignKey& key : table.foreignKeys) {
            if (const qsizetype place = key.columns.indexOf(column.name); place >= 0)
                facts.last() +=
                    " → " + key.table + (place < key.references.size() ? '.' + key.references[place] : QString());
        }
        if (!isKey && !column.isNullable)
            facts << CatalogTree::tr("not null");
        facts.removeAll(QString());
        items << new CatalogItem(ColumnLevel, column.name, facts.join(" · "));
        items.last()->setData(0, commentRole, column.comment);
    }
    parent->addChildren(items);
}

/// The search takes any part of any word. Where the words were several, tables that have them all as typed do better.
DatabaseTables narrowed(const DatabaseTables& found, const QString& words)
{
    QList<DatabaseTable> whole = found.tables;
    whole.removeIf([wanted = words.split(' ')](const DatabaseTable& table) {
        const QString text = table.sqlName + ' ' + table.comment + ' ' + table.matchingColumns.join(' ');
        return !std::ranges::all_of(wanted,
                                    [&](const QString& word) { return text.contains(word, Qt::CaseInsensitive); });
    });
    const bool isOneWord = std::ranges::all_of(words, [](QChar letter) { return letter.isLetterOrNumber(); });
    if (isOneWord || whole.isEmpty() || whole.size() == found.tables.size())
        return found;
    return {whole, int(whole.size())};
}

} // namespace

CatalogTree::CatalogTree(GrantedDatabases& databases) : m_databases(databases), m_tableIcon(theme::icon("table"))
{
    setAccessibleName(tr("Tables and columns"));
    setColumnCount(2);
    setHeaderHidden(true);
    setUniformRowHeights(true);
    setAllColumnsShowFocus(true);
    setFrameShape(NoFrame);
    setIndentation(theme::space::large);
    setExpandsOnDoubleClick(false);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setItemDelegate(new CatalogDelegate(this));
    connect(this, &QTreeWidget::itemExpanded, this, &CatalogTree::unfold);
    connect(this, &QTreeWidget::itemActivated, this, [this](QTreeWidgetItem* item) {
        if (item->type() >= TableLevel)
            emit tableActivated();
        else
            item->setExpanded(!item->isExpanded());
    });
}

void CatalogTree::resizeEvent(QResizeEvent* event)
{
    QTreeWidget::resizeEvent(event);
    setColumnWidth(0, std::min(viewport()->width() * 9 / 20, theme::scaled(360)));
}

CatalogTree::Choice CatalogTree::chosen() const
{
    return {keyAt(currentItem(), DatabaseLevel), keyAt(currentItem(), TableLevel)};
}

void CatalogTree::reload(const QString& words)
{
    m_words = words.simplified();
    m_loadOwner = m_loads.renew();
    clear();
    for (const DatabaseGrant& grant : m_databases.all()) {
        const DatabaseConnection& connection = grant.connection;
        const QString access = grant.mayWrite ? tr("may write") : tr("read-only");
        auto* item = new CatalogItem(DatabaseLevel, connection.name,
                                     databaseKind(connection.kind)->title + " · " + access, connection.name);
        item->setData(0, commentRole, connection.url());
        item->setIcon(0, theme::icon("database"));
        addTopLevelItem(item);
        item->setExpanded(!m_words.isEmpty() || m_databases.all().size() <= mostUnfoldedAtOnce);
    }
}

template <typename Value, typename Fill>
void CatalogTree::load(QTreeWidgetItem* item, const QFuture<DatabaseResult<Value>>& reading, Fill fill)
{
    item->setData(0, isReadRole, true);
    qDeleteAll(item->takeChildren());
    addRemark(item, tr("Reading…"));
    whenDone(reading, m_loadOwner, [this, item, fill](const DatabaseResult<Value>& read) {
        qDeleteAll(item->takeChildren());
        if (read)
            return fill(*read);
        // Unfolding it again tries again.
        item->setData(0, isReadRole, false);
        addRemark(item, tr("Could not be read"));
        emit failed(keyAt(item, DatabaseLevel), read.error());
    });
}

void CatalogTree::unfold(QTreeWidgetItem* item)
{
    if (item->data(0, isReadRole).toBool())
        return;
    const QString database = keyAt(item, DatabaseLevel);
    const QString key = item->data(0, keyRole).toString();
    const auto listTables = [this, item](const DatabaseTables& found) { addTables(item, narrowed(found, m_words)); };
    if (item->type() == TableLevel)
        load(item, m_databases.describe(database, {key}), [item](const auto& found) { addColumns(item, found); });
    else if (item->type() == SchemaLevel)
        load(item, m_databases.tables(database, {.schema = key, .limit = DatabaseTableSearch::mostTables}), listTables);
    else if (!m_words.isEmpty())
        load(item, m_databases.tables(database, {.text = m_words}), listTables);
    else
        load(item, m_databases.schemas(database), [this, item](const auto& found) { addSchemas(item, found); });
}

void CatalogTree::addSchemas(QTreeWidgetItem* database, const QList<DatabaseSchema>& schemas)
{
    // A single schema is not worth a level.
    if (schemas.size() <= 1) {
        return load(database,
                    m_databases.tables(keyAt(database, DatabaseLevel), {.limit = DatabaseTableSearch::mostTables}),
                    [this, database](const DatabaseTables& found) { addTables(database, found); });
    }
    QList<QTreeWidgetItem*> items;
    for (const DatabaseSchema& schema : schemas)
        items << new CatalogItem(SchemaLevel, schema.name, tr("%Ln table(s)", nullptr, schema.tableCount), schema.name);
    database->addChildren(items);
}

void CatalogTree::addTables(QTreeWidgetItem* parent, const DatabaseTables& found)
{
    QList<QTreeWidgetItem*> items;
    for (const DatabaseTable& table : found.tables) {
        items << new CatalogItem(TableLevel, m_words.isEmpty() ? table.name : table.sqlName, detailOf(table),
                                 table.sqlName);
        items.last()->setData(0, commentRole, table.comment);
        items.last()->setIcon(0, m_tableIcon);
    }
    parent->addChildren(items);
    if (items.isEmpty())
        addRemark(parent, m_words.isEmpty() ? tr("No tables that this user may see") : tr("Nothing found"));
    else if (found.total > items.size())
        addRemark(parent, tr("%L1 more, which a closer search finds").arg(found.total - items.size()));
    if (!m_words.isEmpty() && !items.isEmpty() && chosen().table.isEmpty())
        setCurrentItem(items.first());
}

} // namespace retort
