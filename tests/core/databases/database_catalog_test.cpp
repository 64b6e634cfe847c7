#include "tests/core/databases/shops.h"
#include "tests/support/suites.h"

using namespace retort;
using namespace retort::testing;

/// The tables, columns and keys of a database.
class DatabaseCatalogTest : public QObject {
    Q_OBJECT

    Shops m_shops;

private slots:
    void cleanupTestCase() { m_shops.clear(); }

    void listsTheCatalog_data() { allKinds(); }

    void listsTheCatalog()
    {
        QFETCH(QString, kind);
        DatabaseConnector& connector = *m_shops[kind].connector;
        QCOMPARE(outcomeOf(connector.schemas()).value().size(), 1);
        const DatabaseTable odd = outcomeOf(connector.tables({"odd"})).value().tables.value(0);
        QCOMPARE(odd.name, "Odd; name");
        QCOMPARE(outcomeOf(connector.sample(odd.sqlName)).value().rows, QList<QStringList>{{"7"}});
        const QList<DatabaseTable> tables = outcomeOf(connector.describe({"ORDERS", "missing", odd.sqlName})).value();
        QCOMPARE(tables.size(), 2);
        QCOMPARE(firstRow(connector, {"SELECT " + tables[1].columns.value(0).sqlName + " FROM " + odd.sqlName}), "7");
        QCOMPARE(tables[0].columns.value(2).name, "customer_id");
        VERIFY_HAS(tables[0].columns[2].type.toLower(), "int");
        if (kind != "flightsql") {
            QCOMPARE(tables[0].primaryKey, QStringList({"id", "line"}));
            const DatabaseForeignKey key = tables[0].foreignKeys.value(0);
            QCOMPARE(key.columns + key.references, QStringList({"customer_id", "id"}));
            QCOMPARE(key.table, odd.schema + ".customers");
        }
        const DatabaseTables found = outcomeOf(connector.tables({"Customers"})).value();
        QCOMPARE(found.total, 2);
        QCOMPARE(found.tables[0].name, "customers");
        QCOMPARE(found.tables[1].matchingColumns, QStringList{"customer_id"});
        VERIFY_HAS(faultOf(outcomeOf(connector.sample("customers; DROP TABLE orders"))).message, "has no table called");
    }

    void findsOneTableAmongThousands()
    {
        const auto& [server, connector] = m_shops["postgresql"];
        QVERIFY(outcomeOf(connector->tables()));
        server->run("CREATE SCHEMA many;\nDO $$BEGIN FOR n IN 1..2100 LOOP EXECUTE format("
                    "'CREATE VIEW many.t%s AS SELECT 1 AS id, 2 AS c%s', n, n); END LOOP; END$$;\n"
                    "COMMENT ON COLUMN many.t1777.id IS 'Refund category';\n");
        connector->forgetCatalog();
        const DatabaseTables all = outcomeOf(connector->tables({.schema = "many", .limit = 10})).value();
        QCOMPARE(all.total, 2100);
        QCOMPARE(all.tables.size(), 10);
        const DatabaseTables found =
            outcomeOf(connector->tables({"What is the id of each of our refunds, by categories?"})).value();
        QCOMPARE(found.tables.value(0).sqlName, "many.t1777");
        QVERIFY(found.tables[0].isView);
    }
};

RETORT_SUITE(DatabaseCatalogTest)
#include "database_catalog_test.moc"
