#include "core/runtime/databases/database_connector.h"

#include "core/base/async.h"
#include "core/runtime/databases/connector_queue.h"
#include "core/runtime/inline_table.h"

#include <QThreadPool>

namespace retort {
namespace {

constexpr int mostSampleRows = 100;
constexpr std::chrono::minutes longestCatalogRequest{2};

DatabaseAnswer readDatabaseAnswer(const QByteArray& text, qint64 bytes)
{
    const Json sent = Json::fromText(text);
    return {readInlineTable(sent["preview"]), bytes, sent["changed"].toInteger(-1)};
}

} // namespace

DatabaseConnector::DatabaseConnector(const QString& dataFolder, const DatabaseConnection& connection,
                                     const QString& password, QObject* parent)
    : QObject(parent), m_connection(connection), m_queue(new ConnectorQueue(dataFolder, connection, password))
{
    connect(m_queue, &ConnectorQueue::sent, this, &DatabaseConnector::sent);
}

DatabaseConnector::~DatabaseConnector()
{
    m_queue->retire();
}

void DatabaseConnector::warmUp()
{
    m_queue->warmUp();
}

template <typename Value>
QFuture<DatabaseResult<Value>> DatabaseConnector::ask(const QString& operation, JsonObject arguments,
                                                      Value (*read)(const Json&))
{
    const Promise<DatabaseResult<Value>> promise;
    const auto onEnd = [promise, read](const DatabaseResult<QByteArray>& outcome) {
        // A list of tables can be megabytes long.
        QThreadPool::globalInstance()->start([=] { promise.give(outcome.transform(Json::fromText).transform(read)); });
    };
    arguments["forget"] = std::exchange(m_forgetsCatalog, false);
    const int id = m_queue->add({operation, arguments, longestCatalogRequest, {}, onEnd});
    auto* watcher = new QFutureWatcher<DatabaseResult<Value>>(this);
    connect(watcher, &QFutureWatcherBase::canceled, this, [this, id] { m_queue->cancel(id); });
    connect(watcher, &QFutureWatcherBase::finished, watcher, &QObject::deleteLater);
    watcher->setFuture(promise.future());
    return promise.future();
}

QFuture<DatabaseResult<DatabaseFacts>> DatabaseConnector::test()
{
    return ask("test", {}, readDatabaseFacts);
}

DatabaseQuery* DatabaseConnector::query(const DatabaseStatement& statement, QObject* owner)
{
    const QPointer query(new DatabaseQuery(owner));
    const auto bytes = std::make_shared<qint64>(0);
    const auto onPiece = [query, bytes](const Packet& piece) {
        if (query && piece.type() == "preview") {
            emit query->previewed(readInlineTable(Json::fromText(piece.payload)));
        } else if (query && piece.payload.size() <= maxFramePayload) {
            *bytes += piece.payload.size();
            emit query->received(piece.payload);
        }
    };
    const auto onEnd = [query, bytes](const DatabaseResult<QByteArray>& outcome) {
        if (!query)
            return;
        const auto answer = outcome.transform([&](const QByteArray& text) { return readDatabaseAnswer(text, *bytes); });
        QMetaObject::invokeMethod(query.get(), [query, answer] { emit query->finished(answer); }, Qt::QueuedConnection);
    };
    const JsonObject arguments{{"sql", statement.sql},
                               {"parameters", statement.parameters},
                               {"may_write", statement.mayWrite && !m_connection.isFile()},
                               {"rows", statement.mostRows},
                               {"bytes", statement.mostBytes}};
    const int id = m_queue->add({"query", arguments, statement.timeLimit, onPiece, onEnd});
    connect(query, &DatabaseQuery::cancelRequested, m_queue, [queue = m_queue, id] { queue->cancel(id); });
    connect(query, &DatabaseQuery::pauseRequested, m_queue,
            [queue = m_queue, id](bool paused) { queue->setPaused(id, paused); });
    return query;
}

QFuture<DatabaseResult<QList<DatabaseSchema>>> DatabaseConnector::schemas()
{
    return ask("schemas", {}, readDatabaseSchemas);
}

QFuture<DatabaseResult<DatabaseTables>> DatabaseConnector::tables(const DatabaseTableSearch& search)
{
    const int limit = std::clamp(search.limit, 0, DatabaseTableSearch::mostTables);
    return ask("tables", {{"text", search.text.left(1000)}, {"schema", search.schema}, {"limit", limit}},
               readDatabaseTables);
}

QFuture<DatabaseResult<QList<DatabaseTable>>> DatabaseConnector::describe(const QStringList& tables)
{
    return ask(
        "describe", {{"tables", tables.mid(0, mostDescribed)}},
        +[](const Json& sent) { return readDatabaseTables(sent).tables; });
}

QFuture<DatabaseResult<InlineTable>> DatabaseConnector::sample(const QString& table, int rows)
{
    return ask("sample", {{"table", table}, {"rows", std::clamp(rows, 1, mostSampleRows)}}, readInlineTable);
}

void DatabaseConnector::forgetCatalog()
{
    m_forgetsCatalog = true;
}

} // namespace retort
