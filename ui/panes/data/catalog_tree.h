#pragma once

#include "core/runtime/services/databases/granted_databases.h"

#include <QTreeWidget>

namespace retort {

/// The schemas, tables and columns of a chat's databases. Each level is read when it is first unfolded.
class CatalogTree : public QTreeWidget {
    Q_OBJECT

public:
    struct Choice {
        QString connection;
        QString table; ///< Its `sqlName`; empty unless a table or one of its columns is chosen.
    };

    explicit CatalogTree(GrantedDatabases& databases);

    /// Starts anew. With words, it lists the tables that they find.
    void reload(const QString& words);
    Choice chosen() const;

signals:
    void tableActivated();
    void failed(const QString& connection, const retort::DatabaseFault& fault);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void unfold(QTreeWidgetItem* item);
    template <typename Value, typename Fill>
    void load(QTreeWidgetItem* item, const QFuture<DatabaseResult<Value>>& reading, Fill fill);
    void addSchemas(QTreeWidgetItem* database, const QList<DatabaseSchema>& schemas);
    void addTables(QTreeWidgetItem* parent, const DatabaseTables& found);

    GrantedDatabases& m_databases;
    QString m_words;
    Latest m_loads;
    QObject* m_loadOwner = nullptr; ///< Of all that fills the present items.
    QIcon m_tableIcon;
};

} // namespace retort
